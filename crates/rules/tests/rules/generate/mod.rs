//! What the generated levels of each game are like. `laberinto-play` tests what
//! the generators of all modes have in common.

mod arenas;
mod mazes;
mod seeds;
mod stages;

use laberinto_rules::board::{Cell, Direction, Grid, Paths, Size};
use laberinto_rules::generate::GenerateError;
use laberinto_rules::level::{Draft, Level};
use laberinto_rules::{Game, Options};

/// The level of `seed` in the mode `G`. `request` holds any of a size and
/// options, as in `15x11 loops=none`.
pub(crate) fn try_level<G: Game>(
    seed: u64,
    request: &str,
) -> Result<Level, GenerateError> {
    let (mut size, mut options) =
        (G::GENERATOR.default_size(), Options::default());
    for word in request.split_whitespace() {
        if let Some((name, value)) = word.split_once('=') {
            G::GENERATOR.set(&mut options, name, value)?;
        } else {
            let (width, height) = word.split_once('x').unwrap();
            size = Size {
                width: width.parse().unwrap(),
                height: height.parse().unwrap(),
            };
        }
    }
    G::GENERATOR.generate(seed, size, &options)
}

/// The levels of the first few seeds, for each of `requests`.
fn samples<G: Game>(requests: &[&str]) -> Vec<Sample> {
    let seeds = crate::support::seeds(25);
    let sample = |request, seed| {
        let level = try_level::<G>(seed, request).unwrap();
        Sample { symbols: Draft::from(&level).symbols, level }
    };
    let of = |request| seeds.clone().map(move |seed| sample(request, seed));
    requests.iter().copied().flat_map(of).collect()
}

/// A generated level.
struct Sample {
    level: Level,
    symbols: Grid<char>,
}

impl Sample {
    fn size(&self) -> Size {
        self.symbols.size()
    }

    /// The cells that hold any of `symbols`.
    fn cells(&self, symbols: &str) -> Vec<Cell> {
        self.symbols.cells_where(|&it| symbols.contains(it)).collect()
    }

    fn is_open(&self, cell: Cell) -> bool {
        self.symbols[cell] != '#'
    }

    /// How many ways lead out of `cell`.
    fn exits(&self, cell: Cell) -> usize {
        let leads_on = |&way: &_| self.is_open(self.size().step(cell, way));
        Direction::ALL.into_iter().filter(leads_on).count()
    }

    /// The steps from `start` to each cell, without crossing `barriers`.
    fn steps(&self, start: Cell, barriers: &str) -> Grid<Option<u32>> {
        let is_open = |cell| !barriers.contains(self.symbols[cell]);
        Paths::flood(self.size(), [start], is_open)
    }

    /// Whether every cell but `barriers` can be reached without crossing one.
    fn is_connected(&self, barriers: &str) -> bool {
        let steps = self.steps(self.cells("P")[0], barriers);
        let is_barrier = |cell| barriers.contains(self.symbols[cell]);
        self.size().cells().all(|it| steps[it].is_some() || is_barrier(it))
    }

    /// How many independent loops it has. A connected board with none is a
    /// tree, which has exactly one way between any two cells.
    fn loops(&self) -> usize {
        assert!(self.is_connected("#"), "{}", self.level);
        let open = self.size().cells().filter(|&cell| self.is_open(cell));
        let links: usize = open.clone().map(|cell| self.exits(cell)).sum();
        links / 2 + 1 - open.count()
    }
}

/// The loops of all the samples of `request`.
fn total_loops<G: Game>(request: &str) -> usize {
    samples::<G>(&[request]).iter().map(Sample::loops).sum()
}
