//! What the games share in order to draw a level that is not being played.

use laberinto_media::picture::{Canvas, Colour, Rect, palette};
use laberinto_rules::board::{Cell, Grid, Size};
use laberinto_rules::level::Draft;

use super::{BoardCanvas, Camera};
use crate::assets::SMALL;

/// The side of an icon, in pixels.
const ICON_SIDE: i32 = 24;
/// The height of a badge, in points.
const BADGE_HEIGHT: i32 = 9;
/// How many rows of the small font are above the top of a badge.
const BADGE_FONT_RISE: i32 = 2;

/// Who a draft is drawn for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Audience {
    /// Its author, who must see every symbol, and also what the walls hide.
    Author,
    /// A player, who sees only what the game shows at its start.
    Player,
}

/// How one game draws its drafts.
#[derive(Debug)]
pub(crate) struct DraftStyle {
    /// A cell's side, in points.
    pub(crate) side: i32,
    /// Draws the part of a draft that the board's camera shows.
    pub(crate) paint: fn(&mut BoardCanvas, &Draft, Audience),
    /// Draws the icon of a symbol, with the settings of a draft.
    pub(crate) icon: fn(char, &Draft) -> Canvas,
    /// The flat colour of a symbol.
    pub(crate) colour: fn(char) -> Colour,
}

impl DraftStyle {
    /// An icon that is cut from a small board with the settings of `draft`.
    /// The middle row of that board holds the three symbols of `row`, and the
    /// icon is centred `rise` points above the middle one.
    pub(crate) fn sample(
        &self,
        row: [char; 3],
        rise: i32,
        draft: &Draft,
    ) -> Canvas {
        self.sample_with(row, rise, draft, |board, sample| {
            (self.paint)(board, sample, Audience::Author)
        })
    }

    /// Like [`sample`](Self::sample), but `paint` draws the small board.
    pub(crate) fn sample_with(
        &self,
        row: [char; 3],
        rise: i32,
        draft: &Draft,
        paint: impl FnOnce(&mut BoardCanvas, &Draft),
    ) -> Canvas {
        let size = Size { width: 7, height: 5 };
        let middle = Cell::new(3, 2);
        // The row's ends reach the edges, so that a wall is not furniture.
        let symbols = Grid::from_fn(size, |cell| match cell.x - middle.x {
            _ if cell.y != middle.y => ' ',
            offset => row[(offset.signum() + 1) as usize],
        });
        let settings = draft.settings.clone();
        let sample = Draft { name: None, settings, symbols };
        let cells = Rect::new(0, 0, size.width, size.height);
        let camera = Camera::on_cells(cells, size, self.side);
        let (width, height) = (camera.extent().width, camera.extent().height);
        let mut whole = Canvas::new(width, height);
        let mut board = BoardCanvas::new(&mut whole, camera);
        paint(&mut board, &sample);
        drop(board);
        let area = camera.square(middle).centred(ICON_SIDE, ICON_SIDE);
        let mut icon = Canvas::new(ICON_SIDE, ICON_SIDE);
        icon.paste(&whole, -area.x, rise - area.y, 1);
        icon
    }
}

impl BoardCanvas<'_> {
    /// Writes `letter` in the bottom right corner of `cell`. It tells apart
    /// symbols that look the same in play.
    pub(crate) fn badge(&mut self, cell: Cell, letter: char, colour: Colour) {
        let text = letter.to_string();
        let square = self.camera.pixels(self.camera.square(cell));
        let width = SMALL.width(&text) + 2;
        let (x, y) = (square.right() - width, square.bottom() - BADGE_HEIGHT);
        self.canvas.fill(Rect::new(x, y, width, BADGE_HEIGHT), palette::INK);
        self.canvas.write(&SMALL, &text, x + 1, y - BADGE_FONT_RISE, colour);
    }
}
