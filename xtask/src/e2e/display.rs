//! A private X server, and the windows and the keyboard on it.

use anyhow::{Result, ensure};
use laberinto_media::picture::{Canvas, Colour, Rect};
use rustix::process::Signal;
use tempfile::TempDir;
use x11rb::connection::Connection;
use x11rb::protocol::xproto::{
    AtomEnum, Blanking, ConfigureWindowAux, ConnectionExt, Exposures,
    ImageFormat, InputFocus, MapState, ScreenSaver, Window,
};
use x11rb::rust_connection::RustConnection;

use super::process::{self, Process};

/// A black screen. The server finds a free display number, and prints it when
/// it is ready.
const SETTINGS: &str = "-displayfd 1 -dpi 96 -br -nolisten tcp -noreset";

/// Xvfb, with no window manager.
pub(crate) struct Display {
    /// The value of `DISPLAY` that leads here.
    pub(crate) name: String,
    /// Titles and pixels are read through this.
    connection: RustConnection,
    /// Runs until it is dropped.
    server: Process,
    /// The home of the server and of `xdotool`.
    home: TempDir,
}

impl Display {
    /// Starts a server with room for the canvas at three times its size.
    pub(crate) fn start() -> Result<Self> {
        Self::with_size(2048, 1200)
    }

    /// Starts a server with a screen of this size, and waits until it answers.
    pub(super) fn with_size(width: i32, height: i32) -> Result<Self> {
        let home = process::scratch()?;
        let mut command = process::command("Xvfb", home.path());
        command.args(["-screen", "0", &format!("{width}x{height}x24")]);
        let server = Process::start(command.args(SETTINGS.split(' ')))?;
        let name = server.wait_for("Xvfb", || {
            let line = String::from_utf8(server.output()?)?;
            Ok(line.strip_suffix('\n').map(|number| format!(":{number}")))
        })?;
        let (connection, _) = RustConnection::connect(Some(&name))?;
        Ok(Self { name, connection, server, home })
    }

    /// The server's process id.
    pub(crate) fn id(&self) -> u32 {
        self.server.id()
    }

    /// Ends the server, under any program that is using it.
    pub(super) fn kill(&self) -> Result<()> {
        self.server.send(Signal::TERM)?;
        self.server.wait_for_exit().map(drop)
    }

    /// Closes the connection of the program that owns `window`.
    pub(super) fn disconnect(&self, window: Window) -> Result<()> {
        Ok(self.connection.kill_client(window)?.check()?)
    }

    /// The windows that can be seen.
    pub(crate) fn windows(&self) -> Result<Vec<Window>> {
        let root = self.connection.setup().roots[0].root;
        let mut windows = self.connection.query_tree(root)?.reply()?.children;
        // A window that has closed since gives an error, and is left out.
        windows.retain(|&window| {
            let cookie = self.connection.get_window_attributes(window).ok();
            let reply = cookie.and_then(|cookie| cookie.reply().ok());
            reply.is_some_and(|reply| reply.map_state == MapState::VIEWABLE)
        });
        Ok(windows)
    }

    /// Sends the keys to `window` from now on, as a window manager would.
    pub(crate) fn focus(&self, window: Window) -> Result<()> {
        let (after, now) = (InputFocus::NONE, x11rb::CURRENT_TIME);
        Ok(self.connection.set_input_focus(after, window, now)?.check()?)
    }

    /// Gives `window` the size of `area`.
    pub(super) fn resize(&self, window: Window, area: Rect) -> Result<()> {
        let size = ConfigureWindowAux::new()
            .width(u32::try_from(area.width)?)
            .height(u32::try_from(area.height)?);
        Ok(self.connection.configure_window(window, &size)?.check()?)
    }

    /// Covers the screen with the server's own screen saver.
    pub(super) fn start_screen_saver(&self) -> Result<()> {
        let (server, allowed) = (&self.connection, Exposures::ALLOWED);
        server.set_screen_saver(0, 0, Blanking::NOT_PREFERRED, allowed)?;
        Ok(server.force_screen_saver(ScreenSaver::ACTIVE)?.check()?)
    }

    /// Whether the screen saver hides the top left corner of the screen.
    pub(super) fn is_blank(&self) -> Result<bool> {
        let root = self.connection.setup().roots[0].root;
        let corner = self.capture(root, Rect::new(0, 0, 64, 64), 1)?;
        Ok(corner.pixels().iter().all(|&pixel| pixel == 0))
    }

    /// The title of `window`.
    pub(crate) fn caption(&self, window: Window) -> Result<String> {
        let server = &self.connection;
        let name = server.intern_atom(false, b"_NET_WM_NAME")?.reply()?.atom;
        let title =
            server.get_property(false, window, name, AtomEnum::ANY, 0, 256)?;
        Ok(String::from_utf8(title.reply()?.value)?)
    }

    /// The size of `window`.
    pub(crate) fn bounds(&self, window: Window) -> Result<Rect> {
        let size = self.connection.get_geometry(window)?.reply()?;
        Ok(Rect::new(0, 0, size.width.into(), size.height.into()))
    }

    /// An `area` of `window` at one instant, made `shrink` times smaller.
    pub(crate) fn capture(
        &self,
        window: Window,
        area: Rect,
        shrink: i32,
    ) -> Result<Canvas> {
        let request = self.connection.get_image(
            ImageFormat::Z_PIXMAP,
            window,
            area.x.try_into()?,
            area.y.try_into()?,
            area.width.try_into()?,
            area.height.try_into()?,
            u32::MAX,
        )?;
        let image = request.reply()?.data;
        let rows = image.as_chunks().0.chunks(area.width as usize);
        let mut canvas = Canvas::new(area.width / shrink, area.height / shrink);
        for (y, row) in (0..).zip(rows.step_by(shrink as usize)) {
            for (x, &bytes) in (0..).zip(row.iter().step_by(shrink as usize)) {
                canvas.plot(
                    x,
                    y,
                    Colour(u32::from_ne_bytes(bytes) & 0xff_ffff),
                );
            }
        }
        Ok(canvas)
    }

    /// Uses the keyboard. `verb` is `key`, `keydown`, `keyup` or `type`.
    pub(crate) fn keyboard(&self, verb: &str, keys: &str) -> Result<()> {
        self.xdotool(&[verb, "--", keys])
    }

    /// Runs `xdotool` with `arguments`, which may chain several commands.
    pub(crate) fn xdotool(&self, arguments: &[&str]) -> Result<()> {
        let mut command = process::command("xdotool", self.home.path());
        command.env("DISPLAY", &self.name).env("LANG", "C.UTF-8");
        let exit = Process::start(command.args(arguments))?.wait_for_exit()?;
        // It only warns of a key that it does not know.
        ensure!(exit.expect_clean().is_ok(), "xdotool {arguments:?}: {exit:?}");
        Ok(())
    }
}
