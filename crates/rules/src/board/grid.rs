//! A value for every cell of a board that wraps round.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

use super::{Cell, Direction};
use crate::checksum::{Digest, StableHash, hash_fields};

/// The width and height of a board, in cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Size {
    /// The number of columns.
    pub width: i32,
    /// The number of rows.
    pub height: i32,
}

hash_fields! { Size: width, height; }

impl Size {
    /// The cell next to `cell`. Past an edge, it wraps to the opposite edge.
    #[inline]
    pub const fn step(self, cell: Cell, direction: Direction) -> Cell {
        let (right, down) = direction.vector();
        Cell::new(
            wrap(cell.x + right, self.width),
            wrap(cell.y + down, self.height),
        )
    }

    /// The cells in a straight line from `first`, which is one of them. The
    /// line wraps round the edges, and so has no end.
    pub(crate) fn ray(
        self,
        first: Cell,
        direction: Direction,
    ) -> impl Iterator<Item = Cell> + Clone {
        std::iter::successors(Some(first), move |&cell| {
            Some(self.step(cell, direction))
        })
    }

    /// Every cell, in reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        let row = move |y| (0..self.width).map(move |x| Cell::new(x, y));
        (0..self.height).flat_map(row)
    }

    /// Whether `cell` is on the board.
    pub const fn contains(self, cell: Cell) -> bool {
        0 <= cell.x
            && cell.x < self.width
            && 0 <= cell.y
            && cell.y < self.height
    }

    /// The Manhattan distance between two cells, round the edges if that is
    /// shorter.
    pub fn distance(self, one: Cell, other: Cell) -> i32 {
        shorter_way(one.x - other.x, self.width)
            + shorter_way(one.y - other.y, self.height)
    }

    /// The directions that lead from `cell` over an edge of the board.
    pub fn edges(self, cell: Cell) -> impl Iterator<Item = Direction> + Clone {
        Direction::ALL.into_iter().filter(move |direction| {
            let (right, down) = direction.vector();
            !self.contains(Cell::new(cell.x + right, cell.y + down))
        })
    }

    /// How many cells there are.
    pub(crate) const fn area(self) -> usize {
        (self.width * self.height) as usize
    }

    /// The index of `cell` in reading order.
    #[inline]
    pub(crate) const fn index(self, cell: Cell) -> usize {
        (cell.y * self.width + cell.x) as usize
    }
}

/// The size of `difference` on a ring of `length`, by the shorter way round.
pub(super) fn shorter_way(difference: i32, length: i32) -> i32 {
    difference.abs().min(length - difference.abs())
}

/// Wraps a coordinate that is one step outside `0..length`.
const fn wrap(coordinate: i32, length: i32) -> i32 {
    match coordinate {
        -1 => length - 1,
        _ if coordinate == length => 0,
        _ => coordinate,
    }
}

/// A value for each cell, indexed as `grid[cell]`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Grid<T> {
    size: Size,
    /// The values, in reading order.
    values: Vec<T>,
}

impl<T: StableHash> StableHash for Grid<T> {
    fn hash_into(&self, digest: &mut Digest) {
        digest.add(&self.size);
        digest.add(&self.values);
    }
}

impl<T> Grid<T> {
    /// Builds a grid by calling `value` for each cell, in reading order.
    pub fn from_fn(size: Size, value: impl FnMut(Cell) -> T) -> Self {
        let mut values = Vec::with_capacity(size.area());
        values.extend(size.cells().map(value));
        Self { size, values }
    }

    /// Its width and height, in cells.
    pub fn size(&self) -> Size {
        self.size
    }

    /// Its values, in reading order.
    #[doc(hidden)]
    pub fn values(&self) -> &[T] {
        &self.values
    }

    /// How many bytes its values take.
    pub(crate) fn heap_size(&self) -> usize {
        size_of_val(self.values.as_slice())
    }

    /// The value at `cell`, if that is on the board.
    pub fn get(&self, cell: Cell) -> Option<&T> {
        self.size.contains(cell).then(|| &self[cell])
    }

    /// The cells whose value passes `test`, in reading order.
    pub fn cells_where(
        &self,
        test: impl Fn(&T) -> bool + Clone,
    ) -> impl Iterator<Item = Cell> + Clone {
        self.size.cells().filter(move |&cell| test(&self[cell]))
    }

    /// A grid of the same size, with `change` made to each value.
    pub fn map<U>(&self, change: impl FnMut(&T) -> U) -> Grid<U> {
        Grid {
            size: self.size,
            values: self.values.iter().map(change).collect(),
        }
    }
}

impl Grid<char> {
    /// Each row as a line of text.
    pub(crate) fn rows(&self) -> Vec<String> {
        let rows = self.values.chunks(self.size.width as usize);
        rows.map(String::from_iter).collect()
    }
}

impl<T> Index<Cell> for Grid<T> {
    type Output = T;

    #[inline]
    fn index(&self, cell: Cell) -> &T {
        &self.values[self.size.index(cell)]
    }
}

impl<T> IndexMut<Cell> for Grid<T> {
    #[inline]
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        &mut self.values[self.size.index(cell)]
    }
}
