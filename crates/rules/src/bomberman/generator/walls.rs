//! The hard walls, the steel and the tunnels of a board.

use super::board::{Board, Rectangle};
use super::scaled;
use crate::board::{Cell, Direction, Size};
use crate::bomberman::legend::STEEL;
use crate::generate::{Limits, Loops, PillarMaze, StableRandom, Symmetry};
use crate::level::{FLOOR, WALL};

/// What the walls of a board must be like.
pub(super) struct Walls<'a> {
    pub(super) size: Size,
    /// It is ignored for a perfect maze.
    pub(super) symmetry: Symmetry,
    pub(super) loops: Loops,
    /// The cells that get no wall and no tunnel beside them. They form no loop.
    pub(super) open: &'a [Cell],
    /// The percentage of the gaps left between pillars that get steel.
    pub(super) steel: u32,
    /// The percentage chance of tunnels, for each axis.
    pub(super) tunnels: u32,
}

/// Which of the gaps between pillars are closed.
#[derive(Clone, Copy)]
enum Pattern {
    /// Any of them.
    Scattered,
    /// Those that run along the nearest side.
    Rings,
    /// Those that run away from the nearest side.
    Spokes,
    /// Those on a few long lines.
    Rooms,
    /// Those in every second row of pillars.
    Shelves,
}

impl Pattern {
    /// Whether it closes `gap`, on a board of `size`.
    fn closes(self, gap: Cell, size: Size) -> bool {
        let across = gap.x.min(size.width - 1 - gap.x);
        let down = gap.y.min(size.height - 1 - gap.y);
        match self {
            Self::Scattered => true,
            Self::Rings => across.min(down) % 2 == 0,
            Self::Spokes => across.min(down) % 2 == 1,
            Self::Rooms => across % 6 == 0 || down % 8 == 4,
            Self::Shelves => down % 4 == 2,
        }
    }
}

impl Walls<'_> {
    /// A board with these walls. All its floor is connected without breaking
    /// any steel.
    pub(super) fn build(&self, random: &mut StableRandom) -> Board {
        let is_perfect = self.loops == Loops::None;
        let symmetry = if is_perfect { Symmetry::None } else { self.symmetry };
        let mut maze = PillarMaze::new(self.size, symmetry);
        self.open.iter().for_each(|&cell| maze.keep_open(cell));
        if is_perfect {
            maze.close_at_random(100, Limits::NONE, random);
            return Board { symbols: maze.symbols(), symmetry, is_perfect };
        }
        self.join_pillars(&mut maze, random);
        let mut board = Board { symbols: maze.symbols(), symmetry, is_perfect };
        for gap in random.shuffled(maze.gaps()) {
            if random.chance(self.steel) && maze.close(&[gap], Limits::free(8))
            {
                board.put(gap, STEEL);
            }
        }
        self.clear_yards(&mut board, random);
        for inwards in [Direction::Right, Direction::Down] {
            if random.chance(self.tunnels) {
                self.add_tunnel(&mut board, inwards, random);
            }
        }
        board
    }

    /// Joins pillars into longer walls, in a random pattern.
    fn join_pillars(&self, maze: &mut PillarMaze, random: &mut StableRandom) {
        use Pattern::{Rings, Rooms, Scattered, Shelves, Spokes};
        let pattern = random.pick(&[Scattered, Rings, Spokes, Rooms, Shelves]);
        let (percent, max_pillars) = match (self.loops, pattern) {
            (Loops::Many, _) => (12, 2),
            (Loops::Few, _) => (100, 7),
            (_, Scattered) => (30, 3),
            _ => (65, 4),
        };
        let limits = Limits {
            joins_outer_wall: matches!(pattern, Rooms | Spokes)
                && random.chance(50),
            ..Limits::free(max_pillars)
        };
        let gaps = maze.gaps().filter(|&gap| pattern.closes(gap, self.size));
        for gap in random.shuffled(gaps) {
            if random.chance(percent) {
                maze.close(&[gap], limits);
            }
        }
        if self.loops == Loops::Few {
            maze.close_at_random(70, Limits::free(max_pillars), random);
        }
    }

    /// Takes the walls out of a few small areas, away from the sides.
    fn clear_yards(&self, board: &mut Board, random: &mut StableRandom) {
        let percent = if self.loops == Loops::Few { 0 } else { 45 };
        for _ in 0..scaled(1, self.size) {
            let extent = random.pick(&[(2, 2), (4, 2), (2, 4), (6, 2)]);
            let yard =
                Rectangle::inside(self.size, 3).random_part(extent, random);
            if random.chance(percent) {
                yard.cells().for_each(|cell| board.put(cell, FLOOR));
            }
        }
    }

    /// Opens a tunnel that leads `inwards` from the left or from the top, and
    /// keeps the way into it bare.
    fn add_tunnel(
        &self,
        board: &mut Board,
        inwards: Direction,
        random: &mut StableRandom,
    ) {
        let size = self.size;
        let side = if inwards.is_vertical() { size.width } else { size.height };
        let lane = 3 + 2 * random.within(0..=(side - 7) / 2);
        let mouth = match inwards.is_vertical() {
            true => Cell::new(lane, 0),
            false => Cell::new(0, lane),
        };
        let first = size.step(mouth, inwards);
        let before = size.ray(first, inwards.opposite()).take(4);
        let cells = Vec::from_iter(
            before.flat_map(|cell| board.symmetry.images(cell, size)),
        );
        let is_near =
            |cell: &Cell| self.open.iter().any(|it| it.distance(*cell) < 2);
        if cells.iter().any(is_near) {
            return;
        }
        for cell in cells {
            if board.symbols[cell] == WALL {
                board.put(cell, FLOOR);
            }
            board.reserve(cell);
        }
    }
}
