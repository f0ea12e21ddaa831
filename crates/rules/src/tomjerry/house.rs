//! The fixed part of the board: walls, the starts, and where the cheese goes.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use crate::board::{Cell, Direction, Grid, Paths, Size};
use crate::checksum::{hash_fields, hash_variants};
use crate::level::{ENEMY_DOOR, Legend, Level, Setting, WALL};

/// Three lives, unless the level says otherwise.
pub(super) const LIVES: Setting = Setting::lives(3);
/// What a Tom & Jerry level may hold.
pub(super) const LEGEND: Legend = Legend::eating(&[LIVES]);
/// A basket within this many steps of Jerry is used only if there is no other.
const TOO_NEAR: u32 = 2;

/// What a cell of the house is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Terrain {
    /// Open to all.
    Floor,
    /// A wall or a piece of furniture.
    Wall,
    /// A cat flap, open only to the Toms.
    Flap,
}

hash_variants! { Terrain: Floor = 0, Wall = 1, Flap = 2 }

impl Terrain {
    /// What a level's `symbol` makes of its cell.
    #[doc(hidden)]
    pub const fn from_symbol(symbol: char) -> Self {
        match symbol {
            WALL => Self::Wall,
            ENEMY_DOOR => Self::Flap,
            _ => Self::Floor,
        }
    }
}

/// The part of a level that never changes during play.
#[derive(Debug, Serialize, Deserialize)]
pub struct House {
    /// What each cell is.
    terrain: Grid<Terrain>,
    /// Where cheese lies at the start of each life.
    pub(super) cheese: Grid<bool>,
    /// How many cells have cheese at the start of each life.
    cheeses: u32,
    /// Where Jerry starts.
    start: Cell,
    /// Where Toms come in.
    baskets: Vec<Cell>,
    /// Whether it is the built-in house, and not from a level file.
    is_own: bool,
}

hash_fields! {
    House: terrain, cheese, cheeses, start, baskets;
    ignored: is_own;
}

/// The level of the built-in house.
pub(super) fn built_in_level() -> Level {
    Level::built_in(include_str!("../../levels/tomjerry/house.lay"), &LEGEND)
}

impl House {
    /// The house that `level` draws, or else the built-in one.
    pub(super) fn new(level: Option<&Level>) -> Self {
        let (is_own, level) =
            (level.is_none(), level.cloned().unwrap_or_else(built_in_level));
        let symbols = level.symbols();
        let cheese = symbols.map(|symbol| matches!(symbol, '.' | 'O'));
        Self {
            terrain: symbols.map(|&symbol| Terrain::from_symbol(symbol)),
            cheeses: cheese.cells_where(|&cheese| cheese).count() as u32,
            cheese,
            start: level.start(),
            baskets: symbols
                .cells_where(|&symbol| LEGEND.enemies.contains(symbol))
                .collect(),
            is_own,
        }
    }

    /// What each cell is.
    pub fn terrain(&self) -> &Grid<Terrain> {
        &self.terrain
    }

    /// Its width and height, in cells.
    pub fn size(&self) -> Size {
        self.terrain.size()
    }

    /// How many cheeses each life starts with.
    pub fn cheeses(&self) -> u32 {
        self.cheeses
    }

    /// Where Jerry starts.
    pub fn start(&self) -> Cell {
        self.start
    }

    /// Where Toms come in.
    pub fn baskets(&self) -> &[Cell] {
        &self.baskets
    }

    /// Whether it is the built-in house, and not from a level file.
    pub fn is_own(&self) -> bool {
        self.is_own
    }

    /// Whether Jerry may enter `cell`.
    pub fn admits_jerry(&self, cell: Cell) -> bool {
        self.terrain[cell] == Terrain::Floor
    }

    /// Whether a Tom may enter `cell`.
    pub fn admits_tom(&self, cell: Cell) -> bool {
        self.terrain[cell] != Terrain::Wall
    }

    /// The cells from `cell` straight on towards `way`, up to a wall, a flap or
    /// the edge of the board.
    pub(super) fn ray(
        &self,
        cell: Cell,
        way: Direction,
    ) -> impl Iterator<Item = Cell> {
        let (right, down) = way.vector();
        let cells = (1..).map(move |far| {
            Cell::new(cell.x + right * far, cell.y + down * far)
        });
        cells
            .take_while(|&cell| self.terrain.get(cell) == Some(&Terrain::Floor))
    }

    /// Whether `other` lies along a clear row or column from `one`.
    pub(super) fn is_in_sight(&self, one: Cell, other: Cell) -> bool {
        match one.steps_towards(other) {
            [None, None] => true,
            [Some(way), None] | [None, Some(way)] => {
                self.ray(one, way).any(|cell| cell == other)
            }
            _ => false,
        }
    }

    /// The baskets that a Tom may enter by, those most steps from `jerry`
    /// first.
    pub(super) fn entrances(&self, jerry: Cell) -> Vec<Cell> {
        let steps =
            Paths::flood(self.size(), [jerry], |cell| self.admits_tom(cell));
        let steps = |cell: Cell| steps[cell].unwrap_or(u32::MAX);
        let mut baskets = self.baskets.clone();
        baskets
            .sort_by_key(|&cell| Reverse((steps(cell), cell.distance(jerry))));
        baskets.truncate(
            baskets.partition_point(|&cell| steps(cell) > TOO_NEAR).max(1),
        );
        baskets
    }
}
