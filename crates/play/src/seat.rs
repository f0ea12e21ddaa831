//! Who steers each player of a game.

use laberinto_bots::Strength;

/// Who steers one player. Any player may have any kind of seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Seat {
    /// A person at this machine. The session's owner gives the inputs.
    Local,
    /// A person at another machine. The session's owner gives the inputs.
    Remote,
    /// The game's own bot. Only the bots of a battle differ by their strength.
    Bot(Strength),
}

impl Seat {
    /// Whether a person sits in it, here or elsewhere.
    pub const fn is_person(self) -> bool {
        !matches!(self, Self::Bot(_))
    }
}
