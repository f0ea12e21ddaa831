//! A bomb kills the last enemy and uncovers the door, which wins a level file.

use anyhow::Result;
use laberinto_media::picture::Rect;

use super::{BOMBS, START_PAGE, play};
use crate::e2e::rig::Rig;

/// The window's title over the congratulation.
const WON: &str = "Congratulations! · Bomberman · Laberinto";
/// The panel's score.
const SCORE: Rect = Rect::new(62, 17, 99, 24);
/// A balloon shut in behind the door, within a mega bomb's reach, and a
/// corridor that is longer than that.
const LEVEL: &[&str] = &[
    "detonator = 1",
    "mega = 1",
    "time = 9999",
    "##########",
    "#1XP     #",
    "##########",
];
/// The floor at the far end of the corridor.
const SHELTER: Rect = Rect::new(428, 184, 12, 40);
/// The floor beside the bomb, which is still again once the flames are out.
const FLAMES: Rect = Rect::new(204, 180, 96, 48);

/// Lays a remote mega bomb, hides, sets it off, and walks to the door.
pub(super) fn run(rig: &Rig) -> Result<()> {
    let app = play(rig, LEVEL)?;
    let floor = app.region(SHELTER)?;
    app.type_text("34")?;
    app.press_and_watch("space", BOMBS)?;
    app.hold("Right", || app.wait_for_change(SHELTER, &floor))?;
    app.save("hiding")?;

    app.press_and_watch("d", SCORE)?;
    app.wait_until_still(FLAMES)?;
    app.save("door")?;
    app.hold("Left", || app.wait_for_caption(WON))?;
    app.save("congratulation")?;
    app.wait_for_caption(START_PAGE)
}
