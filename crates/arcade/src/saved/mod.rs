//! The data saved between runs: the Top 10, the options, the worlds reached,
//! and replays.
//!
//! Each is a JSON file with a format version, in a [`Storage`] that the host
//! provides. After any storage error, play continues and the player is told.

mod file;
mod name;
mod options;
mod progress;
mod replays;
mod salvage;
mod scores;
mod storage;

pub(crate) use file::File;
pub use file::StorageError;
pub(crate) use name::Name;
pub(crate) use options::Options;
pub(crate) use progress::Progress;
pub(crate) use replays::SavedReplay;
pub(crate) use scores::PLACES;
pub use scores::{Entry, Scores};
pub use storage::{Memory, Storage};
