//! The pause and the manual hold the game still, and it goes on after each.

use anyhow::Result;
use laberinto_media::picture::Rect;

use super::{PLAYING, on, play};
use crate::e2e::app::App;
use crate::e2e::rig::Rig;

/// The window's title over the pause menu.
const PAUSED: &str = "Paused · Pac-Man · Laberinto";
/// Its title over the manual.
const MANUAL: &str = "Manual · Pac-Man · Laberinto";
/// The score and the maze beside the pause menu, whose own cursor moves.
const BESIDE: Rect = Rect::new(0, 0, 210, 340);
/// A strip of the maze that shows beside the manual, whose own pictures move.
const MARGIN: Rect = Rect::new(0, 100, 6, 180);
/// Some of the backdrop under the maze, which play never changes.
const BACKDROP: Rect = Rect::new(0, 300, 130, 20);
/// How many bays the corridor has on each side of the start.
const BAYS: usize = 15;
/// More pictures than opening or closing a screen could account for.
const MOVING: usize = 4;

/// Sets him running down a corridor with no end, so that the maze scrolls.
pub(super) fn run(rig: &Rig) -> Result<()> {
    let [wall, bays, floor] =
        ["####", "#.##", "    "].map(|part| part.repeat(2 * BAYS));
    let mut corridor = floor;
    corridor.replace_range(4 * BAYS..=4 * BAYS, "P");
    let app = play(on(rig, &[&wall, &bays, &corridor, &bays, &wall]))?;
    app.hold("Right", || wait_for_scrolling(&app))?;

    // The pause dims the backdrop, which shows that its first frame is up.
    app.press_and_watch("p", BACKDROP)?;
    app.wait_for_caption(PAUSED)?;
    let paused = app.wait_until_still(BESIDE)?;
    app.save("paused")?;
    read_manual(&app)?;
    app.wait_for_caption(PAUSED)?;
    app.wait_for("the same paused game", || Ok(app.region(BESIDE)? == paused))?;
    app.press("p")?;
    wait_for_scrolling(&app)?;

    read_manual(&app)?;
    wait_for_scrolling(&app)
}

/// Opens the manual, sees that the maze beside it is still, and closes it.
fn read_manual(app: &App) -> Result<()> {
    app.press("h")?;
    app.wait_for_caption(MANUAL)?;
    app.wait_until_still(MARGIN)?;
    app.save("manual")?;
    app.press("h")
}

/// Waits for play, and for the maze to be on the move.
fn wait_for_scrolling(app: &App) -> Result<()> {
    app.wait_for_caption(PLAYING)?;
    (0..MOVING)
        .try_for_each(|_| app.wait_for_change(MARGIN, &app.region(MARGIN)?))
}
