//! Writes on the planes of a grid, and turns quantities into bytes.

use laberinto_rules::board::{Body, CELL, Cell, Grid, Size};

use super::plane::Plane;
use crate::observation::layout::Layout;

/// The value of a cell that has what its plane is named for.
pub(super) const ON: u8 = u8::MAX;

/// A grid that is being written. It ignores a plane that its mode lacks.
pub(super) struct Writer<'a> {
    bytes: &'a mut [u8],
    layout: &'a Layout<Plane, { Plane::COUNT }>,
    /// The size of each plane. A smaller board is in its top left corner.
    size: Size,
}

impl<'a> Writer<'a> {
    /// Clears `bytes`, which have the planes of `layout`, each of this `size`.
    pub(super) fn new(
        bytes: &'a mut [u8],
        layout: &'a Layout<Plane, { Plane::COUNT }>,
        size: Size,
    ) -> Self {
        bytes.fill(0);
        Self { bytes, layout, size }
    }

    /// Gives `value` to one cell.
    pub(super) fn set(&mut self, plane: Plane, cell: Cell, value: u8) {
        if let Some(byte) = self.byte(plane, cell) {
            *byte = value;
        }
    }

    /// Gives `value` to one cell, unless that already has a higher one.
    pub(super) fn raise(&mut self, plane: Plane, cell: Cell, value: u8) {
        if let Some(byte) = self.byte(plane, cell) {
            *byte = value.max(*byte);
        }
    }

    /// Gives `value` to every cell.
    pub(super) fn fill(&mut self, plane: Plane, value: u8) {
        if let Some(bytes) = self.plane(plane) {
            bytes.fill(value);
        }
    }

    /// Gives each cell of `board` its `value`. Beyond the board there is wall.
    pub(super) fn copy<T: Copy>(
        &mut self,
        plane: Plane,
        board: &Grid<T>,
        value: impl Fn(T) -> u8,
    ) {
        let size = self.size;
        let Some(bytes) = self.plane(plane) else { return };
        let copy = |(bytes, cells): (&mut [u8], &[T])| {
            for (byte, &cell) in bytes.iter_mut().zip(cells) {
                *byte = value(cell);
            }
        };
        if board.size() == size {
            // One long loop is faster than a short one for each row.
            return copy((bytes, board.values()));
        }
        bytes.fill(flag(plane == Plane::Wall));
        let rows = board.values().chunks(board.size().width as usize);
        bytes.chunks_mut(size.width as usize).zip(rows).for_each(copy);
    }

    /// Marks the cell that `body` faces, on a board of this `size`. The value
    /// rises as the body nears that cell, and is 128 in the middle of its own.
    pub(super) fn facing(&mut self, plane: Plane, body: &Body, size: Size) {
        let Some(way) = body.heading else { return };
        let travelled = (body.along(way) + CELL / 2).max(1) as u32;
        let value = share(travelled, CELL as u32);
        self.raise(plane, size.step(body.cell, way), value);
    }

    /// The byte of `cell` in `plane`.
    fn byte(&mut self, plane: Plane, cell: Cell) -> Option<&mut u8> {
        let size = self.size;
        let bytes = self.plane(plane).filter(|_| size.contains(cell))?;
        Some(&mut bytes[(cell.y * size.width + cell.x) as usize])
    }

    /// The bytes of `plane`, if the mode has it.
    fn plane(&mut self, plane: Plane) -> Option<&mut [u8]> {
        let area = (self.size.width * self.size.height) as usize;
        let start = self.layout.position(plane)? * area;
        Some(&mut self.bytes[start..start + area])
    }
}

/// [`ON`] if `condition` holds, and otherwise 0.
#[inline]
pub(super) const fn flag(condition: bool) -> u8 {
    if condition { ON } else { 0 }
}

/// `part` on a scale where `whole` is [`ON`]. Only 0 gives 0.
pub(super) fn share(part: u32, whole: u32) -> u8 {
    (part.min(whole) * u32::from(ON)).div_ceil(whole) as u8
}

/// The value of kind number `index`, counted from 0, out of `count` kinds.
pub(super) fn code(index: usize, count: u32) -> u8 {
    share(index as u32 + 1, count)
}

/// How soon something happens that is `ticks` away. It is [`ON`] now, and falls
/// to 1 at the `horizon`.
pub(super) fn urgency(ticks: u32, horizon: u32) -> u8 {
    share(horizon.saturating_sub(ticks), horizon).max(1)
}
