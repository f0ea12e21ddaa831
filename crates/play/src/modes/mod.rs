//! What each mode adds to its rules in order to be played: its bot, its
//! pauses, and what counts as winning one of its levels.

mod adventure;
mod battle;
mod pacman;
mod story;
mod tomjerry;
mod trial;

use laberinto_bots::{Bot, Strength};
use laberinto_rules::{Game, Input, Outcome};

use crate::pauses::{Pauses, Wait};
pub(crate) use trial::{RoundResult, TrialRules};

/// A game that a session can hold.
pub(crate) trait Playable: Game + Send + Sync + 'static {
    /// The game's own bot.
    type Bot: Bot<Game = Self> + Clone + Default + Send + Sync;

    /// The pauses before each life or round.
    const OPENING: &[Wait];

    /// More players may join a game in progress, until there are this many.
    const JOIN_LIMIT: usize = 0;

    /// Whether it is for several players, who may be at different machines.
    const IS_MULTIPLAYER: bool = false;

    /// How bots try to win one of its levels.
    const TRIAL: &TrialRules = &TrialRules::USUAL;

    /// Plays a tick whose `inputs` are only guesses. In a multiplayer mode,
    /// no player dies in it and no round ends.
    fn predict(&mut self, inputs: &[Input]) {
        self.step(inputs);
    }

    /// Adds the pauses that the events of the last step call for.
    fn add_pauses(&self, pauses: &mut Pauses);

    /// A bot of `strength`, in a game whose bots have several.
    fn bot(_strength: Strength) -> Self::Bot {
        Self::Bot::default()
    }

    /// Whether `player` can only watch until the others finish the round.
    fn is_out(&self, _player: usize) -> bool {
        false
    }

    /// How a trial that began on `first_stage` stands. It is won when that
    /// stage is cleared, even if the game goes on.
    fn trial_outcome(&self, first_stage: u32) -> Outcome {
        let status = self.status();
        if status.stage > first_stage { Outcome::Won } else { status.outcome }
    }

    /// The result of the last round that ended, if the players are rivals.
    fn round_result(&self) -> RoundResult {
        RoundResult::default()
    }

    /// Adds the pauses that `end` a life or a round and, if the game goes on,
    /// those that open the next.
    fn end_round_with(&self, end: &[Wait], pauses: &mut Pauses) {
        pauses.add(end);
        if self.status().outcome == Outcome::Playing {
            pauses.add(Self::OPENING);
        }
    }
}
