//! The arcade speaks Spanish if `--lang` or else the locale asks for it.

use anyhow::{Result, ensure};
use laberinto_media::picture::Canvas;

use super::pacman;
use crate::e2e::picture::HINT_BAR;
use crate::e2e::rig::Rig;

/// The window's title during play, in Spanish.
const PLAYING_IN_SPANISH: &str = "Jugando · Pac-Man · Laberinto";

/// Compares the words on the screen, as well as those in the title.
pub(super) fn run(rig: &Rig) -> Result<()> {
    let by_flag = hints(rig, "--lang es", "en_GB", PLAYING_IN_SPANISH)?;
    let by_locale = hints(rig, "", "es_MX", PLAYING_IN_SPANISH)?;
    let english = hints(rig, "--lang en", "es_ES", pacman::PLAYING)?;
    ensure!(by_flag == by_locale, "`--lang es` and LANG show different words");
    ensure!(by_flag != english, "Spanish and English show the same words");
    Ok(())
}

/// The start page's line of keys, in a game whose title must be `playing`.
fn hints(
    rig: &Rig,
    flags: &str,
    locale: &str,
    playing: &str,
) -> Result<Canvas> {
    let app = rig
        .laberinto(&format!("play pacman {flags}"))
        .level(pacman::ONE_DOT)
        .variable("LANG", &format!("{locale}.UTF-8"))
        .open()?;
    let hints = app.wait_until_still(HINT_BAR)?;
    app.save(&format!("{locale}{}", flags.replace(' ', "-")))?;
    app.press("Return")?;
    app.wait_for_caption(playing)?;
    Ok(hints)
}
