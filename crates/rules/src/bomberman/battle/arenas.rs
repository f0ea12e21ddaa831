//! The built-in arenas, and the random changes to them before each round.

use serde::Serialize;

use super::legend::LEGEND;
use crate::Random;
use crate::board::{Cell, Grid, Size};
use crate::bomberman::legend::SOFT;
use crate::checksum::hash_fields;
use crate::level::{FLOOR, Level};

/// A built-in board. Each is symmetrical, left to right and top to bottom.
pub(super) struct Arena {
    /// Its name: one word, in lower case.
    pub(super) name: &'static str,
    /// Its level file, with every soft wall that it may have.
    file: &'static str,
    /// What differs from round to round.
    pub(super) scatter: Scatter,
}

/// The random changes to the plain soft walls of each quarter of a board.
#[derive(Clone, Copy, Debug, Serialize)]
pub(super) struct Scatter {
    /// How many walls are removed.
    gaps: usize,
    /// The level symbols of the tiles that are hidden under other walls.
    tiles: &'static str,
}

hash_fields! { Scatter: gaps, tiles; }

/// A row of [`ARENAS`]. The level file is named after the arena.
macro_rules! arena {
    ($name:literal, $gaps:literal, $tiles:literal) => {
        Arena {
            name: $name,
            file: include_str!(concat!(
                "../../../levels/bomberman/",
                $name,
                ".lay"
            )),
            scatter: Scatter { gaps: $gaps, tiles: $tiles },
        }
    };
}

/// The arenas, in the order of their stage numbers: name, gaps and tiles.
pub(super) const ARENAS: [Arena; 8] = [
    arena!("classic", 10, "BBBRRRSS"),
    arena!("tunnels", 8, "BBRRRSSS"),
    arena!("fortress", 9, "BBRRSS"),
    arena!("meadow", 1, "BRSS"),
    arena!("crossroads", 8, "BBBRRSS"),
    arena!("rings", 10, "BBBRRSS"),
    arena!("quarry", 12, "BBRRSSM"),
    arena!("mansion", 9, "BBRRRSSW"),
];

impl Arena {
    /// Its board and its starting kit.
    pub(super) fn level(&self) -> Level {
        Level::built_in(self.file, &LEGEND)
    }
}

impl Scatter {
    /// Leaves a board exactly as it is drawn.
    pub(super) const NONE: Self = Self { gaps: 0, tiles: "" };

    /// `board` with its gaps and tiles, which are placed in the top left
    /// quarter and mirrored into the others.
    pub(super) fn over(
        self,
        board: &Grid<char>,
        random: &mut Random,
    ) -> Grid<char> {
        let Size { width, height } = board.size();
        let mut walls: Vec<Cell> = board
            .cells_where(|&symbol| symbol == SOFT)
            .filter(|cell| cell.x < width / 2 && cell.y < height / 2)
            .collect();
        random.shuffle(&mut walls);
        let gaps = std::iter::repeat_n(FLOOR, self.gaps);
        let mut board = board.clone();
        for (Cell { x, y }, symbol) in
            walls.into_iter().zip(self.tiles.chars().chain(gaps))
        {
            for x in [x, width - 1 - x] {
                for y in [y, height - 1 - y] {
                    board[Cell::new(x, y)] = symbol;
                }
            }
        }
        board
    }
}
