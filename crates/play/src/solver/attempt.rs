//! One of the bot's games, and how it ended.

use laberinto_rules::Outcome;

use crate::modes::RoundResult;
use crate::session::Session;

/// A game that the bot has played to its end.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Attempt {
    /// The seed that it was played with.
    pub seed: u64,
    /// How long it lasted.
    pub ticks: u32,
    /// How it ended.
    pub ending: Ending,
    /// In a battle, whether each bomber won. They are in the reading order of
    /// their starts. It is empty in any other mode.
    pub winners: Vec<bool>,
    /// In a battle, whether the walls had begun to close in.
    pub needed_closing_walls: bool,
}

/// How one of the bot's games ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// The level was cleared, or somebody won the round of a battle.
    Won,
    /// No life was left, or the round of a battle was a draw.
    Lost,
    /// It was still going on at the limit of ticks.
    GivenUp,
}

impl Attempt {
    /// The game in `session`, if it has ended or has reached `tick_limit`.
    pub fn of(session: &Session, tick_limit: u32) -> Option<Self> {
        let (engine, ticks) = (session.engine(), session.status().tick);
        let ending = match engine.trial_outcome(session.setup().stage) {
            Outcome::Won => Ending::Won,
            Outcome::Lost => Ending::Lost,
            Outcome::Playing if ticks >= tick_limit => Ending::GivenUp,
            Outcome::Playing => return None,
        };
        let RoundResult { winners, needed_closing_walls } =
            engine.round_result();
        Some(Self {
            seed: session.setup().seed,
            ticks,
            ending,
            winners,
            needed_closing_walls,
        })
    }
}
