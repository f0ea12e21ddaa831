//! A cell of the board, and the four directions out of it.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

use crate::checksum::{hash_fields, hash_variants};

/// A square of the board, counted from 0 at the top left.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize,
)]
pub struct Cell {
    /// The column.
    pub x: i32,
    /// The row.
    pub y: i32,
}

hash_fields! { Cell: x, y; }

impl Cell {
    /// The cell in column `x` and row `y`.
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    /// The Manhattan distance to `other`, ignoring walls and tunnels.
    pub const fn distance(self, other: Self) -> i32 {
        (self.x - other.x).abs() + (self.y - other.y).abs()
    }

    /// The vertical step and the horizontal step towards `target`. Each is
    /// `None` if there is no distance on that axis.
    pub fn steps_towards(self, target: Self) -> [Option<Direction>; 2] {
        let step = |order, less, more| match order {
            Ordering::Less => Some(less),
            Ordering::Equal => None,
            Ordering::Greater => Some(more),
        };
        [
            step(target.y.cmp(&self.y), Direction::Up, Direction::Down),
            step(target.x.cmp(&self.x), Direction::Left, Direction::Right),
        ]
    }
}

/// One of the four ways to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Direction {
    /// Towards row 0.
    Up,
    /// Towards column 0.
    Left,
    /// Away from row 0.
    Down,
    /// Away from column 0.
    Right,
}

hash_variants! { Direction: Up = 0, Left = 1, Down = 2, Right = 3 }

impl Direction {
    /// All four directions, in the order that breaks ties.
    pub const ALL: [Self; 4] = [Self::Up, Self::Left, Self::Down, Self::Right];

    /// The way back.
    #[must_use]
    pub const fn opposite(self) -> Self {
        Self::ALL[(self as usize + 2) % 4]
    }

    /// Whether it is up or down.
    pub const fn is_vertical(self) -> bool {
        matches!(self, Self::Up | Self::Down)
    }

    /// What one step adds to a column and to a row.
    pub const fn vector(self) -> (i32, i32) {
        match self {
            Self::Up => (0, -1),
            Self::Left => (-1, 0),
            Self::Down => (0, 1),
            Self::Right => (1, 0),
        }
    }
}
