//! A story that has reached stage 2 survives every way of stopping the program.

use std::fs;

use anyhow::{Context, Result, ensure};
use laberinto_rules::bomberman::Story;
use laberinto_rules::{Game, TICKS_PER_SECOND};

use super::{PAUSED, PLAYING, START_PAGE, TIME, pilot, wait_for_clock};
use crate::e2e::app::App;
use crate::e2e::rig::Rig;
use crate::e2e::stop::Stop;

/// The window's title before a new story.
pub(super) const OPENING: &str = "Opening · Bomberman · Laberinto";
/// The file that each run records its game in.
const RECORD: &str = "game.replay";

/// Plays to stage 2. Then it stops the running game in each way, and continues.
pub(super) fn run(rig: &Rig) -> Result<()> {
    let app = rig.laberinto("play bomberman --seed 1").open()?;
    app.press("Return")?;
    app.wait_for_caption(OPENING)?;
    app.press("Return")?;
    wait_for_clock(&app)?;
    pilot::play_until(rig, &app, 2)?;
    app.quit()?;

    let mut tick = pilot::saved_story(rig)?.status().tick;
    for stop in Stop::GRACEFUL {
        rig.play_and_stop(stop, play_on)?;
        let stopped = take_record(rig)?;
        ensure!(stopped.status().tick > tick, "{stop:?} lost the last moves");
        expect_to_continue(rig, &stopped)
            .with_context(|| format!("{stop:?}"))?;
        tick = stopped.status().tick;
    }

    // SIGKILL leaves what was saved during play, with no pause.
    rig.play_and_stop(Stop::KILL, |rig| {
        let app = play_on(rig)?;
        pilot::wait_for_save(rig, &app, tick + 1)?;
        Ok(app)
    })?;
    let saved = pilot::saved_story(rig)?;
    let interval = saved.status().tick - tick;
    ensure!(interval <= 10 * TICKS_PER_SECOND, "saved after {interval} ticks");
    expect_to_continue(rig, &saved)
}

/// Opens the program, and chooses the first row of the start page.
fn open_paused<'a>(rig: &'a Rig) -> Result<App<'a>> {
    let app =
        rig.laberinto("play bomberman").flag("--record", RECORD).open()?;
    app.wait_for_caption(START_PAGE)?;
    app.save("start-page")?;
    app.press("Return")?;
    app.wait_for_caption(PAUSED)?;
    Ok(app)
}

/// Continues the saved game, and plays until its clock has moved.
fn play_on<'a>(rig: &'a Rig) -> Result<App<'a>> {
    let app = open_paused(rig)?;
    let time = app.wait_until_still(TIME)?;
    app.save("continued")?;
    app.press("space")?;
    app.wait_for_caption(PLAYING)?;
    app.wait_for_change(TIME, &time)?;
    Ok(app)
}

/// Fails unless a new run continues on stage 2 with the checksum of `stopped`,
/// and the Top 10 has one entry, with its score.
fn expect_to_continue(rig: &Rig, stopped: &Story) -> Result<()> {
    let table = rig.json("scores --json")?;
    ensure!(
        table[0]["score"] == stopped.status().score && table[1].is_null(),
        "the Top 10 is {table}"
    );
    open_paused(rig)?.quit()?;
    let continued = take_record(rig)?;
    ensure!(
        continued.checksum() == stopped.checksum()
            && continued.status().stage == 2,
        "stopped at {:?}, but continued at {:?}",
        stopped.status(),
        continued.status()
    );
    Ok(())
}

/// The last state of the recorded game. The file is removed, so that it cannot
/// pass for that of the next run.
fn take_record(rig: &Rig) -> Result<Story> {
    let story = pilot::last_state(&fs::read(rig.path(RECORD))?)?;
    fs::remove_file(rig.path(RECORD))?;
    Ok(story)
}
