//! The picture of a level at any zoom, in the game's own art.

use laberinto_media::picture::{Canvas, Rect};
use laberinto_rules::board::Cell;
use laberinto_rules::level::Draft;
use laberinto_views::draft::DraftArt;

/// A cell that is smaller than this many pixels is one flat colour. Its art
/// could not be made out, and there are too many such cells to draw it fast.
pub(super) const MIN_DETAILED_SIDE: i32 = 6;

/// Draws these `cells` of `draft`, each with this `side` in pixels.
pub(super) fn draw(
    art: DraftArt,
    draft: &Draft,
    (cells, side): (Rect, i32),
    is_high_contrast: bool,
) -> Canvas {
    let (width, height) = (cells.width * side, cells.height * side);
    if side >= MIN_DETAILED_SIDE {
        return art.draw(draft, cells, is_high_contrast).resized(width, height);
    }
    let mut canvas = Canvas::new(width, height);
    for y in 0..cells.height {
        for x in 0..cells.width {
            let symbol = draft.symbols[Cell::new(cells.x + x, cells.y + y)];
            let square = Rect::new(x * side, y * side, side, side);
            canvas.fill(square, art.colour(symbol));
        }
    }
    canvas
}

/// Keeps the last picture of the board, since most frames only move the cursor.
#[derive(Default)]
pub(super) struct BoardPicture(Option<(PictureKey, Canvas)>);

/// All that a picture depends on.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct PictureKey {
    /// The id of the workspace, and the revision of its level.
    pub(super) level: (u32, u64),
    /// The cells that are drawn, and the side of each.
    pub(super) view: (Rect, i32),
    /// Whether it is drawn in high contrast.
    pub(super) is_high_contrast: bool,
}

impl BoardPicture {
    /// The picture of `draft` that `key` describes.
    pub(super) fn get(
        &mut self,
        key: PictureKey,
        art: DraftArt,
        draft: &Draft,
    ) -> &Canvas {
        self.0.take_if(|cached| cached.0 != key);
        let new = || (key, draw(art, draft, key.view, key.is_high_contrast));
        &self.0.get_or_insert_with(new).1
    }
}
