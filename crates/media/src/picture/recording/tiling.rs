//! Divides a canvas into tiles.

use std::ops::Range;

use crate::picture::Rect;

/// Equal tiles that cover a canvas. Their sides need not be whole numbers of
/// pixels, so a pixel on a border belongs to both its tiles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Tiling {
    /// The whole canvas.
    pub(super) bounds: Rect,
    pub(super) columns: usize,
    pub(super) rows: usize,
}

impl Tiling {
    /// How many tiles there are.
    pub(super) const fn count(self) -> usize {
        self.columns * self.rows
    }

    /// The columns of tiles that `area` touches.
    #[inline]
    pub(super) fn columns_under(self, area: Rect) -> Range<usize> {
        let pixels = area.x as usize..area.right() as usize;
        rescale(pixels, self.bounds.width as usize, self.columns)
    }

    /// The rows of tiles that `area` touches.
    #[inline]
    pub(super) fn rows_under(self, area: Rect) -> Range<usize> {
        let pixels = area.y as usize..area.bottom() as usize;
        rescale(pixels, self.bounds.height as usize, self.rows)
    }

    /// The pixels of some `columns` of a `row` of tiles.
    pub(super) fn area(self, columns: Range<usize>, row: usize) -> Rect {
        let x = rescale(columns, self.columns, self.bounds.width as usize);
        let y = rescale(row..row + 1, self.rows, self.bounds.height as usize);
        let (width, height) = (x.len() as i32, y.len() as i32);
        Rect::new(x.start as i32, y.start as i32, width, height)
    }
}

/// Of `new` equal parts of a line, those that overlap a `range` of its `old`
/// equal parts.
#[inline]
fn rescale(range: Range<usize>, old: usize, new: usize) -> Range<usize> {
    let (start, end) = ((range.start * new) as u32, (range.end * new) as u32);
    (start / old as u32) as usize..end.div_ceil(old as u32) as usize
}
