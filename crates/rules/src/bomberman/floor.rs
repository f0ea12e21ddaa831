//! Floors that act on whatever is on them.

use std::sync::Arc;

use crate::board::Direction::{Down, Left, Right, Up};
use crate::board::{Cell, Direction, Grid, Speed};
use crate::level::FLOOR;

/// How fast a conveyor carries a bomber or a bomb.
pub(super) const CONVEYOR_SPEED: Speed = Speed::tenths(20);
/// The level symbols of the warp holes. Two of the same symbol are a pair.
const HOLES: &str = "@&$?";
/// The level symbols of the other floors that act.
const SYMBOLS: [(char, Floor); 9] = [
    (':', Floor::Ice),
    ('^', Floor::Conveyor(Up)),
    ('<', Floor::Conveyor(Left)),
    ('V', Floor::Conveyor(Down)),
    ('>', Floor::Conveyor(Right)),
    ('A', Floor::Arrow(Up)),
    ('(', Floor::Arrow(Left)),
    ('Y', Floor::Arrow(Down)),
    (')', Floor::Arrow(Right)),
];

/// What a cell's floor does. No blast changes it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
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
}

/// The floor of each cell, with its level symbol. Clones share it, and a board
/// of plain floor stores nothing.
#[derive(Clone, Debug)]
pub(super) struct Floors(Option<Arc<Grid<(Floor, char)>>>);

impl Floors {
    /// The floors that a level's `symbols` draw.
    pub(super) fn new(symbols: &Grid<char>) -> Self {
        let floor = |symbol: char| {
            SYMBOLS.iter().find(|row| row.0 == symbol).map(|row| row.1)
        };
        let acts =
            |&symbol: &char| floor(symbol).is_some() || HOLES.contains(symbol);
        if symbols.cells_where(acts).next().is_none() {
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

    /// The level symbol of the floor of `cell`.
    pub(super) fn symbol(&self, cell: Cell) -> char {
        self.0.as_ref().map_or(FLOOR, |floors| floors[cell].1)
    }
}

/// Each symbol of a warp hole, with its cells in reading order. They pair up in
/// that order, so the last of an odd number leads nowhere.
pub(super) fn holes(
    symbols: &Grid<char>,
) -> impl Iterator<Item = (char, Vec<Cell>)> {
    HOLES.chars().map(|hole| {
        (hole, symbols.cells_where(|&symbol| symbol == hole).collect())
    })
}
