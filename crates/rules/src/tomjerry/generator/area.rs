//! A rectangle of cells.

use crate::board::Cell;

/// A rectangle of cells, by its top left cell and its size.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Area {
    pub(super) x: i32,
    pub(super) y: i32,
    pub(super) width: i32,
    pub(super) height: i32,
}

impl Area {
    /// Takes the fields in their order.
    pub(super) const fn new(x: i32, y: i32, width: i32, height: i32) -> Self {
        Self { x, y, width, height }
    }

    /// The column just past the last.
    pub(super) const fn right(self) -> i32 {
        self.x + self.width
    }

    /// The row just past the last.
    pub(super) const fn bottom(self) -> i32 {
        self.y + self.height
    }

    /// This area, larger by `margin` on every side.
    pub(super) const fn grown(self, margin: i32) -> Self {
        let Self { x, y, width, height } = self;
        let more = 2 * margin;
        Self::new(x - margin, y - margin, width + more, height + more)
    }

    /// This area with rows and columns exchanged, if `is_wanted`.
    pub(super) const fn transposed_if(self, is_wanted: bool) -> Self {
        let Self { x, y, width, height } = self;
        if is_wanted { Self::new(y, x, height, width) } else { self }
    }

    /// Whether `cell` lies inside.
    pub(super) const fn contains(self, Cell { x, y }: Cell) -> bool {
        self.x <= x && x < self.right() && self.y <= y && y < self.bottom()
    }

    /// Its cells, in reading order.
    pub(super) fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        let row = move |y| (self.x..self.right()).map(move |x| Cell::new(x, y));
        (self.y..self.bottom()).flat_map(row)
    }

    /// How far its middle is from that of `other`, in half cells.
    pub(super) const fn distance(self, other: Self) -> i32 {
        (self.x + self.right() - other.x - other.right()).abs()
            + (self.y + self.bottom() - other.y - other.bottom()).abs()
    }
}
