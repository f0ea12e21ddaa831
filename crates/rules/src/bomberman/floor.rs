//! Floors that act on whatever is on them.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::Terrain;
use crate::board::Direction::{Down, Left, Right, Up};
use crate::board::{Cell, Direction, Grid, Speed};
use crate::level::{BoardDiagnostic, Cause, FLOOR};

/// How fast a conveyor carries a bomber or a bomb.
pub(super) const CONVEYOR_SPEED: Speed = Speed::tenths(20);
/// The level symbols of the warp holes. Two of the same symbol are a pair.
pub(super) const HOLES: &str = "@&$?";
/// The level symbol of a hedge: a soft wall that stands on its roots.
pub(super) const HEDGE: char = 'G';
/// The level symbols of the other floors that act.
const SYMBOLS: [(char, Floor); 16] = [
    (':', Floor::Ice),
    ('^', Floor::Conveyor(Up)),
    ('<', Floor::Conveyor(Left)),
    ('V', Floor::Conveyor(Down)),
    ('>', Floor::Conveyor(Right)),
    ('A', Floor::Arrow(Up)),
    ('(', Floor::Arrow(Left)),
    ('Y', Floor::Arrow(Down)),
    (')', Floor::Arrow(Right)),
    (HEDGE, Floor::Roots),
    ('Q', Floor::Quicksand),
    ('[', Floor::Press(Beat::First)),
    (']', Floor::Press(Beat::Second)),
    ('{', Floor::Lava(Beat::First)),
    ('}', Floor::Lava(Beat::Second)),
    ('!', Floor::Beacon),
];

/// What a cell's floor does. No blast changes it.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize,
)]
#[non_exhaustive]
pub enum Floor {
    /// It does nothing.
    #[default]
    Plain,
    /// A bomber cannot stop on it, and anybody can kick a bomb that lies on it.
    Ice,
    /// It carries bombers and resting bombs in this direction.
    Conveyor(Direction),
    /// It turns a sliding bomb in this direction.
    Arrow(Direction),
    /// A bomber or a sliding bomb that enters it comes out on this other cell.
    Hole(Cell),
    /// A hedge grows back on it, some time after it has burnt.
    Roots,
    /// A bomber walks over it at half his speed.
    Quicksand,
    /// A press comes down on it, kills bombers and crushes bombs. Enemies keep
    /// off it.
    Press(Beat),
    /// Lava rises on it, kills bombers, and sets bombs off as mega bombs.
    Lava(Beat),
    /// A flame lights it.
    Beacon,
}

impl Floor {
    /// The floor that a level's `symbol` stands for, unless it is plain or a
    /// warp hole, which depends on the rest of the board.
    #[doc(hidden)]
    pub fn from_symbol(symbol: char) -> Option<Self> {
        SYMBOLS.iter().find(|row| row.0 == symbol).map(|row| row.1)
    }

    /// Which of the symbols of the warp holes `symbol` is, counted from 0.
    #[doc(hidden)]
    pub fn hole_number(symbol: char) -> Option<usize> {
        HOLES.find(symbol)
    }
}

/// Presses, and lava vents, work in two groups that take turns. No variant will
/// be added.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Beat {
    /// One of the groups.
    First,
    /// The other, which works half a cycle apart.
    Second,
}

/// The floor of each cell, with its level symbol. Clones share it, and a board
/// of plain floor stores nothing.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Floors(Option<Arc<Grid<(Floor, char)>>>);

impl Floors {
    /// The floors that a level's `symbols` draw.
    pub(super) fn new(symbols: &Grid<char>) -> Self {
        let floor = Floor::from_symbol;
        let is_hole = |symbol| HOLES.bytes().any(|hole| symbol == hole.into());
        let acts = |&symbol: &char| floor(symbol).is_some() || is_hole(symbol);
        if !symbols.values().iter().any(acts) {
            return Self(None);
        }
        let mut floors = symbols.map(|&symbol| match floor(symbol) {
            Some(floor) => (floor, symbol),
            None => (Floor::Plain, FLOOR),
        });
        for (symbol, holes) in holes(symbols) {
            for pair in holes.chunks_exact(2) {
                floors[pair[0]] = (Floor::Hole(pair[1]), symbol);
                floors[pair[1]] = (Floor::Hole(pair[0]), symbol);
            }
        }
        Self(Some(Arc::new(floors)))
    }

    /// Whether every floor is plain.
    pub(super) fn are_plain(&self) -> bool {
        self.0.is_none()
    }

    /// The floor of `cell`.
    pub(super) fn at(&self, cell: Cell) -> Floor {
        self.0.as_ref().map_or(Floor::Plain, |floors| floors[cell].0)
    }

    /// Whether an enemy may enter `cell`, which `terrain` fills.
    pub(super) fn admit_enemy(
        &self,
        cell: Cell,
        terrain: Terrain,
        crosses_walls: bool,
    ) -> bool {
        terrain.admits_enemy(crosses_walls)
            && !matches!(self.at(cell), Floor::Press(_))
    }

    /// The level symbol of the floor of `cell`, with no wall on it.
    pub(super) fn symbol(&self, cell: Cell) -> char {
        let symbol = self.0.as_ref().map(|floors| floors[cell].1);
        symbol.filter(|&symbol| symbol != HEDGE).unwrap_or(FLOOR)
    }
}

/// Each symbol of a warp hole, with its cells in reading order. They pair up in
/// that order, so the last of an odd number leads nowhere.
fn holes(symbols: &Grid<char>) -> impl Iterator<Item = (char, Vec<Cell>)> {
    HOLES.chars().map(|hole| {
        (hole, symbols.cells_where(|&symbol| symbol == hole).collect())
    })
}

/// A warning for each warp hole that leads nowhere.
pub(super) fn unpaired_holes(
    symbols: &Grid<char>,
) -> impl Iterator<Item = BoardDiagnostic> {
    holes(symbols).filter_map(|(symbol, holes)| {
        let cell = holes.chunks_exact(2).remainder().first().copied();
        let cause = Cause::UnpairedHole(symbol);
        cell.is_some().then_some(BoardDiagnostic { cause, cell })
    })
}
