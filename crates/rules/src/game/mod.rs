//! The one contract between a game and everything else.

mod certainty;
mod input;
mod pause;
mod report;
mod setup;
mod state;
mod status;
mod version;

use serde::Serialize;

pub use certainty::Certainty;
pub use input::{Button, Input};
pub use pause::{Pause, PauseKind};
pub use report::Report;
pub(crate) use report::{Sighting, Survey};
pub use setup::{NoSuchStage, Setup};
pub use state::{Restorable, SavedState, StateError};
pub use status::{Outcome, Record, Status};
pub use version::RulesVersion;

use crate::generate::Generator;
use crate::level::{Draft, Legend};
use crate::{Checksum, OptionKey};

/// An empty list with enough capacity for a typical board, so that no tick has
/// to allocate.
pub(crate) fn preallocated<T>() -> Vec<T> {
    Vec::with_capacity(128)
}

/// Keeps [`Game`] and [`Imagine`] to this crate's own types.
pub(crate) mod sealed {
    /// A trait that is public, but cannot be named outside this crate.
    pub trait Sealed {}
}

/// One mode of one game, as a state that moves on a tick at a time.
///
/// A clone is a saved game: given the same inputs as the original, it goes
/// through the same states.
///
/// States and their parts implement `Serialize`, but that form may change with
/// any release. Their `Deserialize` is only for this project's crates: it
/// checks no rule, and a later release may remove it. To store a game, use a
/// [`Replay`](crate::replay::Replay). To read one as JSON, use a [`Report`].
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
    /// What makes new levels for the mode.
    const GENERATOR: &'static Generator;
    /// The options that the mode accepts. It ignores any others.
    const OPTIONS: &'static [OptionKey] = &[];

    /// Something that happened in a tick, for a sound or a visual effect.
    type Event;

    /// What a player can see of it, which is all that a bot is shown.
    type Sight: Imagine;

    /// Starts a game.
    ///
    /// # Errors
    /// If the setup asks for a stage that the game, or its level, lacks.
    fn new(setup: &Setup) -> Result<Self, NoSuchStage>;

    /// A copy of the built-in level with this `number`, counted from 1, or
    /// `None` if there are fewer. Where a board is laid out at random, the copy
    /// is one such layout.
    #[doc(hidden)]
    fn built_in_level(number: u32) -> Option<Draft>;

    /// Plays one tick, with one input for each player. A player without one
    /// does nothing, and a game that has ended stays as it is.
    fn step(&mut self, inputs: &[Input]);

    /// The number of players.
    fn players(&self) -> usize {
        1
    }

    /// What happened in the last step, in order.
    fn events(&self) -> &[Self::Event];

    /// The tick, the outcome, the score, the lives and the stage.
    fn status(&self) -> Status;

    /// What a player sees now. It leaves out future random choices, the
    /// enemies' plans, and what the walls hide.
    fn sight(&self) -> Self::Sight;

    /// What a player sees, given his number from 0. It differs from
    /// [`Game::sight`] only in a multiplayer game.
    fn sight_of(&self, _player: usize) -> Self::Sight {
        self.sight()
    }

    /// The game's entry for a table of scores, if it ended now.
    fn record(&self) -> Record {
        let Status { score, stage, .. } = self.status();
        Record { score, stage, ticks: None }
    }

    /// The checksum of the whole state.
    fn checksum(&self) -> Checksum;

    /// About how many bytes a clone of it takes. Data that all clones share,
    /// such as the maze, is not counted.
    #[doc(hidden)]
    fn clone_size(&self) -> usize;

    /// The actors and the board, as the fields of a [`Report`].
    fn survey(&self) -> impl Serialize;
}

/// A sight that can predict the result of the player's own input.
pub trait Imagine: Clone + sealed::Sealed {
    /// Advances one tick, as far as the player's `input` decides it. Enemies
    /// stay where they were last seen, and nobody dies.
    fn imagine(&mut self, input: Input);
}
