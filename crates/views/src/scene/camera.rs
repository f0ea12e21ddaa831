//! Where a board is on the screen: enlarged if small, scrolled if large.

use laberinto_media::picture::{Rect, Sprite};
use laberinto_rules::board::{Body, CELL, Cell, Direction, Size};

/// The largest factor by which a small board is enlarged.
const MAX_ZOOM: i32 = 3;

/// A pixel of the unscaled board, measured from its top left corner.
pub(crate) type Point = (i32, i32);

/// A view of a board through part of the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Camera {
    /// The part of the screen that the board may fill.
    viewport: Rect,
    /// The board's size, in cells.
    size: Size,
    /// A cell's side, in points.
    side: i32,
    /// Pixels per point.
    zoom: i32,
    /// The whole board in screen pixels. Parts may be outside the viewport.
    board: Rect,
    /// Whether the player wants less flashing and shaking.
    is_calm: bool,
    /// Whether the player wants high contrast. Cached scenery is kept for one
    /// camera, so it is painted again when this changes.
    is_high_contrast: bool,
}

impl Camera {
    /// Centres a board of `size`, whose cells are `side` points across.
    pub(crate) fn new(viewport: Rect, size: Size, side: i32) -> Self {
        let (width, height) = (size.width * side, size.height * side);
        let zoom = (viewport.width / width)
            .min(viewport.height / height)
            .clamp(1, MAX_ZOOM);
        Self {
            viewport,
            size,
            side,
            zoom,
            board: viewport.centred(width * zoom, height * zoom),
            is_calm: false,
            is_high_contrast: false,
        }
    }

    /// Shows exactly these `cells` of a board, at its own size, from the top
    /// left corner of a canvas. They may reach beyond the board.
    pub(crate) const fn on_cells(cells: Rect, size: Size, side: i32) -> Self {
        let (width, height) = (size.width * side, size.height * side);
        Self {
            viewport: Rect::new(0, 0, cells.width * side, cells.height * side),
            size,
            side,
            zoom: 1,
            board: Rect::new(-cells.x * side, -cells.y * side, width, height),
            is_calm: false,
            is_high_contrast: false,
        }
    }

    /// This camera twice as close, with `point` as near the middle as the
    /// board's edges allow. It is unchanged if the board is enlarged already,
    /// or would not then fill the viewport.
    pub(crate) fn close_up(self, (x, y): Point) -> Self {
        let (view, middle) = (self.viewport, self.viewport.centre());
        let (width, height) = (2 * self.board.width, 2 * self.board.height);
        if self.zoom > 1 || width < view.width || height < view.height {
            return self;
        }
        let left = (middle.0 - 2 * x).clamp(view.right() - width, view.x);
        let top = (middle.1 - 2 * y).clamp(view.bottom() - height, view.y);
        Self { zoom: 2, board: Rect::new(left, top, width, height), ..self }
    }

    /// Keeps `body` in the middle, on each axis that the board overflows, as
    /// far as the board's edges allow.
    pub(crate) fn follow(&mut self, body: &Body) {
        let (point, middle) = (self.point(body), self.viewport.centre());
        let Self { viewport, board, .. } = self;
        if board.width > viewport.width {
            board.x = (middle.0 - point.0)
                .clamp(viewport.right() - board.width, viewport.x);
        }
        if board.height > viewport.height {
            board.y = (middle.1 - point.1)
                .clamp(viewport.bottom() - board.height, viewport.y);
        }
    }

    /// This camera, moved by a shake's `offset` in pixels. `None` means that
    /// the player wants less flashing and shaking, and gives a calm camera.
    pub(crate) const fn shaken(self, offset: Option<(i32, i32)>) -> Self {
        match offset {
            Some((right, down)) => {
                Self { board: self.board.moved(right, down), ..self }
            }
            None => Self { is_calm: true, ..self },
        }
    }

    /// This camera, with high contrast switched on or off.
    pub(crate) const fn with_contrast(self, is_high_contrast: bool) -> Self {
        Self { is_high_contrast, ..self }
    }

    /// Whether the board is drawn in high contrast.
    pub(crate) const fn is_high_contrast(&self) -> bool {
        self.is_high_contrast
    }

    /// This camera without its shake if the whole board fits in the viewport,
    /// and otherwise unchanged.
    pub(super) fn without_shake(self) -> Self {
        let board = self.viewport.centred(self.board.width, self.board.height);
        let fits = board.intersection(self.viewport) == board;
        if fits { Self { board, ..self } } else { self }
    }

    /// The clock for an animation that only decorates: `clock` itself, or a
    /// stopped one in a calm view.
    pub(crate) const fn decoration_clock(&self, clock: u32) -> u32 {
        if self.is_calm { 0 } else { clock }
    }

