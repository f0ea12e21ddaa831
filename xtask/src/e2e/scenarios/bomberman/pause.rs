//! No time passes under the pause or the manual, and the Space that resumes
//! lays no bomb.

use std::thread;
use std::time::Duration;

use anyhow::{Result, ensure};

use super::{BOMBS, PAUSED, PLAYING, TIME, play};
use crate::e2e::app::App;
use crate::e2e::rig::Rig;

/// The window's title over the manual.
const MANUAL: &str = "Manual · Bomberman · Laberinto";
/// The least that a screen stays open. A running clock would show it.
const STAY: Duration = Duration::from_secs(3);

/// Reads the clock on the panel, which a pause leaves in sight.
pub(super) fn run(rig: &Rig) -> Result<()> {
    let app = play(rig, &["time = 9999", "#######", "#P   X#", "#######"])?;
    let bombs = app.region(BOMBS)?;
    app.press("p")?;
    app.wait_for_caption(PAUSED)?;
    let time = app.wait_until_still(TIME)?;
    stay(&app, "paused")?;
    ensure!(app.region(TIME)? == time, "the clock ran under the pause");

    // Keys that come together leave play too little time to move the clock,
    // unless it was about to move anyway.
    let mut before = time;
    app.wait_for("the same time after the manual", || {
        app.type_text("pH")?;
        app.wait_for_caption(MANUAL)?;
        stay(&app, "manual")?;
        app.type_text("hP")?;
        app.wait_for_caption(PAUSED)?;
        let after = app.wait_until_still(TIME)?;
        let is_same = after == before;
        before = after;
        Ok(is_same)
    })?;

    app.press("space")?;
    app.wait_for_caption(PLAYING)?;
    app.wait_for_change(TIME, &before)?;
    ensure!(app.region(BOMBS)? == bombs, "the Space laid a bomb");
    Ok(())
}

/// Leaves the screen open for a while, and keeps a picture of it as `name`.
fn stay(app: &App, name: &str) -> Result<()> {
    thread::sleep(STAY);
    app.save(name)
}
