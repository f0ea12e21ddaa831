//! Pac-Man's scenarios, and the steps that they share.
//!
//! Their levels have no ghost unless one is needed, so that nothing happens
//! while a slow machine gets round to the next key.

mod arcade;
mod arrows;
mod lose;
mod mute;
mod pause;
mod quit;
mod win;

use anyhow::Result;
use laberinto_media::picture::Rect;

use super::Scenario;
use crate::e2e::app::App;
use crate::e2e::rig::{Launch, Rig};

/// This game's scenarios, with their names.
pub(super) const SCENARIOS: &[Scenario] = &[
    ("pacman-arcade", arcade::run),
    ("pacman-arrows", arrows::run),
    ("pacman-lose", lose::run),
    ("pacman-mute", mute::run),
    ("pacman-pause", pause::run),
    ("pacman-quit", quit::run),
    ("pacman-win", win::run),
];

/// The window's title before and after a game.
pub(super) const START_PAGE: &str = "Pac-Man · Laberinto";
/// Its title during one.
pub(super) const PLAYING: &str = "Playing · Pac-Man · Laberinto";
/// Its title over the congratulation.
pub(super) const WON: &str = "Congratulations! · Pac-Man · Laberinto";
/// Where the score is written.
pub(super) const SCORE: Rect = Rect::new(0, 0, 130, 20);
/// A level that the right arrow wins.
pub(super) const ONE_DOT: &[&str] = &["#######", "#P   .#", "#######"];

/// Prepares `laberinto play pacman` on a level of these `rows`.
pub(super) fn on<'a>(rig: &'a Rig, rows: &[&str]) -> Launch<'a> {
    rig.laberinto("play pacman --seed 1").level(rows)
}

/// Opens the start page and begins a game, and waits for its score to show.
pub(super) fn play(launch: Launch<'_>) -> Result<App<'_>> {
    let app = launch.open()?;
    app.wait_for_caption(START_PAGE)?;
    app.press_and_watch("Return", SCORE)?;
    app.wait_for_caption(PLAYING)?;
    Ok(app)
}

/// Wins a level by walking right, and then quits.
pub(super) fn win_and_quit(app: App) -> Result<()> {
    app.hold("Right", || app.wait_for_caption(WON))?;
    app.quit()
}
