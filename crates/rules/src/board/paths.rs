//! Shortest paths, by a breadth-first search that goes only as far as asked.

use serde::{Deserialize, Serialize};

use super::{Cell, Direction, Grid, Size};

/// The mark of a cell that the search has not reached.
const UNSEEN: u32 = u32::MAX;
/// The most cells to allocate for in advance. No board that fits the screen has
/// more.
const MAX_PREALLOCATED_CELLS: usize = 1024;

/// Answers "how many steps from here to the goal?".
///
/// The search spreads out from the goal and stops at the cell asked about. A
/// later question about the same goal carries on from there, so many chasers
/// of one player share one search. If the walls change, or `is_open` does,
/// call [`Paths::forget`].
///
/// It is only a cache, so a clone or a saved copy starts empty and costs
/// nothing.
#[derive(Debug, Serialize, Deserialize)]
pub struct Paths {
    size: Size,
    /// For each cell, its steps from the goal or [`UNSEEN`].
    #[serde(skip)]
    steps: Vec<u32>,
    /// The cells seen, nearest first: the goal is the first.
    #[serde(skip)]
    seen: Vec<Cell>,
    /// How many of the `seen` cells have had their neighbours checked.
    #[serde(skip)]
    explored: usize,
}

impl Clone for Paths {
    fn clone(&self) -> Self {
        Self::new(self.size)
    }
}

impl Paths {
    /// A search for a board of `size`. It allocates at the first question.
    pub fn new(size: Size) -> Self {
        Self { size, steps: Vec::new(), seen: Vec::new(), explored: 0 }
    }

    /// Like [`Paths::new`], but allocates now, enough for any board that fits
    /// the screen.
    pub(crate) fn preallocated(size: Size) -> Self {
        let cells = size.area().min(MAX_PREALLOCATED_CELLS);
        let (steps, seen) =
            (Vec::with_capacity(cells), Vec::with_capacity(cells));
        Self { size, steps, seen, explored: 0 }
    }

    /// Every cell's steps from the nearest of `starts`, where there is a path.
    pub fn flood(
        size: Size,
        starts: impl IntoIterator<Item = Cell>,
        is_open: impl Fn(Cell) -> bool,
    ) -> Grid<Option<u32>> {
        let mut paths = Self::new(size);
        paths.start(starts);
        Grid::from_fn(size, |cell| paths.search_to(cell, &is_open))
    }

    /// The fewest steps between `from` and `goal`, over cells that are open.
    pub fn steps(
        &mut self,
        from: Cell,
        goal: Cell,
        is_open: impl Fn(Cell) -> bool,
    ) -> Option<u32> {
        if self.seen.first() != Some(&goal) {
            self.start([goal]);
        }
        self.search_to(from, &is_open)
    }

    /// Which of `ways` out of `from` leaves the fewest steps to `goal`. The
    /// earlier wins a tie. Returns `None` if no way leads there.
    pub(crate) fn best_way(
        &mut self,
        from: Cell,
        ways: impl IntoIterator<Item = Direction>,
        goal: Cell,
        is_open: impl Fn(Cell) -> bool,
    ) -> Option<Direction> {
        let size = self.size;
        let rate = |way| {
            let next = Some(size.step(from, way))
                .filter(|&next| next == goal || is_open(next))?;
            Some((self.steps(next, goal, &is_open)?, way))
        };
        let best =
            ways.into_iter().filter_map(rate).min_by_key(|rated| rated.0);
        best.map(|rated| rated.1)
    }

    /// Clears the cached search.
    pub fn forget(&mut self) {
        for cell in self.seen.drain(..) {
            self.steps[self.size.index(cell)] = UNSEEN;
        }
        self.explored = 0;
    }

    /// Begins a new search from `starts`.
    fn start(&mut self, starts: impl IntoIterator<Item = Cell>) {
        self.forget();
        self.steps.resize(self.size.area(), UNSEEN);
        self.seen.reserve(self.size.area());
        for cell in starts {
            self.steps[self.size.index(cell)] = 0;
            self.seen.push(cell);
        }
    }

    /// Continues the search until it reaches `wanted`, or runs out of cells.
    fn search_to(
        &mut self,
        wanted: Cell,
        is_open: &impl Fn(Cell) -> bool,
    ) -> Option<u32> {
        let size = self.size;
        while self.steps[size.index(wanted)] == UNSEEN {
            let &cell = self.seen.get(self.explored)?;
            self.explored += 1;
            let further = self.steps[size.index(cell)] + 1;
            for direction in Direction::ALL {
                let next = size.step(cell, direction);
                let steps = &mut self.steps[size.index(next)];
                if *steps == UNSEEN && is_open(next) {
                    *steps = further;
                    self.seen.push(next);
                }
            }
        }
        Some(self.steps[size.index(wanted)])
    }
}
