//! With no arguments the menu opens, and two presses reach play.

use anyhow::Result;

use super::{MENU, pacman};
use crate::e2e::picture::HINT_BAR;
use crate::e2e::rig::Rig;

/// Goes from the menu into the first game.
pub(super) fn run(rig: &Rig) -> Result<()> {
    let app = rig.laberinto("").open()?;
    app.wait_for_caption(MENU)?;
    app.save("menu")?;

    app.press_and_watch("Return", HINT_BAR)?;
    app.wait_for_caption(pacman::START_PAGE)?;
    app.save("start-page")?;

    app.press("Return")?;
    app.wait_for_caption(pacman::PLAYING)?;
    app.wait_until_still(pacman::SCORE)?;
    app.save("playing")
}
