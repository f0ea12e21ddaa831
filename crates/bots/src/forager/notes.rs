//! Working space for a search that visits a small part of a large board.

use laberinto_rules::board::{Cell, Grid, Size};

/// A sparse map from cells to values. Resetting it costs time only for the
/// cells that were written.
#[derive(Clone, Debug)]
pub(super) struct Notes<T> {
    values: Grid<Option<T>>,
    /// The cells that have a note, oldest first.
    cells: Vec<Cell>,
}

impl<T> Default for Notes<T> {
    /// Notes with no board yet. [`Notes::reset`] sets the size.
    fn default() -> Self {
        let size = Size { width: 0, height: 0 };
        Self { values: Grid::from_fn(size, |_| None), cells: Vec::new() }
    }
}

impl<T: Copy> Notes<T> {
    /// Removes all the notes, and prepares for a board of `size`.
    pub(super) fn reset(&mut self, size: Size) {
        for cell in self.cells.drain(..) {
            self.values[cell] = None;
        }
        if self.values.size() != size {
            self.values = Grid::from_fn(size, |_| None);
        }
    }

    /// The note for `cell`.
    pub(super) fn get(&self, cell: Cell) -> Option<T> {
        self.values[cell]
    }

    /// The note for `cell`, which is set to `blank` if there was none.
    pub(super) fn entry(&mut self, cell: Cell, blank: T) -> &mut T {
        self.values[cell].get_or_insert_with(|| {
            self.cells.push(cell);
            blank
        })
    }

    /// The cell at `index`, in the order of noting, and its note. Counting up
    /// through these while noting neighbours is a breadth-first search.
    pub(super) fn nth(&self, index: usize) -> Option<(Cell, T)> {
        let &cell = self.cells.get(index)?;
        Some((cell, self.values[cell]?))
    }
}
