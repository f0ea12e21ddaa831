//! A running game keeps the screen on, with no key being pressed.
//!
//! The X server's screen saver is a real one. The desktop's program is a script
//! that notes its arguments, and then fails as it would with no desktop.

use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;

use anyhow::{Result, ensure};

use super::pacman;
use crate::e2e::picture::HINT_BAR;
use crate::e2e::rig::Rig;

/// Stands in for `gnome-session-inhibit`.
const SCRIPT: &str = "#!/bin/sh\necho \"$@\" >>calls\necho no >&2\nexit 1\n";
/// The arguments that it should be given.
const CALL: &str = "--app-id laberinto --inhibit idle sleep 30\n";

/// Starts a game, and waits for the first request and for its renewal.
pub(super) fn run(rig: &Rig) -> Result<()> {
    let script = rig.save_file("gnome-session-inhibit", SCRIPT.as_bytes())?;
    fs::set_permissions(&script, Permissions::from_mode(0o700))?;
    let calls = rig.save_file("calls", b"")?;
    let folder = script.with_file_name("");
    let path = format!("{}:{}", folder.display(), std::env::var("PATH")?);
    let app = pacman::on(rig, pacman::ONE_DOT)
        .variable("XDG_CURRENT_DESKTOP", "ubuntu:GNOME")
        .variable("PATH", &path)
        .open()?;
    app.wait_until_still(HINT_BAR)?;
    ensure!(fs::read(&calls)?.is_empty(), "a start page keeps the screen on");

    app.press("Return")?;
    app.wait_for("a request", || Ok(fs::read_to_string(&calls)? == CALL))?;
    let display = &rig.devices.display;
    display.start_screen_saver()?;
    ensure!(display.is_blank()?, "the screen saver did not start");
    app.wait_for("the screen saver to stop", || Ok(!display.is_blank()?))?;

    pacman::win_and_quit(app)
}
