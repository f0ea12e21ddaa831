//! A level is drawn with the mouse, tested, saved and opened again. Changes
//! that were never saved come back after the program is killed.

use std::fs;

use anyhow::{Result, ensure};
use laberinto_media::picture::Rect;

use crate::e2e::app::App;
use crate::e2e::rig::Rig;
use crate::e2e::stop::Stop;

/// The window's title on the editor's board.
const EDITOR: &str = "Editor · Pac-Man · Laberinto";
/// The toolbar's button for the rectangle.
const RECTANGLE: (i32, i32) = (82, 11);
/// Its button that plays the level.
const PLAY: (i32, i32) = (570, 11);
/// Its button that saves.
const SAVE: (i32, i32) = (612, 11);
/// The dot in the palette.
const DOT: (i32, i32) = (626, 87);
/// The part of the board that is drawn on, where the cursor does not stay.
const DRAWING: Rect = Rect::new(26, 25, 200, 110);
/// The first rows of the file, as far as they are drawn on.
const ROWS: [&str; 5] =
    ["########", "#P....  ", "#       ", "# ###   ", "# # #   "];

/// Draws a new file's level, and opens it twice more.
pub(super) fn run(rig: &Rig) -> Result<()> {
    let path = rig.path("drawn.txt");
    let open = || rig.laberinto("edit pacman").file(&path).open();
    let app = open()?;
    app.wait_for_caption(&EDITOR.replace("Editor", "New level"))?;
    app.wait_until_still(DRAWING)?;
    app.click((320, 318))?;
    app.wait_for_caption(EDITOR)?;
    app.wait_until_still(DRAWING)?;
    app.click(RECTANGLE)?;
    drag(&app, (2, 3), (4, 5))?;
    app.click(DOT)?;
    drag(&app, (2, 1), (6, 1))?;
    app.run_keys("click 3")?;

    app.click(PLAY)?;
    app.wait_for_caption(&EDITOR.replace("Editor", "Testing"))?;
    app.hold("Right", || app.wait_for_caption(EDITOR))?;
    app.click(SAVE)?;
    app.wait_for("the file", || Ok(path.exists()))?;
    let saved = fs::read_to_string(&path)?;
    let mut rows = saved.lines().zip(ROWS);
    ensure!(rows.all(|(row, start)| row.starts_with(start)), "{saved}");

    let (before, far_away) = (app.wait_until_still(DRAWING)?, cell(20, 12));
    drag(&app, (7, 3), (8, 4))?;
    app.move_mouse(far_away.0, far_away.1)?;
    app.wait_for_change(DRAWING, &before)?;
    let backup = rig.path("data/unsaved.json");
    let read_backup = || fs::read_to_string(&backup).unwrap_or_default();
    app.wait_for("the copy", || Ok(read_backup().contains("# # #  ..")))?;
    let drawn = app.wait_until_still(DRAWING)?;
    app.save("drawn")?;
    app.stop(Stop::KILL)?;
    drop(app);

    let app = open()?;
    app.wait_for_caption(EDITOR)?;
    app.wait_for("the drawing", || Ok(app.region(DRAWING)? == drawn))?;
    app.save("reopened")?;
    ensure!(fs::read_to_string(&path)? == saved, "the file has changed");
    app.press("ctrl+s")?;
    app.wait_for("the save", || Ok(fs::read_to_string(&path)? != saved))?;
    app.press("ctrl+z")?;
    app.press("ctrl+s")?;
    app.wait_for("the undo", || Ok(fs::read_to_string(&path)? == saved))
}

/// The middle of a cell of an empty maze, as the editor first shows it.
const fn cell(x: i32, y: i32) -> (i32, i32) {
    (35 + 18 * x, 34 + 18 * y)
}

/// Drags the mouse from one cell to another.
fn drag(app: &App, from: (i32, i32), to: (i32, i32)) -> Result<()> {
    let (from, to) = (cell(from.0, from.1), cell(to.0, to.1));
    app.move_mouse(from.0, from.1)?;
    app.hold_mouse(|| app.move_mouse(to.0, to.1))
}
