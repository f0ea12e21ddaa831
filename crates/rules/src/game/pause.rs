//! The pauses between two ticks of play.
//!
//! The rules never pause: the player has control in every tick. But people need
//! time to read a card or to see what killed them. The crate `laberinto-play`
//! decides when to wait and for how long, and `laberinto-views` shows something
//! meanwhile. Neither uses the other, so the words that they share are here.

/// A time in which the game is not stepped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pause {
    /// What it is for.
    pub kind: PauseKind,
    /// How many ticks it lasts, unless it is skipped.
    pub ticks: u32,
    /// How many of those ticks have passed.
    pub age: u32,
}

/// What a [`Pause`] is for. Each game has only some of these.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum PauseKind {
    /// A life or a stage is about to begin.
    Ready,
    /// A countdown shows this number. At 0, play is about to begin.
    Countdown(u32),
    /// The player has eaten an enemy.
    EnemyEaten,
    /// More dangerous enemies have appeared.
    Alarm,
    /// Something has touched the player, or the last losers of a round.
    Hit,
    /// The player dies.
    Dying,
    /// The player has passed a stage, or a round has been decided.
    Cleared,
    /// The board that has been cleared flashes.
    Flash,
    /// The winner of a round is given a cup.
    Award,
    /// The standings of a match are shown.
    Scoreboard,
    /// The whole story or match is over.
    Finale,
    /// The moment that decided a round is shown again, slowly.
    SlowMotion,
}
