//! Scrolling and zoom: where each cell of the board is on the screen.

use laberinto_media::picture::Rect;
use laberinto_rules::board::{Cell, Size};

/// The sizes that zooming gives a cell, in twelfths of its natural size. Those
/// above it are whole multiples, which keep the art sharp.
const ZOOM_STEPS: [i32; 9] = [1, 2, 3, 4, 6, 9, 12, 24, 36];

/// The part of a board that is shown, and how large.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Viewport {
    /// The part of the screen in which the board is shown.
    pub(crate) area: Rect,
    /// The size of the board.
    size: Size,
    /// The side of a cell in the game's art, in pixels.
    natural: i32,
    /// The side of a cell on the screen, in pixels.
    side: i32,
    /// The pixel at the board's top left corner. It may be outside `area`.
    corner: (i32, i32),
}

impl Viewport {
    /// Shows as much as it can of a board of this `size`, whose art has cells
    /// of the `natural` side.
    pub(crate) fn new(area: Rect, size: Size, natural: i32) -> Self {
        let mut view = Self { area, size, natural, side: 1, corner: (0, 0) };
        view.side = view.fitting_side();
        view.scroll(0, 0);
        view
    }

    /// Adapts to another `area` or another `size` of board. A view of the whole
    /// board stays whole. Any other keeps its zoom, unless the whole board now
    /// fits at a larger one.
    pub(crate) fn adapt(&mut self, area: Rect, size: Size) {
        let is_whole = self.side == self.fitting_side();
        (self.area, self.size) = (area, size);
        let whole = self.fitting_side();
        self.side = if is_whole { whole } else { self.side.max(whole) };
        self.scroll(0, 0);
    }

    /// The side of a cell on the screen, in pixels.
    pub(crate) const fn side(&self) -> i32 {
        self.side
    }

    /// The pixels of the whole board, which may reach outside the area.
    pub(crate) const fn board(&self) -> Rect {
        self.pixels(Rect::new(0, 0, self.size.width, self.size.height))
    }

    /// The pixels of a rectangle of `cells`.
    pub(crate) const fn pixels(&self, cells: Rect) -> Rect {
        let Self { side, corner: (x, y), .. } = *self;
        let (width, height) = (cells.width * side, cells.height * side);
        Rect::new(x + cells.x * side, y + cells.y * side, width, height)
    }

    /// The pixels of `cell`.
    pub(crate) const fn square(&self, cell: Cell) -> Rect {
        self.pixels(Rect::new(cell.x, cell.y, 1, 1))
    }

    /// The cell of the board that is nearest to the pixel (`x`, `y`).
    pub(crate) fn nearest_cell(&self, (x, y): (i32, i32)) -> Cell {
        let index = |pixel: i32, corner: i32, length: i32| {
            (pixel.saturating_sub(corner) / self.side).clamp(0, length - 1)
        };
        Cell::new(
            index(x, self.corner.0, self.size.width),
            index(y, self.corner.1, self.size.height),
        )
    }

    /// The cells that are wholly or partly in view.
    pub(crate) fn visible_cells(&self) -> Rect {
        let area = self.area;
        let first = self.nearest_cell((area.x, area.y));
        let last = self.nearest_cell((area.right() - 1, area.bottom() - 1));
        Rect::new(first.x, first.y, last.x - first.x + 1, last.y - first.y + 1)
    }

    /// Moves the board by these numbers of pixels, as far as it can go. In a
    /// direction in which it fits, it is centred.
    pub(crate) fn scroll(&mut self, right: i32, down: i32) {
        let (area, board) = (self.area, self.board());
        let place = |wanted: i32, start: i32, room: i32, length: i32| {
            if length <= room {
                start + (room - length) / 2
            } else {
                wanted.clamp(start + room - length, start)
            }
        };
        let (x, y) =
            (board.x.saturating_add(right), board.y.saturating_add(down));
        self.corner = (
            place(x, area.x, area.width, board.width),
            place(y, area.y, area.height, board.height),
        );
    }

    /// Scrolls as little as it must to show `cell` and its neighbours.
    pub(crate) fn reveal(&mut self, cell: Cell) {
        let (area, wanted) = (self.area, self.square(cell).inset(-self.side));
        self.scroll(
            (area.x - wanted.x).max(0) + (area.right() - wanted.right()).min(0),
            (area.y - wanted.y).max(0)
                + (area.bottom() - wanted.bottom()).min(0),
        );
    }

    /// The side of a cell after one more step of zoom, if there is such a step.
    /// The view of the whole board is a step, and the farthest one.
    pub(crate) fn next_side(&self, is_closer: bool) -> Option<i32> {
        let whole = self.fitting_side();
        let steps = ZOOM_STEPS.iter().map(|step| self.natural * step / 12);
        let sides = steps.filter(|&side| side > whole).chain([whole]);
        if is_closer {
            sides.filter(|&side| side > self.side).min()
        } else {
            sides.filter(|&side| side < self.side).max()
        }
    }

    /// Zooms by one step, and keeps what is at the pixel (`x`, `y`) in place.
    /// Returns whether there was such a step.
    pub(crate) fn zoom(&mut self, is_closer: bool, (x, y): (i32, i32)) -> bool {
        let Some(side) = self.next_side(is_closer) else { return false };
        let (area, old) = (self.area, self.side);
        let (x, y) =
            (x.clamp(area.x, area.right()), y.clamp(area.y, area.bottom()));
        self.corner = (
            x - (x - self.corner.0) * side / old,
            y - (y - self.corner.1) * side / old,
        );
        self.side = side;
        self.scroll(0, 0);
        true
    }

    /// The largest side of a cell with which the whole board is in view. It is
    /// at least one pixel, and above the natural size it is double that.
    fn fitting_side(&self) -> i32 {
        let Self { area, size, natural, .. } = *self;
        let side = (area.width / size.width).min(area.height / size.height);
        if side >= 2 * natural { 2 * natural } else { side.clamp(1, natural) }
    }
}
