//! The running program, as a player has it: keys in, picture and sound out.

use std::fs;

use anyhow::{Context, Result};
use laberinto_media::picture::{Canvas, Colour, Rect};
use x11rb::protocol::xproto::Window;

use super::display::Display;
use super::picture;
use super::process::{Exit, Process};
use super::rig::Rig;
use super::sound::Recording;
use super::stop::Stop;

/// How many captures in a row must agree for a picture to be still. They are
/// more than a frame apart, and a busy machine only spreads them further.
const STILL_CAPTURES: u32 = 20;
/// The length of a recording, which is longer than any rest in the music.
const RECORDING_SECONDS: u32 = 2;

/// The program with its window open. Dropping this stops it.
pub(super) struct App<'a> {
    /// Where it runs.
    rig: &'a Rig<'a>,
    process: Process,
    window: Window,
}

impl<'a> App<'a> {
    /// Waits for the first frame of `process`, and gives its window the focus.
    /// Any sooner, the program might not yet be listening for that.
    pub(super) fn attach(rig: &'a Rig, process: Process) -> Result<Self> {
        let display = &rig.devices.display;
        let window =
            process.wait_for("a window", || Ok(display.windows()?.pop()))?;
        let app = Self { rig, process, window };
        app.wait_for("a first frame", || {
            let frame = app.region(picture::HINT_BAR)?;
            Ok(frame.pixels().windows(2).any(|pair| pair[0] != pair[1]))
        })?;
        display.focus(window)?;
        Ok(app)
    }

    /// Taps a key, by its X name: `Return`, `Left`, `space`, `p`, `F3`.
    pub(super) fn press(&self, key: &str) -> Result<()> {
        self.display().keyboard("key", key)
    }

    /// Keeps a key down for as long as `wait` takes.
    pub(super) fn hold<T>(
        &self,
        key: &str,
        wait: impl FnOnce() -> Result<T>,
    ) -> Result<T> {
        self.display().keyboard("keydown", key)?;
        let result = wait().with_context(|| format!("holding {key}"));
        self.display().keyboard("keyup", key)?;
        result
    }

    /// Runs a `script` of `xdotool` commands, such as `keydown Up key F4`.
    pub(super) fn run_keys(&self, script: &str) -> Result<()> {
        self.display().xdotool(&Vec::from_iter(script.split_whitespace()))
    }

    /// Types `text`, with Shift where it needs it.
    pub(super) fn type_text(&self, text: &str) -> Result<()> {
        self.display().keyboard("type", text)
    }

    /// Moves the mouse to the pixel (`x`, `y`) of the canvas.
    pub(super) fn move_mouse(&self, x: i32, y: i32) -> Result<()> {
        let window = self.display().bounds(self.window)?;
        let (place, _) = picture::locate(Rect::new(x, y, 1, 1), window);
        let [id, x, y] =
            [self.window.to_string(), place.x.to_string(), place.y.to_string()];
        self.display().xdotool(&["mousemove", "--window", &id, &x, &y])
    }

    /// Clicks the pixel (`x`, `y`) of the canvas.
    pub(super) fn click(&self, (x, y): (i32, i32)) -> Result<()> {
        self.move_mouse(x, y)?;
        self.hold_mouse(|| Ok(()))
    }

    /// Keeps the mouse's left button down for as long as `drag` takes.
    pub(super) fn hold_mouse(
        &self,
        drag: impl FnOnce() -> Result<()>,
    ) -> Result<()> {
        self.display().xdotool(&["mousedown", "1"])?;
        let result = drag().context("holding the mouse's button");
        self.display().xdotool(&["mouseup", "1"])?;
        result
    }

    /// Drags the window to the size of `area`.
    pub(super) fn resize(&self, area: Rect) -> Result<()> {
        self.display().resize(self.window, area)
    }

    /// The whole window, at its own size.
    pub(super) fn screenshot(&self) -> Result<Canvas> {
        let window = self.display().bounds(self.window)?;
        self.display().capture(self.window, window, 1)
    }

    /// An `area` of the canvas, whatever the window's size.
    pub(super) fn region(&self, area: Rect) -> Result<Canvas> {
        let window = self.display().bounds(self.window)?;
        let (place, scale) = picture::locate(area, window);
        self.display().capture(self.window, place, scale)
    }

