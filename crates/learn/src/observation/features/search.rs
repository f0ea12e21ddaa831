//! A breadth-first search that spreads one step at a time.
//!
//! The rules' `Paths` tells the steps to one goal. Features need more: all that
//! lies within a few steps, and the first direction of the path to each thing.
//! A search costs only as much as it spreads, however large the board is.

use laberinto_rules::board::{Cell, Direction, Size};

/// A cell that a search has reached.
#[derive(Clone, Copy, Debug)]
pub(super) struct Visit {
    pub(super) cell: Cell,
    /// The fewest steps to it from a start.
    pub(super) steps: u32,
    /// A bit for each direction in which a path of that length begins.
    first_ways: u8,
}

impl Visit {
    /// The directions in which a shortest path to it begins.
    pub(super) fn first_ways(&self) -> impl Iterator<Item = Direction> {
        let has = |&way: &Direction| self.first_ways & 1 << way as u8 != 0;
        Direction::ALL.into_iter().filter(has)
    }
}

/// A search, whose buffers are reused for the next one.
#[derive(Clone, Debug, Default)]
pub(super) struct Search {
    /// The width of the board.
    width: i32,
    /// The cells that have been reached, nearest first.
    visits: Vec<Visit>,
    /// The index in `visits` of the first of the farthest cells.
    frontier: usize,
    /// For each cell, one more than its index in `visits`, or else 0.
    numbers: Vec<u32>,
}

impl Search {
    /// Begins a new search from `starts`, on a board of this `size`.
    pub(super) fn start(
        &mut self,
        size: Size,
        starts: impl IntoIterator<Item = Cell>,
    ) {
        while let Some(visit) = self.visits.pop() {
            let index = self.index(visit.cell);
            self.numbers[index] = 0;
        }
        let area = (size.width * size.height) as usize;
        if self.numbers.len() < area {
            self.numbers = vec![0; area];
        }
        (self.width, self.frontier) = (size.width, 0);
        for cell in starts {
            self.reach(Visit { cell, steps: 0, first_ways: 0 });
        }
    }

    /// Spreads one step further, and returns the cells that are new. `step`
    /// gives the cell that a step leads to, or `None` if it is blocked.
    pub(super) fn spread(
        &mut self,
        step: impl Fn(&Visit, Direction) -> Option<Cell>,
    ) -> &[Visit] {
        let old = self.frontier..self.visits.len();
        self.frontier = old.end;
        for index in old {
            let from = self.visits[index];
            for way in Direction::ALL {
                let Some(cell) = step(&from, way) else { continue };
                let first_ways = match from.steps {
                    0 => 1 << way as u8,
                    _ => from.first_ways,
                };
                self.reach(Visit { cell, steps: from.steps + 1, first_ways });
            }
        }
        &self.visits[self.frontier..]
    }

    /// The cells that it has reached, nearest first.
    pub(super) fn visits(&self) -> &[Visit] {
        &self.visits
    }

    /// The visit to `cell`, if the search has reached it.
    pub(super) fn visit(&self, cell: Cell) -> Option<&Visit> {
        let index = self.numbers[self.index(cell)].checked_sub(1)?;
        self.visits.get(index as usize)
    }

    /// Adds `visit`, or joins it to an earlier one of the same length.
    #[inline]
    fn reach(&mut self, visit: Visit) {
        let index = self.index(visit.cell);
        match self.numbers[index].checked_sub(1) {
            None => {
                self.visits.push(visit);
                self.numbers[index] = self.visits.len() as u32;
            }
            Some(earlier) => {
                let earlier = &mut self.visits[earlier as usize];
                if earlier.steps == visit.steps {
                    earlier.first_ways |= visit.first_ways;
                }
            }
        }
    }

    /// The index of `cell` in `numbers`.
    const fn index(&self, cell: Cell) -> usize {
        (cell.y * self.width + cell.x) as usize
    }
}
