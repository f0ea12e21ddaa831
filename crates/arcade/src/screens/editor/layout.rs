//! Where the parts of the editor are on the canvas.

use laberinto_media::picture::Rect;
use laberinto_views::paint::SCREEN;

use super::command::Command;
use super::workspace::BoardTool::{Draw, Pan, Pick};
use crate::cabinet::Cabinet;
use crate::editor::Tool;

/// The strip along the top.
pub(super) const TOOLBAR: Rect = Rect { height: 22, ..SCREEN };
/// The board and the palette. It is as high as a stage of Bomberman.
const MIDDLE: Rect = Rect { y: TOOLBAR.bottom(), height: 312, ..SCREEN };
/// The status line and the hints.
pub(super) const FOOT: Rect = Rect {
    y: MIDDLE.bottom(),
    height: SCREEN.height - MIDDLE.bottom(),
    ..SCREEN
};
/// The part of the toolbar that shows the level's name.
pub(super) const NAME: Rect = Rect::new(334, 4, 194, 14);
/// The side of a button of the toolbar.
const BUTTON: i32 = 20;
/// The side of a symbol's square in the palette.
const SQUARE: i32 = 26;
/// How many symbols a column of the palette can hold.
const MAX_ROWS: usize = (MIDDLE.height / SQUARE) as usize;

/// The toolbar's buttons, each with its first column. The corner after the last
/// is kept free for the sign that shows that the sound is off.
pub(super) const BUTTONS: [(Command, i32); 18] = [
    (Command::Menu, 2),
    (Command::Use(Draw(Tool::Pencil)), 30),
    (Command::Use(Draw(Tool::Line)), 51),
    (Command::Use(Draw(Tool::Rectangle)), 72),
    (Command::Use(Draw(Tool::Block)), 93),
    (Command::Use(Draw(Tool::Fill)), 114),
    (Command::Use(Pick), 135),
    (Command::Use(Pan), 156),
    (Command::Mirror, 184),
    (Command::Undo, 212),
    (Command::Redo, 233),
    (Command::ZoomOut, 261),
    (Command::ZoomIn, 282),
    (Command::Settings, 310),
    (Command::NextProblem, 532),
    (Command::Play, 560),
    (Command::Bot, 581),
    (Command::Save, 602),
];

/// The number of columns of a palette with this `count` of symbols.
pub(super) const fn palette_columns(count: usize) -> usize {
    count.div_ceil(MAX_ROWS)
}

/// The palette, for this `count` of symbols.
pub(super) const fn palette_area(count: usize) -> Rect {
    let width = palette_columns(count) as i32 * SQUARE + 4;
    Rect { x: MIDDLE.right() - width, width, ..MIDDLE }
}

/// The area of the target with this `number`. The toolbar's buttons come first,
/// and then the palette's `count` of symbols.
pub(super) const fn target(number: usize, count: usize) -> Rect {
    let Some(index) = number.checked_sub(BUTTONS.len()) else {
        return Rect::new(BUTTONS[number].1, 1, BUTTON, BUTTON);
    };
    let (area, columns) = (palette_area(count), palette_columns(count));
    let (column, row) = ((index % columns) as i32, (index / columns) as i32);
    let (x, y) = (area.x + 3 + column * SQUARE, area.y + row * SQUARE);
    Rect::new(x, y, SQUARE, SQUARE)
}

/// The number of the target that the pixel (`x`, `y`) is on, if any.
pub(super) fn target_at((x, y): (i32, i32), count: usize) -> Option<usize> {
    let mut numbers = 0..BUTTONS.len() + count;
    numbers.find(|&number| target(number, count).contains(x, y))
}

/// Where the board is shown, beside a palette with this `count` of symbols. A
/// host that shows documents lays out the rest itself, so there the board gets
/// the shape of the room that is left.
pub(super) fn board_area(count: usize, cabinet: &Cabinet) -> Rect {
    if !cabinet.is_described {
        return Rect { width: palette_area(count).x, ..MIDDLE };
    }
    let (width, height) =
        (cabinet.picture_size.0.max(1), cabinet.picture_size.1.max(1));
    let fitted_width = width.min(width * SCREEN.height / height);
    let fitted_width = fitted_width.clamp(1, SCREEN.width);
    let fitted_height = (height * fitted_width / width).clamp(1, SCREEN.height);
    Rect::new(0, 0, fitted_width, fitted_height)
}