    /// Whether something that blinks is in the first half of its cycle at
    /// `tick`. It blinks 2.5 times a second, or once a second in a calm view.
    pub(crate) const fn blink(&self, tick: u32) -> bool {
        let period = if self.is_calm { 60 } else { 24 };
        tick % period < period / 2
    }

    /// The part of the screen that the board may fill.
    pub(crate) const fn viewport(&self) -> Rect {
        self.viewport
    }

    /// The part of the screen that the board actually fills.
    pub(crate) fn window(&self) -> Rect {
        self.board.intersection(self.viewport)
    }

    /// Whether the board is too large to be seen whole.
    pub(crate) const fn scrolls(&self) -> bool {
        self.board.width > self.viewport.width
            || self.board.height > self.viewport.height
    }

    /// The board's size, in cells.
    pub(crate) const fn size(&self) -> Size {
        self.size
    }

    /// The centre of `sprite` when it stands at `point`, with its feet at the
    /// bottom of a cell centred there.
    pub(crate) fn standing(&self, (x, y): Point, sprite: &Sprite) -> Point {
        (x, y + self.side / 2 + 1 - sprite.height() / 2)
    }

    /// Pixels per point.
    pub(crate) const fn zoom(&self) -> i32 {
        self.zoom
    }

    /// The whole board, in points.
    pub(crate) const fn extent(&self) -> Rect {
        Rect::new(
            0,
            0,
            self.size.width * self.side,
            self.size.height * self.side,
        )
    }

    /// The whole viewport, in points. It reaches beyond a small board.
    pub(crate) const fn seen(&self) -> Rect {
        let Self { viewport, board, zoom, .. } = *self;
        Rect::new(
            (viewport.x - board.x).div_euclid(zoom),
            (viewport.y - board.y).div_euclid(zoom),
            viewport.width / zoom + 2,
            viewport.height / zoom + 2,
        )
    }

    /// A cell, in points.
    pub(crate) const fn square(&self, cell: Cell) -> Rect {
        Rect::new(cell.x * self.side, cell.y * self.side, self.side, self.side)
    }

    /// The strip of this `thickness` inside a cell, along the side that faces
    /// `way`.
    pub(crate) fn edge(
        &self,
        cell: Cell,
        way: Direction,
        thickness: i32,
    ) -> Rect {
        let (square, (right, down)) = (self.square(cell), way.vector());
        let shift = self.side - thickness;
        square.intersection(square.moved(right * shift, down * shift))
    }

    /// The middle of a cell.
    pub(crate) const fn middle(&self, cell: Cell) -> Point {
        self.square(cell).centre()
    }

    /// The centre of a body, to the nearest point.
    pub(crate) const fn point(&self, body: &Body) -> Point {
        let (x, y) = self.middle(body.cell);
        (
            x + (body.offset.0 * self.side + CELL / 2).div_euclid(CELL),
            y + (body.offset.1 * self.side + CELL / 2).div_euclid(CELL),
        )
    }

    /// The pixel of the screen that shows `point`.
    pub(crate) const fn pixel(&self, (x, y): Point) -> (i32, i32) {
        (self.board.x + x * self.zoom, self.board.y + y * self.zoom)
    }

    /// The pixels of the screen that show an `area` of points.
    pub(crate) const fn pixels(&self, area: Rect) -> Rect {
        let (x, y) = self.pixel((area.x, area.y));
        Rect::new(x, y, area.width * self.zoom, area.height * self.zoom)
    }

    /// Whether an actor on `cell` may reach into view. One on the edge of the
    /// board also shows on the opposite edge.
    pub(crate) fn may_show(&self, cell: Cell) -> bool {
        let near = self.seen().inset(-2 * self.side);
        let (x, y) = self.middle(cell);
        let is_on_edge = |at: i32, count: i32| at == 0 || at == count - 1;
        ((near.x..near.right()).contains(&x)
            || is_on_edge(cell.x, self.size.width))
            && ((near.y..near.bottom()).contains(&y)
                || is_on_edge(cell.y, self.size.height))
    }

    /// The visible cells in reading order, plus a margin of cells whose sprites
    /// may reach into view.
    pub(crate) fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let (seen, side) = (
            self.window().moved(-self.board.x, -self.board.y),
            self.side * self.zoom,
        );
        let span = |from: i32, to: i32, count: i32| {
            (from / side - 1).max(0)..(to / side + 2).min(count)
        };
        let columns = span(seen.x, seen.right(), self.size.width);
        let rows = span(seen.y, seen.bottom(), self.size.height);
        rows.flat_map(move |y| columns.clone().map(move |x| Cell::new(x, y)))
    }
}
