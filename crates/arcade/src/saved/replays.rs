//! The replays that are saved automatically: the last game of each mode, and
//! every game in a Top 10.

use std::collections::BTreeMap;
use std::io;
use std::sync::{Arc, Mutex};

use laberinto_rules::replay::{Replay, ReplayError};

use super::writer::{Job, lock};
use super::{Storage, StorageError};
use crate::catalogue::{Mode, Title};

/// A saved replay, identified by the name of its file.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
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

    /// Deletes its file. The storage must be locked.
    pub(super) fn remove(&self, storage: &dyn Storage) -> io::Result<()> {
        storage.remove(&self.0)
    }

    /// Reads its file, if there is one.
    fn read(
        &self,
        storage: &dyn Storage,
    ) -> Result<Option<Vec<u8>>, StorageError> {
        storage
            .read(&self.0)
            .map_err(|error| StorageError::Unreadable(self.0.clone(), error))
    }

    /// Writes `replay` to its file, unless that file is from a newer release.
    fn write(
        &self,
        storage: io::Result<&dyn Storage>,
        replay: &Replay,
    ) -> Result<(), StorageError> {
        let unsaved = |error| StorageError::Unsaved(self.0.clone(), error);
        let storage = storage.map_err(unsaved)?;
        if self
            .read(storage)?
            .is_some_and(|old| Replay::read(&old) == Err(ReplayError::Newer))
        {
            return Err(StorageError::Newer(self.0.clone()));
        }
        storage.write(&self.0, &replay.to_bytes()).map_err(unsaved)
    }
}

/// The saved replays, and those that are not written yet.
#[derive(Default)]
pub(crate) struct Replays {
    /// The newest unwritten replay for each file. The jobs share it.
    unsaved: Arc<Mutex<BTreeMap<SavedReplay, Arc<Replay>>>>,
}

impl Replays {
    /// The bytes of the replay in `file`, or of the one that is on its way
    /// there.
    pub(crate) fn read(
        &self,
        file: &SavedReplay,
        storage: &dyn Storage,
    ) -> Result<Option<Vec<u8>>, StorageError> {
        let unsaved = lock(&self.unsaved).get(file).cloned();
        match unsaved {
            Some(replay) => Ok(Some(replay.to_bytes())),
            None => file.read(storage),
        }
    }

    /// Returns the job that writes `replay` to `file`.
    pub(crate) fn write(&self, file: SavedReplay, replay: Replay) -> Job {
        lock(&self.unsaved).insert(file.clone(), Arc::new(replay));
        self.job(file)
    }

    /// A job for each replay that is not written yet.
    pub(crate) fn retry(&self) -> Vec<Job> {
        let unsaved = lock(&self.unsaved);
        unsaved.keys().map(|file| self.job(file.clone())).collect()
    }

    /// A job that writes whatever is unsaved for `file` when it runs.
    fn job(&self, file: SavedReplay) -> Job {
        let unsaved = self.unsaved.clone();
        Box::new(move |storage, errors| {
            let Some(replay) = lock(&unsaved).get(&file).cloned() else {
                return;
            };
            match file.write(storage, &replay) {
                Ok(()) => lock(&unsaved)
                    .retain(|_, other| !Arc::ptr_eq(other, &replay)),
                Err(error) => errors.push(error),
            }
        })
    }
}
