//! With no sound server and no card, a game plays and nothing is printed.

use anyhow::Result;

use super::pacman;
use crate::e2e::rig::Rig;

/// Wins a game, which gives the search for a device time to fail.
pub(super) fn run(rig: &Rig) -> Result<()> {
    let app = pacman::play(pacman::on(rig, pacman::ONE_DOT).without_sound())?;
    pacman::win_and_quit(app)
}
