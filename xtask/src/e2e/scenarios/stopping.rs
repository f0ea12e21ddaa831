//! A signal, or the loss of the display, ends the program as closing its window
//! does.

use std::fs::{self, File};

use anyhow::{Context, Result, ensure};
use rustix::process::Signal;

use super::pacman::{self, PLAYING, SCORE};
use crate::e2e::app::App;
use crate::e2e::rig::{Launch, Rig};
use crate::e2e::stop::Stop;
use crate::e2e::{picture, wait};

/// A recorded game that earns a place in the Top 10. It has three lives, so it
/// is still in progress when a slow machine gets round to stopping it.
const GAME: &str = "play pacman --mode arcade --seed 1 --record game.replay";

/// Stops a game in each way, and finds its score and its replay.
pub(super) fn saves(rig: &Rig) -> Result<()> {
    for stop in Stop::GRACEFUL {
        rig.play_and_stop(stop, |rig| score(rig.laberinto(GAME)))?;
        expect_saved(rig).with_context(|| format!("after {stop:?}"))?;
        fs::remove_dir_all(rig.path("data"))?;
        fs::remove_file(rig.path("game.replay"))?;
    }
    Ok(())
}

/// SIGKILL leaves nothing in the way of the next run.
pub(super) fn killed(rig: &Rig) -> Result<()> {
    rig.play_and_stop(Stop::KILL, |rig| score(rig.laberinto(GAME)))?;
    rig.play_and_stop(Stop::INTERRUPT, |rig| score(rig.laberinto(GAME)))?;
    replay_score(rig, "game.replay").map(drop)
}

/// The GPU path also survives the loss, and the message is translated. The
/// game is paused first, because Mesa's software driver spins for up to a
/// minute if the connection breaks in the middle of a frame.
pub(super) fn gpu_in_spanish(rig: &Rig) -> Result<()> {
    let app = rig.laberinto("play pacman --renderer gpu --lang es").open()?;
    app.press("Return")?;
    app.press("p")?;
    app.wait_until_still(picture::SCREEN)?;
    app.stop(Stop::CutConnection)?;
    let exit = app.wait_for_exit()?;
    ensure!(
        exit.status == Some(1)
            && exit.errors == "error: se perdió la conexión con la pantalla\n",
        "expected status 1 and one line in Spanish, not {exit:?}"
    );
    Ok(())
}

/// Under `nohup`, SIGHUP does nothing.
pub(super) fn nohup(rig: &Rig) -> Result<()> {
    let app = rig.laberinto_under(&["nohup"], "play pacman").open()?;
    app.stop(Stop::Signal(Signal::HUP))?;
    app.press("Return")?;
    app.wait_for_caption(PLAYING)?;
    app.quit()
}

/// An error that cannot be printed after SIGHUP does not cost the score.
pub(super) fn no_terminal(rig: &Rig) -> Result<()> {
    let shell = ["sh", "-c", r#"exec "$0" "$@" >/dev/full 2>&1"#];
    let app = score(rig.laberinto_under(&shell, GAME))?;
    fs::create_dir(rig.path("game.replay"))?;
    let stop = Stop::Signal(Signal::HUP);
    app.stop(stop)?;
    stop.check(&app.wait_for_exit()?)?;
    top_score(rig).map(drop)
}

/// While another copy holds the lock, the window goes at once. Further signals
/// other than Ctrl+C do not cut the saving short.
pub(super) fn slowly(rig: &Rig) -> Result<()> {
    let app = score(rig.laberinto(GAME))?;
    fs::create_dir_all(rig.path("data"))?;
    let lock = File::create(rig.path("data/lock"))?;
    lock.lock()?;
    let stop = Stop::Signal(Signal::TERM);
    app.stop(stop)?;
    app.wait_for_no_window()?;
    app.stop(Stop::Signal(Signal::HUP))?;
    app.stop(stop)?;
    drop(lock);
    stop.check(&app.wait_for_exit()?)?;
    expect_saved(rig)
}

/// A second Ctrl+C ends a shut-down that is waiting for a pipe's reader. Had
/// the wait run out instead, the program would have printed an error.
pub(super) fn twice(rig: &Rig) -> Result<()> {
    rig.make_pipe("game.replay")?;
    let app = score(rig.laberinto(GAME))?;
    wait::until("Ctrl+C to end the program", || {
        Ok(app.stop(Stop::INTERRUPT).err())
    })?;
    Stop::INTERRUPT.check(&app.wait_for_exit()?)
}

/// A pipe with no reader does not freeze the window, and gets its replay once
/// it has one.
pub(super) fn record_to_pipe(rig: &Rig) -> Result<()> {
    let pipe = rig.make_pipe("pipe")?;
    let launch = rig.laberinto("play pacman --record pipe");
    let app = pacman::play(launch.level(pacman::ONE_DOT))?;
    app.hold("Right", || app.wait_for_caption(pacman::WON))?;
    // Only a window that is still responding can close itself.
    app.stop(Stop::INTERRUPT)?;
    app.wait_for_no_window()?;
    rig.save_file("copy.replay", &fs::read(pipe)?)?;
    Stop::INTERRUPT.check(&app.wait_for_exit()?)?;
    replay_score(rig, "copy.replay").map(drop)
}

/// A pipe that nobody ever reads does not keep the program from obeying
/// SIGTERM.
pub(super) fn unread_pipe(rig: &Rig) -> Result<()> {
    rig.make_pipe("game.replay")?;
    let app = score(rig.laberinto(GAME))?;
    app.stop(Stop::Signal(Signal::TERM))?;
    let exit = app.wait_for_exit()?;
    ensure!(
        exit.signal == Some(Signal::TERM.as_raw())
            && exit.errors.contains("cannot write game.replay: it took too"),
        "expected SIGTERM and an error about the replay, not {exit:?}"
    );
    top_score(rig).map(drop)
}

/// Starts a game, and plays until it has points.
fn score(launch: Launch<'_>) -> Result<App<'_>> {
    let app = pacman::play(launch)?;
    let before = app.region(SCORE)?;
    app.hold("Left", || app.wait_for_change(SCORE, &before))?;
    Ok(app)
}

/// Fails unless the Top 10 and the recorded replay have the same score.
fn expect_saved(rig: &Rig) -> Result<()> {
    let (ranked, recorded) =
        (top_score(rig)?, replay_score(rig, "game.replay")?);
    ensure!(ranked == recorded, "ranked {ranked}, but recorded {recorded}");
    Ok(())
}

/// The score of the only entry in the Top 10.
fn top_score(rig: &Rig) -> Result<u64> {
    let table = rig.json("scores --json")?;
    ensure!(table[1].is_null(), "more than one entry in {table}");
    table[0]["score"].as_u64().context("the Top 10 is empty")
}

/// The final score of the replay in the file called `name`.
fn replay_score(rig: &Rig, name: &str) -> Result<u64> {
    let state = rig.json(&format!("replay {name} --verify"))?;
    let score = state["score"].as_u64().filter(|&score| score > 0);
    score.context("the replay has no points")
}
