//! What each mode adds to its rules in order to be played: its bot, and its
//! pauses.

mod adventure;
mod bomberman;
mod pacman;
mod tomjerry;

use laberinto_bots::{Bot, Strength};
use laberinto_rules::{Game, Input, Outcome};

use crate::pauses::{Pauses, Wait};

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

    /// Adds the pauses that `end` a life or a round and, if the game goes on,
    /// those that open the next.
    fn end_round_with(&self, end: &[Wait], pauses: &mut Pauses) {
        pauses.add(end);
        if self.status().outcome == Outcome::Playing {
            pauses.add(Self::OPENING);
        }
    }
}
