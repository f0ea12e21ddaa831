//! What can happen in a tick of the arcade mode.

use super::Fruit;
use crate::board::Cell;
use crate::pacman::Food;

/// Something that happened in a tick. A `ghost` is an index into
/// [`Round::ghosts`](super::Round::ghosts).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// Pac-Man ate a dot.
    Ate {
        /// Where it lay.
        cell: Cell,
        /// The kind of dot.
        food: Food,
    },
    /// Pac-Man came out of the far end of a tunnel.
    Tunnelled,
    /// Fruit appeared.
    FruitAppeared,
    /// Pac-Man ate the fruit.
    FruitEaten {
        /// The kind of fruit.
        fruit: Fruit,
    },
    /// Pac-Man ate a blue ghost.
    GhostEaten {
        /// The index of the ghost.
        ghost: usize,
        /// What it scored.
        points: u32,
    },
    /// A pair of eyes became a ghost again.
    Revived {
        /// The index of the ghost.
        ghost: usize,
    },
    /// Blinky has sped up.
    Elroy,
    /// The score has earned a life.
    ExtraLife,
    /// A ghost took a life. [`ended_round`](super::Arcade::ended_round) shows
    /// how.
    Caught,
    /// The last dot was eaten, and the next level has begun.
    Cleared {
        /// The number of the level that is over.
        level: u32,
    },
}
