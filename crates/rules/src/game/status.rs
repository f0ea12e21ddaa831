//! The status of a game: its score, its lives and its outcome.

use serde::{Deserialize, Serialize};

use crate::checksum::{hash_fields, hash_variants};

/// The numbers that every game keeps.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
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
    /// The status before the first tick.
    pub(crate) fn initial(lives: u32, stage: u32) -> Self {
        Self { tick: 0, outcome: Outcome::Playing, score: 0, lives, stage }
    }

    /// Counts a new tick, unless the game has ended. Returns whether it did.
    pub(crate) fn begin_tick(&mut self) -> bool {
        let playing = self.outcome == Outcome::Playing;
        self.tick = self.tick.saturating_add(playing.into());
        playing
    }

    /// Takes a life, and ends the game if it was the last. Returns whether the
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
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Record {
    /// The score. A higher one ranks first.
    pub score: u32,
    /// The stage or level on which the score was reached.
    pub stage: u32,
    /// How long it took, in a game where the shorter time breaks a tie.
    pub ticks: Option<u32>,
}

hash_fields! { Record: score, stage, ticks; }

/// Whether a game goes on, and how it ended if not. No variant will be added.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
    /// The game goes on.
    Playing,
    /// The player has won.
    Won,
    /// The player has lost, for example because no life is left.
    Lost,
}

hash_variants! { Outcome: Playing = 0, Won = 1, Lost = 2 }
