//! Everything that decides how a game starts.

use super::RulesVersion;
use crate::Options;
use crate::level::Level;

/// Everything that decides how a game starts.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Setup {
    /// The seed of every random choice.
    pub seed: u64,
    /// The stage to start at, counted from 1.
    pub stage: u32,
    /// A board to play instead of the built-in one.
    pub level: Option<Level>,
    /// The number of players in a multiplayer game. With `None`, the adventure
    /// has one, and a battle has one for each start on the board, up to
    /// [`MOST_PLAYERS`](crate::MOST_PLAYERS).
    pub players: Option<usize>,
    /// The mode's options. With none, it is played by its usual rules.
    pub options: Options,
    /// The character that each player looks like, counted from 0. No rule
    /// depends on it. The mode chooses for a player who has none.
    #[doc(hidden)]
    pub cast: Vec<u8>,
    /// The version of the rules to play by.
    #[doc(hidden)]
    pub rules: RulesVersion,
}

impl Default for Setup {
    /// The built-in board, from the first stage, with seed 0 and the latest
    /// rules.
    fn default() -> Self {
        Self {
            seed: 0,
            stage: 1,
            level: None,
            players: None,
            options: Options::default(),
            cast: Vec::new(),
            rules: RulesVersion::LATEST,
        }
    }
}

impl Setup {
    /// Returns this setup with another `seed`.
    #[must_use]
    pub fn seeded(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Returns this setup, starting at `stage`.
    #[must_use]
    pub fn at_stage(self, stage: u32) -> Self {
        Self { stage, ..self }
    }

    /// Returns this setup, played on `level`.
    #[must_use]
    pub fn on(self, level: Level) -> Self {
        Self { level: Some(level), ..self }
    }

    /// Returns this setup for this many `players`, or as near to that as the
    /// board allows.
    #[must_use]
    pub fn with_players(self, players: usize) -> Self {
        Self { players: Some(players), ..self }
    }

    /// Returns this setup with other `options`.
    #[must_use]
    pub fn with_options(self, options: Options) -> Self {
        Self { options, ..self }
    }

    /// Returns this setup with another `cast` of characters.
    #[must_use]
    #[doc(hidden)]
    pub fn with_cast(self, cast: Vec<u8>) -> Self {
        Self { cast, ..self }
    }

    /// Returns this setup with another version of the `rules`.
    #[must_use]
    #[doc(hidden)]
    pub fn with_rules(self, rules: RulesVersion) -> Self {
        Self { rules, ..self }
    }

    /// The stage asked for, if it is between 1 and `last`.
    pub(crate) fn stage_up_to(&self, last: u32) -> Result<u32, NoSuchStage> {
        if (1..=last).contains(&self.stage) {
            Ok(self.stage)
        } else {
            Err(NoSuchStage { asked: self.stage, last })
        }
    }
}

/// A [`Setup`] asked for a stage that does not exist.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is no stage {asked}: the stages run from 1 to {last}")]
#[non_exhaustive]
pub struct NoSuchStage {
    /// The stage that the setup asked for.
    pub asked: u32,
    /// The last stage that there is.
    pub last: u32,
}
