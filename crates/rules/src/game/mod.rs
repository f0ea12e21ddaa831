//! The one contract between a game and everything else.

mod input;
mod pause;
mod report;
mod setup;
mod status;
mod version;

use serde::Serialize;

pub use input::{Button, Input};
pub use pause::{Pause, PauseKind};
pub use report::Report;
pub(crate) use report::{Sighting, Survey};
pub use setup::{NoSuchStage, Setup};
pub use status::{Outcome, Record, Status};
pub use version::RulesVersion;

use crate::Checksum;
use crate::level::Legend;

/// The most players that any game has.
pub const MOST_PLAYERS: usize = 4;

/// An empty list with room for all that a usual board puts in one, so that no
/// tick has to allocate.
pub(crate) fn preallocated<T>() -> Vec<T> {
    Vec::with_capacity(128)
}

/// Keeps [`Game`] and [`Imagine`] to this crate's own types.
pub(crate) mod sealed {
    /// Public, but with no path to it from outside.
    pub trait Sealed {}
}

/// One mode of one game, as a state that moves on a tick at a time.
///
/// A clone is a saved game: given the same inputs as the original, it goes
/// through the same states.
///
/// States implement `Serialize`, but that form may change with any release.
/// Rely on a [`Report`](crate::Report) instead.
///
/// Every tick is one in which the player has control. Cards, "ready" pauses
/// and death animations belong to whoever shows the game, so a step that
/// costs a life leaves the game already restarted.
///
/// Only this crate implements it, so a later release may add to it.
pub trait Game: Clone + sealed::Sealed {
    /// The game's name on the command line and in JSON.
    const NAME: &'static str;
    /// The mode's name on the command line and in JSON.
    const MODE: &'static str;
    /// What the game's level files may hold.
    const LEGEND: &'static Legend;

    /// Something that happened in a tick, to be made a sound or a spark of.
    type Event;

    /// What a player can see of it, which is all that a bot is shown.
    type Sight: Imagine;

    /// Starts a game.
    ///
    /// # Errors
    /// If the setup asks for a stage that the game, or its level, lacks.
    fn new(setup: &Setup) -> Result<Self, NoSuchStage>;

    /// Plays one tick, with one input for each player. A player without one
    /// does nothing, and a game that has ended stays as it is.
    fn step(&mut self, inputs: &[Input]);

    /// How many play it.
    fn players(&self) -> usize {
        1
    }

    /// What happened in the last step, in order.
    fn events(&self) -> &[Self::Event];

    /// How the game stands.
    fn status(&self) -> Status;

    /// What a player sees now: nothing of the chance to come, of what enemies
    /// have in mind, or of what walls hide.
    fn sight(&self) -> Self::Sight;

    /// What a player sees, given his number from 0. It differs from
    /// [`Game::sight`] only in a game for several.
    fn sight_of(&self, _player: usize) -> Self::Sight {
        self.sight()
    }

    /// What the game would go into a table of scores with, if it ended now.
    fn record(&self) -> Record {
        let Status { score, stage, .. } = self.status();
        Record { score, stage, ticks: None }
    }

    /// A short stand-in for the whole state.
    fn checksum(&self) -> Checksum;

    /// About how many bytes it takes to keep a clone of it. What the whole game
    /// shares, such as its maze, is not counted.
    fn clone_size(&self) -> usize;

    /// The actors and the board, as the fields of a [`Report`](crate::Report).
    fn survey(&self) -> impl Serialize;
}

/// A player's own idea of what comes next.
pub trait Imagine: Clone + sealed::Sealed {
    /// Moves on a tick as far as the player's `input` decides it. Enemies stay
    /// where they were last seen, and nobody dies.
    fn imagine(&mut self, input: Input);
}
