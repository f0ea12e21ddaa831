//! Being caught with the last life shows that the game is over.

use anyhow::Result;

use super::{START_PAGE, on};
use crate::e2e::picture::HINT_BAR;
use crate::e2e::rig::Rig;

/// Stands still in a corridor with Blinky.
pub(super) fn run(rig: &Rig) -> Result<()> {
    let app = on(rig, &["########", "#P . 1 #", "########"]).open()?;
    app.press("Return")?;
    app.wait_for_caption("Game over · Pac-Man · Laberinto")?;
    app.wait_until_still(HINT_BAR)?;
    app.save("game-over")?;
    app.wait_for_caption(START_PAGE)
}
