//! The replays that are saved automatically: the last game of each mode, and
//! every game in a Top 10.

use std::io;

use laberinto_rules::replay::{Replay, ReplayError};

use super::{Storage, StorageError};
use crate::catalogue::{Mode, Title};

/// A saved replay, identified by the name of its file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct SavedReplay(String);

impl SavedReplay {
    /// The last game of `mode` of `title`.
    pub(crate) fn last(title: &Title, mode: &Mode) -> Self {
        Self(format!("replays/last-{}-{}.replay", title.name(), mode.name()))
    }

    /// The game of the Top 10 entry with this `id`.
    pub(crate) fn ranked(id: u32) -> Self {
        Self(format!("replays/top-{id}.replay"))
    }

    /// Reads its file, if there is one.
    pub(crate) fn read(
        &self,
        storage: &dyn Storage,
    ) -> Result<Option<Vec<u8>>, StorageError> {
        storage
            .read(&self.0)
            .map_err(|error| StorageError::Unreadable(self.0.clone(), error))
    }

    /// Writes `replay` to its file, unless that file is from a newer release.
    pub(crate) fn write(
        &self,
        storage: &dyn Storage,
        replay: &Replay,
    ) -> Result<(), StorageError> {
        let unsaved = |error| StorageError::Unsaved(self.0.clone(), error);
        let _lock = storage.lock().map_err(unsaved)?;
        if self
            .read(storage)?
            .is_some_and(|old| Replay::read(&old) == Err(ReplayError::Newer))
        {
            return Err(StorageError::Newer(self.0.clone()));
        }
        storage.write(&self.0, &replay.to_bytes()).map_err(unsaved)
    }

    /// Deletes its file.
    pub(crate) fn remove(&self, storage: &dyn Storage) -> io::Result<()> {
        let _lock = storage.lock()?;
        storage.remove(&self.0)
    }
}
