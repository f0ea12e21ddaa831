//! One of the bot's games, and what counts as its end.

use laberinto_rules::Outcome;
use laberinto_rules::bomberman::battle::Battle;
use laberinto_rules::tomjerry::Chase;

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
        let status = session.status();
        let battle = session.game().downcast_ref::<Battle>();
        let round = battle.and_then(Battle::ended_round);
        let won = |player| round.is_some_and(|round| round.is_winner(player));
        let players = battle.map_or(0, |_| session.seats().len());
        // In Tom & Jerry, the score raises the stage long before the end.
        let is_past_stage = status.stage > session.setup().stage
            && !session.game().is::<Chase>();
        let ending = match status.outcome {
            _ if (0..players).any(won) => Ending::Won,
            _ if round.is_some() => Ending::Lost,
            _ if is_past_stage => Ending::Won,
            Outcome::Won => Ending::Won,
            Outcome::Lost => Ending::Lost,
            Outcome::Playing if status.tick >= tick_limit => Ending::GivenUp,
            Outcome::Playing => return None,
        };
        Some(Self {
            seed: session.setup().seed,
            ticks: status.tick,
            ending,
            winners: (0..players).map(won).collect(),
            needed_closing_walls: round.is_some_and(|it| it.is_closing()),
        })
    }
}
