//! The arcade mode goes on to another level, and asks before it restarts.

use anyhow::Result;
use laberinto_media::picture::Rect;

use super::{ONE_DOT, PLAYING, play};
use crate::e2e::rig::Rig;

/// Where the level and its row of fruit are shown.
const LEVEL: Rect = Rect::new(256, 0, 150, 18);

/// Clears two levels, and presses R.
pub(super) fn run(rig: &Rig) -> Result<()> {
    let launch = rig.laberinto("play pacman --mode arcade --seed 1");
    let app = play(launch.level(ONE_DOT))?;
    for next in ["level 2", "level 3"] {
        app.wait_until_still(LEVEL)?;
        let before = app.region(LEVEL)?;
        app.hold("Right", || {
            app.wait_for(next, || Ok(app.region(LEVEL)? != before))
        })?;
        app.wait_for_caption(PLAYING)?;
    }
    app.save("level-3")?;
    app.press("r")?;
    app.wait_for_caption("Are you sure? · Pac-Man · Laberinto")
}
