//! What a program costs in a window: launch time, memory and CPU.

use std::thread::sleep;
use std::time::{Duration, Instant};

use anyhow::{Result, bail, ensure};
use laberinto_media::picture::{Canvas, Rect};
use tempfile::TempDir;
use x11rb::protocol::xproto::Window;

use super::subject::Subject;
use super::table::{Column, median};
use super::usage::{load, peak_memory};
use crate::e2e::display::Display;
use crate::e2e::process::{self, Process};
use crate::e2e::sound::SoundServer;
use crate::e2e::wait;

/// What is measured. A CPU of 100% is one core.
pub(super) const COLUMNS: [Column; 5] = [
    ("First picture, ms", 0),
    ("Peak memory, MiB", 1),
    ("CPU in play, %", 1),
    ("X server in play, %", 1),
    ("CPU paused, %", 1),
];
/// How many times a program is launched in a round. The median time counts.
const LAUNCHES: usize = 3;
/// The time between two checks for the first picture.
const POLL_INTERVAL: Duration = Duration::from_millis(2);
/// The time that a screen is given to settle, before and after a key.
const SETTLING: Duration = Duration::from_millis(700);
/// The most presses that may lie between the first picture and play.
const MAX_PRESSES: usize = 12;
/// The arrows that are held in turn while play is measured.
const WALK: [&str; 4] = ["Left", "Down", "Right", "Up"];
/// How long each is held.
const STRIDE: Duration = Duration::from_millis(300);
/// How long a pause is measured.
const PAUSE: Duration = Duration::from_secs(1);

/// The private servers on which the programs run, one at a time.
pub(crate) struct Bench {
    /// The screen and the keyboard.
    display: Display,
    /// The speakers, if there are to be any.
    sound: Option<SoundServer>,
}

/// A program that has shown its first picture. The fields are dropped in their
/// order.
struct Launched {
    process: Process,
    window: Window,
    /// How long that picture took, in milliseconds.
    time: f64,
    /// The process that it needs beside it, if any.
    _other: Option<Process>,
    _home: TempDir,
}

impl Bench {
    /// Starts the servers.
    pub(crate) fn start(has_sound: bool) -> Result<Self> {
        let sound = has_sound.then(SoundServer::start).transpose()?;
        Ok(Self { display: Display::start()?, sound })
    }

    /// Launches `subject`, starts a game, walks about and pauses. It returns a
    /// figure for each of the [`COLUMNS`], or NaN where there is none.
    pub(super) fn measure(&self, subject: Subject) -> Result<[f64; 5]> {
        let mut times = Vec::new();
        for _ in 1..LAUNCHES {
            times.push(self.launch(subject)?.time);
        }
        let launched = self.launch(subject)?;
        times.push(launched.time);
        let (id, window) = (launched.process.id(), launched.window);
        self.start_game(subject, window)?;
        let [play, server] = self.play(subject, id, window)?;
        let memory = peak_memory(id)?;
        let paused =
            if subject.can_pause() { self.pause(id)? } else { f64::NAN };
        Ok([median(times), memory, play, server, paused])
    }

    /// Plays `subject` once as [`Bench::measure`] does, with a bomb too, and
    /// measures nothing.
    pub(crate) fn rehearse(&self, subject: Subject) -> Result<()> {
        let launched = self.launch(subject)?;
        self.start_game(subject, launched.window)?;
        self.walk(subject)?;
        self.display.keyboard("key", "space")?;
        self.walk(subject)?;
        self.pause(launched.process.id()).map(drop)
    }

    /// Starts `subject` in an empty home, on these servers and no others, and
    /// waits for its first picture.
    fn launch(&self, subject: Subject) -> Result<Launched> {
        wait::until("the last window to close", || {
            Ok(self.display.windows()?.is_empty().then_some(()))
        })?;
        let home = process::scratch()?;
        let (mut command, other) = subject.command(home.path())?;
        let nowhere = format!("unix:{}", home.path().join("absent").display());
        let sound = self.sound.as_ref().map_or(&nowhere, |it| &it.address);
        command
            .env("LANG", "C.UTF-8")
            .env("DISPLAY", &self.display.name)
            .env("PULSE_SERVER", sound)
            .env("ALSA_CARD", "absent");
        let start = Instant::now();
        let process = Process::start(&mut command)?;
        let is_drawn = |&window: &Window| {
            self.rows(window).is_ok_and(|rows| rows.iter().any(is_detailed))
        };
        let window = wait::every(POLL_INTERVAL, "a first picture", || {
            Ok(self.display.windows()?.into_iter().find(is_drawn))
        })?;
        let time = start.elapsed().as_secs_f64() * 1000.0;
        Ok(Launched { process, window, time, _other: other, _home: home })
    }

    /// Presses the subject's key until its title shows a game, and waits for
    /// the cards and countdowns to pass.
    fn start_game(&self, subject: Subject, window: Window) -> Result<()> {
        let (key, playing) = subject.key_and_title();
        self.display.focus(window)?;
        sleep(SETTLING);
        for _ in 0..MAX_PRESSES {
            self.display.keyboard("key", key)?;
            sleep(SETTLING);
            if self.display.caption(window)?.contains(playing) {
                sleep(subject.stretch().lead.saturating_sub(SETTLING));
                return Ok(());
            }
        }
        bail!("no game began, at `{}`", self.display.caption(window)?)
    }

    /// Walks about, and returns the load of process `id` and of the X server.
    fn play(
        &self,
        subject: Subject,
        id: u32,
        window: Window,
    ) -> Result<[f64; 2]> {
        let before = self.rows(window)?;
        let loads = load([id, self.display.id()], || self.walk(subject))?;
        let (title, (_, playing)) =
            (self.display.caption(window)?, subject.key_and_title());
        ensure!(title.contains(playing), "play ended early, at `{title}`");
        ensure!(self.rows(window)? != before, "nothing moved at `{title}`");
        Ok(loads)
    }

    /// Walks the player round in small squares.
    fn walk(&self, subject: Subject) -> Result<()> {
        for arrow in WALK.iter().cycle().take(subject.stretch().strides) {
            self.display.keyboard("keydown", arrow)?;
            sleep(STRIDE);
            self.display.keyboard("keyup", arrow)?;
        }
        Ok(())
    }

    /// Pauses the game, and returns the load of process `id` after that.
    fn pause(&self, id: u32) -> Result<f64> {
        self.display.keyboard("key", "p")?;
        sleep(SETTLING);
        let [paused] = load([id], || {
            sleep(PAUSE);
            Ok(())
        })?;
        Ok(paused)
    }

    /// Rows of pixels from all over `window`, which cost less than the whole.
    fn rows(&self, window: Window) -> Result<Vec<Canvas>> {
        let whole = self.display.bounds(window)?;
        let row = |y| Rect { y, height: 1, ..whole };
        let rows = (0..whole.height).step_by(48).map(row);
        rows.map(|row| self.display.capture(window, row, 1)).collect()
    }
}

/// Whether `row` changes colour more often than a few plain boxes would.
fn is_detailed(row: &Canvas) -> bool {
    row.pixels().chunk_by(u32::eq).count() > 20
}
