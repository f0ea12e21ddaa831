//! Eating the last dot shows the congratulation, and then the start page.

use anyhow::Result;

use super::{ONE_DOT, SCORE, START_PAGE, WON, on};
use crate::e2e::rig::Rig;

/// Wins with one key, and presses nothing after that.
pub(super) fn run(rig: &Rig) -> Result<()> {
    let app = on(rig, ONE_DOT).open()?;
    let corner = app.region(SCORE)?;
    app.press("Return")?;
    app.hold("Right", || app.wait_for_caption(WON))?;
    app.wait_until_still(SCORE)?;
    app.save("congratulation")?;

    app.wait_for_caption(START_PAGE)?;
    app.wait_for(
        "the start page's picture",
        || Ok(app.region(SCORE)? == corner),
    )
}
