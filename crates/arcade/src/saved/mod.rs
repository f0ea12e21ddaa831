//! The data saved between runs: the Top 10, the options, the progress and
//! the results, the games in progress, the lobbies, replays and levels.
//!
//! All but the levels are JSON files with a format version. They are kept in a
//! [`Storage`] that the host provides. After any storage error, play continues
//! and the player is told.

mod error;
mod file;
mod file_name;
mod games;
mod level_name;
mod lobbies;
mod medals;
mod options;
mod progress;
mod replays;
mod results;
mod salvage;
mod scores;
mod sharing;
mod storage;
mod stored_levels;
mod unsaved;
mod writer;

pub use error::StorageError;
pub(crate) use file::File;
pub(crate) use file_name::FileName;
pub(crate) use games::{Games, SavedGame, is_long};
pub(crate) use laberinto_net::protocol::Name;
pub(crate) use level_name::{one_line, with_name};
pub(crate) use lobbies::{Lobbies, SavedLobby};
pub(crate) use medals::SavedMedals;
pub use options::BoardView;
pub(crate) use options::Options;
pub(crate) use progress::Progress;
pub(crate) use replays::{Replays, SavedReplay};
pub(crate) use results::{Attempt, Best, LevelKey, Results, Streak};
pub(crate) use scores::PLACES;
pub use scores::{Entry, Scores};
pub(crate) use sharing::SharingOptions;
pub use sharing::saved_site;
pub use storage::{Memory, Storage};
pub use stored_levels::{ListedStorage, StoredLevels};
pub(crate) use unsaved::{UnsavedLevel, UnsavedLevels};
pub(crate) use writer::{Job, Writer};
