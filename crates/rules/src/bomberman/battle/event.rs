//! What can happen in a tick of a battle.

use crate::board::Cell;
use crate::bomberman;

/// Something that happened in a tick of a battle. Bombers are numbered from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// Something to do with bombs, walls, tiles or tunnels, as in the story.
    Field(bomberman::Event),
    /// A bomber is out of the round.
    Died {
        /// His number.
        bomber: usize,
        /// Whose flame it was, which may be his own. None if a wall crushed
        /// him, or if the flames of several met on him.
        killer: Option<usize>,
    },
    /// The walls began to close in.
    ClosingBegan,
    /// A closing wall filled this cell.
    WallLanded(Cell),
    /// The round is over, and
    /// [`Battle::ended_round`](super::Battle::ended_round) shows how.
    RoundEnded {
        /// The last one alive, or none in a draw. If several of a team are
        /// alive, it is the first of them.
        winner: Option<usize>,
    },
    /// A rider threw a bomb.
    Threw {
        /// His number.
        bomber: usize,
    },
    /// A rider killed a rival, and is in the round again.
    Returned {
        /// His number.
        bomber: usize,
    },
}
