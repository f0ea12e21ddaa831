//! Jerry eats and dies, R gives him back his lives, and Q ends the program.

use anyhow::Result;
use laberinto_media::picture::Rect;

use crate::e2e::rig::Rig;

/// Where the score is written.
const SCORE: Rect = Rect::new(0, 0, 110, 22);
/// Where the lives are drawn.
const LIVES: Rect = Rect::new(176, 0, 84, 22);
/// The Toms start far off, so that a slow machine has time for a cheese. The
/// one behind Jerry keeps him from winning.
const CORRIDOR: &[&str] = &[
    "########################################",
    "#.P.                                  G#",
    "########################################",
];

/// Runs into the Toms by way of a cheese, and watches the panel.
pub(super) fn run(rig: &Rig) -> Result<()> {
    let app = rig.laberinto("play tomjerry --seed 1").level(CORRIDOR).open()?;
    app.wait_for_caption("Tom & Jerry · Laberinto")?;
    let no_score = app.press_and_watch("Return", SCORE)?;
    app.wait_for_caption("Playing · Tom & Jerry · Laberinto")?;
    let three_lives = app.wait_until_still(LIVES)?;

    app.hold("Right", || {
        app.wait_for_change(SCORE, &no_score)?;
        app.save("eaten")?;
        app.wait_for_change(LIVES, &three_lives)
    })?;
    app.save("caught")?;
    app.wait_for("a score of 0", || Ok(app.region(SCORE)? == no_score))?;

    app.hold("Right", || app.wait_for_change(SCORE, &no_score))?;
    app.press("r")?;
    app.wait_for("three lives and a score of 0", || {
        Ok(app.region(LIVES)? == three_lives && app.region(SCORE)? == no_score)
    })?;
    app.save("restarted")?;

    app.quit()
}
