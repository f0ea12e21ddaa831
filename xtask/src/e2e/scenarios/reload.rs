//! A level that is saved while it is played starts again as it now is. A bad
//! save only brings a message.

use anyhow::Result;
use laberinto_media::picture::Rect;

use super::pacman::{PLAYING, WON, on, play};
use crate::e2e::rig::Rig;

/// A level in which the right arrow wins nothing.
const DOT_TO_THE_LEFT: &[&str] = &["#######", "#.   P#", "#######"];
/// A strip that a notice covers, and where nothing else moves.
const NOTICE: Rect = Rect::new(300, 28, 40, 12);

/// Saves a level with no player, and then one that the right arrow wins.
pub(super) fn run(rig: &Rig) -> Result<()> {
    let app = play(on(rig, DOT_TO_THE_LEFT))?;
    let before = app.wait_until_still(NOTICE)?;
    rig.save_level("#####\n#...#\n#####\n")?;
    app.wait_for_change(NOTICE, &before)?;
    app.wait_for_caption(PLAYING)?;
    app.save("refused")?;

    rig.save_level("######\n#P  .#\n######\n")?;
    app.hold("Right", || app.wait_for_caption(WON))
}
