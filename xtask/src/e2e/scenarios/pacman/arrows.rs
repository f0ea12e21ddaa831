//! Each of the four arrow keys steers Pac-Man.

use anyhow::Result;

use super::{SCORE, WON, on, play};
use crate::e2e::rig::Rig;

/// A spiral with a dot at the end of each leg, where he waits for the next key.
#[rustfmt::skip]
const SPIRAL: &[&str] = &[
    "#########",
    "#P     .#",
    "####### #",
    "#.##### #",
    "# ##### #",
    "#.     .#",
    "#########",
];

/// Holds each key until it has scored its dot.
pub(super) fn run(rig: &Rig) -> Result<()> {
    let app = play(on(rig, SPIRAL))?;
    for key in ["Right", "Down", "Left"] {
        let score = app.region(SCORE)?;
        app.hold(key, || app.wait_for_change(SCORE, &score))?;
        app.save(&key.to_lowercase())?;
    }
    app.hold("Up", || app.wait_for_caption(WON))
}
