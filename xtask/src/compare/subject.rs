//! The programs whose windows are measured, and how each is started.

use std::path::Path;
use std::process::Command;

use anyhow::Result;

use super::modes::{Mode, Stretch};
use crate::e2e::process::{self, Process};

/// Where Debian puts Granatier, and where others do.
const GRANATIER: [&str; 2] = ["/usr/games/granatier", "/usr/bin/granatier"];
/// What to do if it is missing.
const INSTALL: &str = "Granatier is missing. To install it on Debian:\n  \
    sudo apt-get install granatier dbus-daemon";

/// A program, and what is played in it.
#[derive(Clone, Copy)]
pub(crate) enum Subject<'a> {
    /// KDE's Bomberman, at this path.
    Granatier(&'a Path),
    /// The Laberinto at this path, in one mode.
    Laberinto(&'a Path, &'a Mode),
}

impl Subject<'_> {
    /// Granatier, if it is installed. If not, it prints how to install it.
    pub(super) fn granatier() -> Option<Self> {
        let path = GRANATIER.map(Path::new).into_iter().find(|it| it.is_file());
        if path.is_none() {
            eprintln!("{INSTALL}");
        }
        path.map(Self::Granatier)
    }

    /// A command that starts it in `home`, and any other process that must run
    /// for as long as it does. That process is not measured.
    pub(super) fn command(
        self,
        home: &Path,
    ) -> Result<(Command, Option<Process>)> {
        let (Self::Granatier(program) | Self::Laberinto(program, _)) = self;
        let mut command = process::command(program, home);
        let Self::Laberinto(_, mode) = self else {
            let (bus, address) = start_bus(home)?;
            command.env("DBUS_SESSION_BUS_ADDRESS", address);
            return Ok((command, Some(bus)));
        };
        let mut other = None;
        if mode.is_online {
            let (host, link) = start_host(program, mode, home)?;
            command.arg("join").arg(link);
            other = Some(host);
        } else {
            command.arg("play").args(mode.arguments());
        }
        command.args(["--renderer", "software"]);
        Ok((command, other))
    }

    /// The key that leads towards play, and what the title holds in play.
    pub(super) const fn key_and_title(self) -> (&'static str, &'static str) {
        match self {
            Self::Granatier(_) => ("space", "Granatier"),
            Self::Laberinto(..) => ("Return", "Playing"),
        }
    }

    /// How much of its play is measured.
    pub(super) const fn stretch(self) -> Stretch {
        match self {
            Self::Granatier(_) => Stretch::USUAL,
            Self::Laberinto(_, mode) => mode.stretch,
        }
    }

    /// Whether P pauses it. An online game goes on.
    pub(super) const fn can_pause(self) -> bool {
        !matches!(self, Self::Laberinto(_, Mode { is_online: true, .. }))
    }
}

/// Starts a session bus, which a KDE program needs, and returns its address.
fn start_bus(home: &Path) -> Result<(Process, String)> {
    let socket = home.join("bus");
    let address = format!("unix:path={}", socket.display());
    let mut daemon = process::command("dbus-daemon", home);
    daemon.args(["--session", "--nofork", "--address", &address]);
    let bus = Process::start(&mut daemon)?;
    bus.wait_for("D-Bus", || Ok(socket.exists().then_some(())))?;
    Ok((bus, address))
}

/// Has a bot of `program` open a room on loopback, and returns the link.
fn start_host(
    program: &Path,
    mode: &Mode,
    home: &Path,
) -> Result<(Process, String)> {
    let mut command = process::command(program, home);
    command.arg("host").args(mode.arguments());
    command.args(["--bot", "--listen", "127.0.0.1:0", "--data-dir", "host"]);
    let host = Process::start(&mut command)?;
    let link = host.wait_for("the room's link", || {
        let line = String::from_utf8(host.output()?)?;
        Ok(line.strip_suffix('\n').map(str::to_owned))
    })?;
    Ok((host, link))
}
