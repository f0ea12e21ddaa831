//! Why an environment cannot do what it was asked.

use crate::reward::RewardError;
use crate::scenario::ScenarioError;

/// What went wrong. Its text is the message of a Python exception.
#[derive(Clone, Debug, thiserror::Error)]
pub enum EnvironmentError {
    /// A game cannot start.
    #[error(transparent)]
    Scenario(#[from] ScenarioError),
    /// The weights of the reward are not valid.
    #[error(transparent)]
    Reward(#[from] RewardError),
    /// A bot was given a seat that the game does not have.
    #[error("there is no seat {seat} for a bot: the last is {}", .players - 1)]
    NoSuchSeat {
        /// The seat that was asked for.
        seat: usize,
        /// How many seats there are.
        players: usize,
    },
    /// Bots have every seat.
    #[error("bots have every seat, so none is left for an agent")]
    NoAgent,
    /// The first episode has not begun.
    #[error("no episode has begun: call reset() first")]
    NotStarted,
    /// The episode is over, and nothing resets it automatically.
    #[error("the episode is over: call reset() before the next step()")]
    Over,
    /// No episode came before the current one.
    #[error("there is no previous episode yet")]
    NoPrevious,
    /// A saved episode does not lead to the state in which it was saved.
    #[error(
        "the saved episode now plays differently: it was saved by a release \
         of laberinto whose bots choose other moves, so load it with that one"
    )]
    PlaysDifferently,
    /// The system cannot start the threads of a batch.
    #[error("cannot start the threads: {0}")]
    Threads(String),
}
