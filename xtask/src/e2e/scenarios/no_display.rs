//! With no display, the program says so in one line and exits with status 1.

use anyhow::{Result, ensure};

use crate::e2e::rig::Rig;

/// Tries the menu in English and a game in Spanish.
pub(super) fn run(rig: &Rig) -> Result<()> {
    for (arguments, complaint) in
        [("", "no display"), ("play pacman --lang es", "no hay pantalla")]
    {
        let exit = rig.laberinto(arguments).without_display().finish()?;
        ensure!(
            exit.status == Some(1)
                && exit.output.is_empty()
                && exit.errors.lines().count() == 1
                && exit.errors.contains(complaint),
            "expected status 1 and one line with `{complaint}`, not {exit:?}"
        );
    }
    Ok(())
}