    /// Keeps a screenshot as `{name}.png`, for people to look at.
    pub(super) fn save(&self, name: &str) -> Result<()> {
        let path = self.rig.output.join(format!("{name}.png"));
        Ok(fs::write(path, self.screenshot()?.to_png()?)?)
    }

    /// Waits until `condition` is true. A failure leaves `failed.png` behind.
    pub(super) fn wait_for(
        &self,
        what: &str,
        mut condition: impl FnMut() -> Result<bool>,
    ) -> Result<()> {
        let check = || Ok(condition()?.then_some(()));
        self.process.wait_for(what, check).with_context(|| {
            // If the window has gone, the error itself says why.
            let _ = self.save("failed");
            let caption = self.display().caption(self.window);
            format!("at `{}`", caption.as_deref().unwrap_or("no window"))
        })
    }

    /// Waits for the window's title. The picture follows a frame later.
    pub(super) fn wait_for_caption(&self, caption: &str) -> Result<()> {
        self.wait_for(&format!("the title `{caption}`"), || {
            Ok(self.display().caption(self.window)? == caption)
        })
    }

    /// Waits for `area` to look unlike it did `before`.
    pub(super) fn wait_for_change(
        &self,
        area: Rect,
        before: &Canvas,
    ) -> Result<()> {
        self.wait_for(&format!("a change in {area:?}"), || {
            Ok(self.region(area)? != *before)
        })
    }

    /// Waits for `area` to be all of one `colour`.
    pub(super) fn wait_for_colour(
        &self,
        area: Rect,
        colour: Colour,
    ) -> Result<()> {
        self.wait_for(&format!("{area:?} to be {colour:?}"), || {
            Ok(self
                .region(area)?
                .pixels()
                .iter()
                .all(|&pixel| pixel == colour.0))
        })
    }

    /// Waits for `area` to stop changing, and returns it as it then is.
    pub(super) fn wait_until_still(&self, area: Rect) -> Result<Canvas> {
        let (mut last, mut repeats) = (self.region(area)?, 0);
        self.wait_for(&format!("{area:?} to keep still"), || {
            let before = std::mem::replace(&mut last, self.region(area)?);
            repeats = if last == before { repeats + 1 } else { 0 };
            Ok(repeats == STILL_CAPTURES)
        })?;
        Ok(last)
    }

    /// Taps a key, waits for `area` to change and settle, and returns it.
    pub(super) fn press_and_watch(
        &self,
        key: &str,
        area: Rect,
    ) -> Result<Canvas> {
        let before = self.region(area)?;
        self.press(key)?;
        self.wait_for_change(area, &before)?;
        self.wait_until_still(area)
    }

    /// Records until a recording passes `test`, and keeps the last one as
    /// `{name}.wav`.
    pub(super) fn wait_to_hear(
        &self,
        name: &str,
        test: impl Fn(&Recording) -> bool,
    ) -> Result<()> {
        self.wait_for(name, || {
            let recording = self.rig.devices.sound.record(RECORDING_SECONDS)?;
            recording.save(&self.rig.output.join(format!("{name}.wav")))?;
            Ok(test(&recording))
        })
    }

    /// Whether the program has in its memory a file whose name holds `part`.
    pub(super) fn has_mapped(&self, part: &str) -> Result<bool> {
        Ok(self.process.maps()?.contains(part))
    }

    /// Stops the program from outside, and does not wait for it to end. Use
    /// [`Stop::KillDisplay`] only through [`Rig::play_and_stop`], since the
    /// other scenarios need the shared display.
    pub(super) fn stop(&self, stop: Stop) -> Result<()> {
        match stop {
            Stop::Signal(signal) => self.process.send(signal),
            Stop::CutConnection => self.display().disconnect(self.window),
            Stop::KillDisplay => self.display().kill(),
        }
    }

    /// Waits for the window to go while the program is still running.
    pub(super) fn wait_for_no_window(&self) -> Result<()> {
        self.wait_for("the window to close", || {
            Ok(self.display().windows()?.is_empty())
        })
    }

    /// Waits for the program to end by itself.
    pub(super) fn wait_for_exit(self) -> Result<Exit> {
        self.process.wait_for_exit()
    }

    /// Presses Q, which must end the program with nothing printed.
    pub(super) fn quit(self) -> Result<()> {
        self.press("q")?;
        self.wait_for_exit()?.expect_clean()
    }

    /// The server that the window is on.
    fn display(&self) -> &Display {
        &self.rig.devices.display
    }
}
