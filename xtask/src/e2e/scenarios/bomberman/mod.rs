//! Bomberman's scenarios, and the steps that they share.
//!
//! Their levels keep every danger waiting for a key, or the game stays paused,
//! so that nothing happens while a slow machine gets round to the next one.

mod adventure;
mod battle;
mod clear;
mod continuing;
mod party;
mod pause;
mod pilot;

use anyhow::Result;
use laberinto_media::picture::{Rect, palette};

use super::Scenario;
use crate::e2e::app::App;
use crate::e2e::rig::Rig;

/// This game's scenarios, with their names.
pub(super) const SCENARIOS: &[Scenario] = &[
    ("bomberman-adventure", adventure::run),
    ("bomberman-battle", battle::run),
    ("bomberman-clear", clear::run),
    ("bomberman-continue", continuing::run),
    ("bomberman-party", party::run),
    ("bomberman-pause", pause::run),
];

/// The window's title before and after a game.
const START_PAGE: &str = "Bomberman · Laberinto";
/// Its title during one.
const PLAYING: &str = "Playing · Bomberman · Laberinto";
/// Its title over the pause menu.
const PAUSED: &str = "Paused · Bomberman · Laberinto";
/// The line under the panel, which is green in the first world.
const TRIM: Rect = Rect::new(0, 45, 640, 2);
/// The panel's seconds.
const TIME: Rect = Rect::new(188, 17, 49, 24);
/// The panel's count of bombs.
const BOMBS: Rect = Rect::new(384, 17, 53, 24);

/// Begins a game on a level of these `rows`, and waits for its clock to run.
fn play<'a>(rig: &'a Rig, rows: &[&str]) -> Result<App<'a>> {
    let app = rig.laberinto("play bomberman --seed 1").level(rows).open()?;
    app.wait_for_caption(START_PAGE)?;
    app.press("Return")?;
    wait_for_clock(&app)?;
    Ok(app)
}

/// Waits until a game in the first world is on screen, and its clock runs.
fn wait_for_clock(app: &App) -> Result<()> {
    app.wait_for_caption(PLAYING)?;
    app.wait_for_colour(TRIM, palette::GREEN)?;
    app.wait_for_change(TIME, &app.region(TIME)?)
}
