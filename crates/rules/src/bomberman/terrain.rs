//! What can fill a cell, and who can pass through it.

use serde::{Deserialize, Serialize};

use super::Tile;
use super::floor::HEDGE;
use super::legend::{DOOR, SOFT, STEEL};
use crate::checksum::hash_variants;
use crate::level::{FLOOR, WALL};

/// What a wall is made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Wall {
    /// Falls at the first blast, and may hide something.
    Soft,
    /// Falls at the third blast. The number is the hits that it has taken.
    Steel(u8),
    /// Falls only to a mega bomb, and never if it is in the border.
    Hard,
}

hash_variants! { Wall: Soft = 0, Steel(hits) = 1, Hard = 2 }

impl Wall {
    /// How many explosions it takes to break a steel wall.
    pub const STEEL_STRENGTH: u8 = 3;
}

/// What fills a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Terrain {
    /// Nothing, though a door or a tile may lie there.
    Floor,
    /// A bomb, on floor.
    Bomb,
    /// A standing wall.
    Wall(Wall),
    /// A fallen wall, which blocks everybody until the flame on it is out.
    Burning(Wall),
}

hash_variants! {
    Terrain: Floor = 0, Bomb = 1, Wall(wall) = 2, Burning(wall) = 3
}

impl Terrain {
    /// What a level's `symbol` fills its cell with.
    #[doc(hidden)]
    pub fn from_symbol(symbol: char) -> Self {
        match symbol {
            FLOOR => Self::Floor,
            WALL => Self::Wall(Wall::Hard),
            STEEL => Self::Wall(Wall::Steel(0)),
            SOFT | HEDGE | DOOR => Self::Wall(Wall::Soft),
            _ if Tile::from_symbol(symbol).is_some() => Self::Wall(Wall::Soft),
            _ => Self::Floor,
        }
    }

    /// Whether an enemy may enter. Bombs block them all.
    pub const fn admits_enemy(self, crosses_walls: bool) -> bool {
        match self {
            Self::Floor => true,
            Self::Wall(Wall::Soft | Wall::Steel(_)) => crosses_walls,
            Self::Wall(Wall::Hard) | Self::Bomb | Self::Burning(_) => false,
        }
    }

    /// Whether the player may enter.
    pub const fn admits_player(self, wallpass: bool) -> bool {
        self.admits_enemy(wallpass) || wallpass && matches!(self, Self::Bomb)
    }
}
