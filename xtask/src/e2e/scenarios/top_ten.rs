//! A name typed after a game is in the Top 10 the next time the program runs.

use anyhow::{Result, ensure};
use laberinto_media::picture::{Canvas, Rect, palette};

use super::pacman::{self, PLAYING, START_PAGE};
use crate::e2e::app::App;
use crate::e2e::rig::Rig;

/// A name made of the keys that do something everywhere else.
const NAME: &str = "Mr Q. Pith";
/// The window's title while it is asked for.
const NAME_ENTRY: &str = "Your name · Pac-Man · Laberinto";
/// Its title over the table.
const TOP_TEN: &str = "Top 10 · Pac-Man · Laberinto";
/// The first place's name, beside the field that it is typed in.
const TYPED: Rect = Rect::new(46, 110, 130, 16);
/// The same on the Top 10's own screen.
const SHOWN: Rect = Rect::new(168, 111, 130, 16);

/// Eats a few dots, is caught, types a name, quits, and looks at the table.
pub(super) fn run(rig: &Rig) -> Result<()> {
    let app = rig.laberinto("play pacman --seed 1").open()?;
    app.press("Return")?;
    app.hold("Left", || {
        app.wait_for_caption("Game over · Pac-Man · Laberinto")
    })?;
    app.wait_for_caption(NAME_ENTRY)?;
    app.type_text(NAME)?;
    let typed = letters(&app.wait_until_still(TYPED)?);
    ensure!(typed.contains(&true), "no name is written");
    app.save("signing")?;
    app.press("Return")?;
    app.wait_for_caption(START_PAGE)?;
    app.quit()?;

    look_up(&pacman::play(rig.laberinto("play pacman"))?, &typed)?;
    let printed = rig.laberinto("scores pacman").finish()?.output;
    ensure!(printed.contains(NAME), "`scores` printed {printed}");
    Ok(())
}

/// Opens the table over a game, and waits for the `typed` name to head it.
fn look_up(app: &App, typed: &[bool]) -> Result<()> {
    app.press("t")?;
    app.wait_for_caption(TOP_TEN)?;
    app.wait_for("the name", || Ok(letters(&app.region(SHOWN)?) == typed))?;
    app.save("top-ten")?;
    app.press("t")?;
    app.wait_for_caption(PLAYING)
}

/// Which pixels of `row` are a name's, whatever lies behind it.
fn letters(row: &Canvas) -> Vec<bool> {
    row.pixels().iter().map(|&pixel| pixel == palette::WHITE.0).collect()
}
