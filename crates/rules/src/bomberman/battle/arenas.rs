//! The built-in arenas, and the random changes to them before each round.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

use super::legend::LEGEND;
use super::party;
use crate::Random;
use crate::board::{Cell, Grid, Size};
use crate::bomberman::Field;
use crate::bomberman::legend::SOFT;
use crate::checksum::hash_fields;
use crate::level::{FLOOR, Level};

/// A built-in board. Its walls are symmetrical, left to right and top to
/// bottom.
pub(super) struct Arena {
    /// Its name: one word, in lower case.
    pub(super) name: &'static str,
    /// Its level file, with every soft wall that it may have.
    file: &'static str,
    /// What differs from round to round.
    pub(super) scatter: Scatter,
}

/// The random changes to the plain soft walls of each quarter of a board.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Scatter {
    /// How many walls are removed.
    gaps: usize,
    /// The level symbols of the tiles that are hidden under other walls.
    tiles: Cow<'static, str>,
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
            scatter: Scatter { gaps: $gaps, tiles: Cow::Borrowed($tiles) },
        }
    };
}

/// The arenas, in the order of their stage numbers: name, gaps and tiles.
pub(super) static ARENAS: [Arena; 14] = [
    arena!("classic", 10, "BBBRRRSS"),
    arena!("tunnels", 8, "BBRRRSSS"),
    arena!("fortress", 9, "BBRRSS"),
    arena!("meadow", 1, "BRSS"),
    arena!("crossroads", 8, "BBBRRSS"),
    arena!("rings", 10, "BBBRRSS"),
    arena!("quarry", 12, "BBRRSSM"),
    arena!("mansion", 9, "BBRRRSSW"),
    arena!("factory", 5, "BBBRRSS"),
    arena!("rink", 4, "BBBRRSS"),
    arena!("pinball", 4, "BBRRSS"),
    arena!("warren", 5, "BBBRRSS"),
    arena!("carousel", 5, "BBRRSS"),
    arena!("funfair", 4, "BBRRSS"),
];

impl Arena {
    /// Its board and its starting kit.
    pub(super) fn level(&self) -> Level {
        Level::built_in(self.file, &LEGEND)
    }
}

impl Scatter {
    /// Leaves a board exactly as it is drawn.
    pub(super) const NONE: Self = Self { gaps: 0, tiles: Cow::Borrowed("") };

    /// `board` with its gaps and tiles, which are placed in the top left
    /// quarter and mirrored into the others. Only plain soft walls change.
    pub(super) fn over(
        &self,
        board: &Grid<char>,
        has_party_items: bool,
        random: &mut Random,
    ) -> Grid<char> {
        // A level file need not be symmetrical, but Classic leaves it alone.
        let is_wall = |cell| match has_party_items {
            true => soft_mirrors(cell, board).next().is_some(),
            false => board[cell] == SOFT,
        };
        let mut walls: Vec<Cell> =
            quarter(board).filter(|&cell| is_wall(cell)).collect();
        random.shuffle(&mut walls);
        let party = party::tiles(if has_party_items { walls.len() } else { 0 });
        let gaps = std::iter::repeat_n(FLOOR, self.gaps);
        let symbols = self.tiles.chars().chain(party).chain(gaps);
        let mut scattered = board.clone();
        for (wall, symbol) in walls.into_iter().zip(symbols) {
            soft_mirrors(wall, board).for_each(|cell| scattered[cell] = symbol);
        }
        scattered
    }
}

/// Shuffles the tiles that were scattered over `board` among the walls of
/// `field`. A wall keeps its tile once one of its mirror images has been
/// opened, since a player then knows what it hides.
pub(super) fn scatter_again(
    board: &Grid<char>,
    field: &mut Field,
    random: &mut Random,
) {
    let is_unknown = |&wall: &Cell| {
        let mut mirrors = soft_mirrors(wall, board).peekable();
        mirrors.peek().is_some() && mirrors.all(|it| field.is_unopened(it))
    };
    let mut walls: Vec<Cell> = quarter(board).filter(is_unknown).collect();
    let mut scattered = board.map(|_| FLOOR);
    for &(cell, symbol) in &field.hidden {
        scattered[cell] = symbol;
    }
    let tile = |&wall: &Cell| {
        soft_mirrors(wall, board).map(|cell| scattered[cell]).max()
    };
    let mut symbols: Vec<char> = walls.iter().filter_map(tile).collect();
    symbols.sort_unstable();
    random.shuffle(&mut walls);
    for (wall, symbol) in walls.into_iter().zip(symbols) {
        soft_mirrors(wall, board).for_each(|cell| scattered[cell] = symbol);
    }
    field.hide_as_in(&scattered);
}

/// The cells of the top left quarter of `board`.
fn quarter(board: &Grid<char>) -> impl Iterator<Item = Cell> {
    let Size { width, height } = board.size();
    Size { width: width / 2, height: height / 2 }.cells()
}

/// The plain soft walls of `board` among a cell and its three mirror images.
fn soft_mirrors(
    Cell { x, y }: Cell,
    board: &Grid<char>,
) -> impl Iterator<Item = Cell> {
    let Size { width, height } = board.size();
    let (right, bottom) = (width - 1 - x, height - 1 - y);
    [(x, y), (right, y), (x, bottom), (right, bottom)]
        .map(|(x, y)| Cell::new(x, y))
        .into_iter()
        .filter(|&cell| board[cell] == SOFT)
}
