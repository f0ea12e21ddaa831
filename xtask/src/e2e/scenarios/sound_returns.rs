//! Sound comes back by itself when a sound server or a device does. Meanwhile
//! the game goes on, and nothing is printed.

use anyhow::{Result, ensure};

use super::pacman;
use crate::e2e::app::App;
use crate::e2e::picture::SCREEN;
use crate::e2e::rig::Rig;
use crate::e2e::sound::{Recording, SINK};

/// A level in which nothing happens until the right arrow wins it.
const CORRIDOR: &[&str] = &["#########", "#P     o#", "#########"];
/// How many changes of the picture show that the game goes on. They last for
/// several of the program's retries.
const CHANGES: u32 = 10;

/// The server is restarted twice under a running game.
pub(super) fn restart(rig: &Rig) -> Result<()> {
    let app = play(rig)?;
    app.wait_to_hear("before", Recording::is_audible)?;
    for name in ["after-one-restart", "after-two-restarts"] {
        rig.devices.sound.while_stopped(|| watch_it_go_on(&app))?;
        app.wait_to_hear(name, Recording::is_audible)?;
    }
    pacman::win_and_quit(app)
}

/// The game starts before the server does.
pub(super) fn late_server(rig: &Rig) -> Result<()> {
    let app = rig.devices.sound.while_stopped(|| {
        let app = play(rig)?;
        watch_it_go_on(&app)?;
        Ok(app)
    })?;
    app.wait_to_hear("sound", Recording::is_audible)?;
    pacman::win_and_quit(app)
}

/// The server's only device is unplugged, and plugged in again.
pub(super) fn replug(rig: &Rig) -> Result<()> {
    let (app, server) = (play(rig)?, &rig.devices.sound);
    app.wait_to_hear("before", Recording::is_audible)?;
    server.control("unload-module module-null-sink")?;
    let went_on = watch_it_go_on(&app);
    server.control(&format!("load-module {SINK}"))?;
    went_on?;
    app.wait_to_hear("after", Recording::is_audible)?;

    // A server takes only so many clients, so retries must not use them up.
    let clients = server.control("list clients")?;
    let name = "application.name = \"Laberinto";
    ensure!(clients.matches(name).count() == 1, "not one client: {clients}");
    pacman::win_and_quit(app)
}

/// With no server, the sound goes to ALSA's default device. Here that device is
/// a pipe to the server that the scenario listens to.
pub(super) fn alsa(rig: &Rig) -> Result<()> {
    let player = format!(
        "pacat --server={} --raw --format=s16le --channels=2 --rate=48000",
        rig.devices.sound.address
    );
    let device = format!(
        "pcm.!default {{ type file slave.pcm null file \"|{player}\" }}"
    );
    rig.save_file(".asoundrc", device.as_bytes())?;
    let app = pacman::play(pacman::on(rig, CORRIDOR).without_sound())?;
    app.wait_to_hear("sound", Recording::is_audible)?;
    pacman::win_and_quit(app)
}

/// Starts a game in the [`CORRIDOR`].
fn play<'a>(rig: &'a Rig) -> Result<App<'a>> {
    pacman::play(pacman::on(rig, CORRIDOR))
}

/// Waits for the big dot to blink a number of times.
fn watch_it_go_on(app: &App) -> Result<()> {
    (0..CHANGES)
        .try_for_each(|_| app.wait_for_change(SCREEN, &app.region(SCREEN)?))
}
