//! Q ends `laberinto play`, with status 0 and nothing printed.

use anyhow::Result;

use super::{ONE_DOT, on, play};
use crate::e2e::rig::Rig;

/// Leaves from the start page, and then from a game with a capital Q.
pub(super) fn run(rig: &Rig) -> Result<()> {
    let app = rig.laberinto("play pacman").open()?;
    app.quit()?;

    let app = play(on(rig, ONE_DOT))?;
    app.type_text("Q")?;
    app.wait_for_exit()?.expect_clean()
}
