//! Why a tournament cannot be played.

use std::fmt::Display;
use std::io;
use std::path::PathBuf;

use laberinto_views::{Language, Texts};

use super::plan::{MAX_ENTRANTS, MAX_GAMES, MAX_JOBS};
use crate::text;

/// What is wrong with a plan, or what stopped its games. It is displayed in
/// English.
#[derive(Debug, thiserror::Error)]
#[error("{}", self.describe(Language::English))]
pub enum TournamentError {
    /// The plan has no entrants.
    NoEntrants,
    /// The plan has no seeds.
    NoSeeds,
    /// A seed is listed twice, which would make the intervals too narrow.
    RepeatedSeed {
        /// The seed.
        seed: u64,
    },
    /// An entrant's command is empty.
    NoCommand {
        /// The entrant's name.
        name: String,
    },
    /// The plan has too many entrants.
    TooManyEntrants,
    /// The plan has too many games.
    TooManyGames,
    /// The number of jobs is zero, or too large.
    Jobs,
    /// A limit is zero, so that no agent could play.
    ZeroLimit {
        /// The name of its field.
        limit: &'static str,
    },
    /// A game is not one of this tournament's.
    NoSuchGame {
        /// The game's number.
        number: usize,
    },
    /// A record is given twice, or is not of one of this tournament's games.
    WrongRecord {
        /// The game's number.
        number: usize,
    },
    /// The scenario's generator can draw no level for a seed.
    Level {
        /// The seed.
        seed: u64,
    },
    /// A replay, or the folder for them, cannot be written.
    Replay {
        /// The file or the folder.
        path: PathBuf,
        /// The system's error.
        error: io::Error,
    },
    /// The system gave no thread, or no random numbers.
    System {
        /// The system's explanation.
        reason: String,
    },
    /// The progress callback asked to stop.
    Cancelled,
}

impl TournamentError {
    /// The error for a request that the system has refused.
    pub(super) fn system(reason: impl Display) -> Self {
        Self::System { reason: reason.to_string() }
    }

    /// Says in one line what is wrong.
    pub fn describe(&self, language: Language) -> String {
        let texts = Texts::of_agents(language);
        let say = |part: &str, values: &[(&str, &dyn ToString)]| {
            texts.with(&format!("tournament-error.{part}"), values)
        };
        match self {
            Self::NoEntrants => say("no-entrants", &[]),
            Self::NoSeeds => say("no-seeds", &[]),
            Self::RepeatedSeed { seed } => {
                say("repeated-seed", &[("seed", seed)])
            }
            Self::NoCommand { name } => say("no-command", &[("name", name)]),
            Self::TooManyEntrants => {
                say("too-many-entrants", &[("most", &MAX_ENTRANTS)])
            }
            Self::TooManyGames => {
                say("too-many-games", &[("most", &MAX_GAMES)])
            }
            Self::Jobs => say("jobs", &[("most", &MAX_JOBS)]),
            Self::ZeroLimit { limit } => say("zero-limit", &[("limit", limit)]),
            Self::NoSuchGame { number } => {
                say("no-such-game", &[("number", number)])
            }
            Self::WrongRecord { number } => {
                say("wrong-record", &[("number", number)])
            }
            Self::Level { seed } => say("level", &[("seed", seed)]),
            Self::Replay { path, error } => {
                let path = text::one_line(&path.to_string_lossy());
                say("replay", &[("path", &path), ("reason", error)])
            }
            Self::System { reason } => say("system", &[("reason", reason)]),
            Self::Cancelled => say("cancelled", &[]),
        }
    }
}
