//! The one contract between a game and everything else.

use serde::Serialize;

use crate::checksum::{hash_fields, hash_variants};
use crate::level::{Legend, Level};
use crate::{Checksum, Input};

/// The most players that any game has.
pub const MOST_PLAYERS: usize = 4;

/// An empty list with room for all that a usual board puts in one, so that no
/// tick has to allocate.
pub(crate) fn roomy<T>() -> Vec<T> {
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

    /// The actors and the board, as the fields of a [`Report`](crate::Report).
    fn survey(&self) -> impl Serialize;
}

/// A player's own idea of what comes next.
pub trait Imagine: Clone + sealed::Sealed {
    /// Moves on a tick as far as the player's `input` decides it. Enemies stay
    /// where they were last seen, and nobody dies.
    fn imagine(&mut self, input: Input);
}

/// Everything that decides how a game starts.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Setup {
    /// Decides all that is left to chance.
    pub seed: u64,
    /// Where to start, counted from 1.
    pub stage: u32,
    /// A board to play in place of the game's own.
    pub level: Option<Level>,
    /// How many take part, in a game for several. None is as many as the board
    /// has starts.
    pub players: Option<usize>,
}

impl Default for Setup {
    /// The game's own board, from the first stage, with seed 0.
    fn default() -> Self {
        Self { seed: 0, stage: 1, level: None, players: None }
    }
}

impl Setup {
    /// The same, with another seed.
    #[must_use]
    pub fn seeded(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// The same, starting at `stage`.
    #[must_use]
    pub fn at_stage(self, stage: u32) -> Self {
        Self { stage, ..self }
    }

    /// The same, on `level`.
    #[must_use]
    pub fn on(self, level: Level) -> Self {
        Self { level: Some(level), ..self }
    }

    /// The same, for this many `players`, or as near as the board allows.
    #[must_use]
    pub fn with_players(self, players: usize) -> Self {
        Self { players: Some(players), ..self }
    }

    /// The stage asked for, if it is one of those from 1 to `last`.
    pub(crate) fn stage_up_to(&self, last: u32) -> Result<u32, NoSuchStage> {
        if (1..=last).contains(&self.stage) {
            Ok(self.stage)
        } else {
            Err(NoSuchStage { asked: self.stage, last })
        }
    }
}

/// A [`Setup`] asked for a stage that is not there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is no stage {asked}: the stages run from 1 to {last}")]
#[non_exhaustive]
pub struct NoSuchStage {
    /// The setup's stage.
    pub asked: u32,
    /// The highest that would do.
    pub last: u32,
}

/// The figures that every game keeps.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Status {
    /// How many ticks have been played.
    pub tick: u32,
    /// Whether the game goes on.
    pub outcome: Outcome,
    /// The points so far.
    pub score: u32,
    /// The lives left, counting the one in use.
    pub lives: u32,
    /// The stage or level, counted from 1.
    pub stage: u32,
}

hash_fields! { Status: tick, outcome, score, lives, stage; }

impl Status {
    /// Before the first tick.
    pub(crate) fn opening(lives: u32, stage: u32) -> Self {
        Self { tick: 0, outcome: Outcome::Playing, score: 0, lives, stage }
    }

    /// Counts a new tick, unless the game has ended. Says whether it did.
    pub(crate) fn begin_tick(&mut self) -> bool {
        let playing = self.outcome == Outcome::Playing;
        self.tick = self.tick.saturating_add(playing.into());
        playing
    }

    /// Takes a life, and ends the game if it was the last. Says whether the
    /// game goes on.
    pub(crate) fn lose_life(&mut self) -> bool {
        self.lives -= 1;
        if self.lives == 0 {
            self.outcome = Outcome::Lost;
        }
        self.lives > 0
    }
}

/// What a game is ranked by.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Record {
    /// The higher wins.
    pub score: u32,
    /// The stage or level that went with it.
    pub stage: u32,
    /// How long it took, in a game where the shorter time settles a tie.
    pub ticks: Option<u32>,
}

hash_fields! { Record: score, stage, ticks; }

/// Whether a game goes on, and how it ended if not. There will be no fourth.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
    /// It goes on.
    Playing,
    /// It ended well.
    Won,
    /// It ended badly, as when no life is left.
    Lost,
}

hash_variants! { Outcome: Playing = 0, Won = 1, Lost = 2 }
