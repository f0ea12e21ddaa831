//! What can happen in a tick of the standard mode.

use super::Food;
use crate::board::Cell;

/// Something that happened in a tick of Pac-Man. A `ghost` is an index into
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
    /// Pac-Man ate a blue ghost.
    GhostEaten {
        /// The index of the ghost that was eaten.
        ghost: usize,
    },
    /// A ghost ran into another, and turned round.
    Bumped {
        /// The index of the ghost. The other ghost has an event of its own.
        ghost: usize,
    },
    /// A pair of eyes became a ghost again.
    Revived {
        /// The index of the ghost that revived.
        ghost: usize,
    },
    /// A ghost took a life.
    /// [`Standard::ended_round`](super::Standard::ended_round) shows how.
    Caught,
    /// The last dot was eaten.
    Won,
}
