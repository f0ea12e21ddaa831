//! One saved file, and the care that keeps it from being lost.
//!
//! A change is never made to what was read earlier. It is made, under the
//! storage's lock, to what the file holds at that moment, so two copies of the
//! program keep each other's changes. The game does not wait for that: it sees
//! the change at once, and a [`Job`] saves it later.

use std::io;
use std::sync::{Arc, Mutex};

use laberinto_rules::level::{MixedBytes, decode};
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::writer::{Job, lock};
use super::{SavedReplay, Storage, StorageError, salvage};

/// The contents of one saved file.
pub(crate) trait Document:
    Default + Serialize + DeserializeOwned + Send + 'static
{
    /// The file's name, without `.json`.
    const NAME: &'static str;
    /// The format that this release writes, and the newest that it reads.
    const VERSION: u64;

    /// Recovers what can still be read from a damaged file's `text`.
    fn salvage(text: &str) -> Self;

    /// The replays that it refers to. A replay is deleted once the saved
    /// document no longer refers to it.
    fn replays(&self) -> Vec<SavedReplay> {
        Vec::new()
    }

    /// The file's name, with its extension.
    fn file_name() -> String {
        format!("{}.json", Self::NAME)
    }
}

/// A change to a document.
struct Change<D> {
    /// If it is set, a later change with the same key makes this one needless.
    key: Option<u32>,
    /// Makes the change. It may be called several times, each time on a newly
    /// read document.
    apply: Box<dyn Fn(&mut D) + Send + Sync>,
}

/// A document, and the changes to it that are not saved yet.
#[derive(Default)]
pub(crate) struct File<D> {
    /// What was last read, with the unsaved changes made to it.
    document: D,
    /// The state that this file shares with its jobs.
    shared: Arc<Mutex<Shared<D>>>,
}

/// The part of a [`File`] that the saving thread uses too.
#[derive(Default)]
struct Shared<D> {
    /// The unsaved changes, oldest first. Every save retries them.
    unsaved: Vec<Arc<Change<D>>>,
    /// What the last save wrote, until the [`File`] takes it.
    written: Option<D>,
    /// Whether the last save failed.
    has_failed: bool,
}

/// A document with its format's version in front.
#[derive(Serialize)]
struct Versioned<'a, D> {
    /// The value of [`Document::VERSION`].
    version: u64,
    /// The rest of the file.
    #[serde(flatten)]
    document: &'a D,
}

/// A file as it was found in the storage.
struct Found<D> {
    /// As much of the document as could be read.
    document: D,
    /// The file's bytes, or `None` if there is no file yet.
    bytes: Option<Vec<u8>>,
    is_damaged: bool,
}

impl<D: Document> File<D> {
    /// The current document.
    pub(crate) fn get(&self) -> &D {
        &self.document
    }

    /// Consumes the file and returns its document.
    pub(super) fn into_document(self) -> D {
        self.document
    }

    /// Whether the last attempt to save the file failed.
    pub(crate) fn has_failed(&self) -> bool {
        lock(&self.shared).has_failed
    }

    /// Reads the file again. Returns a job that saves it, if it is damaged or
    /// lacks a change.
    pub(crate) fn refresh(
        &mut self,
        storage: &dyn Storage,
    ) -> Result<Option<Job>, StorageError> {
        self.update();
        // A save may end at any moment. If the changes were taken after the
        // read, one could be missing from both the file and the list.
        let unsaved = lock(&self.shared).unsaved.clone();
        let found = read::<D>(storage)?;
        self.document = changed(found.document, &unsaved);
        Ok(if found.is_damaged { Some(self.job()) } else { self.retry() })
    }

    /// Applies a change, and returns the job that saves it. If the job fails,
    /// the change stays in memory, and the next job tries again.
    pub(crate) fn change(
        &mut self,
        change: impl Fn(&mut D) + Send + Sync + 'static,
    ) -> Job {
        self.push(Change { key: None, apply: Box::new(change) })
    }

    /// Like [`File::change`], but it also drops any unsaved change with the
    /// same `key`. So large changes do not pile up while saving fails.
    pub(crate) fn change_latest(
        &mut self,
        key: u32,
        change: impl Fn(&mut D) + Send + Sync + 'static,
    ) -> Job {
        lock(&self.shared).unsaved.retain(|old| old.key != Some(key));
        self.push(Change { key: Some(key), apply: Box::new(change) })
    }

    /// A job that saves the unsaved changes, if there are any.
    pub(crate) fn retry(&self) -> Option<Job> {
        let has_unsaved = !lock(&self.shared).unsaved.is_empty();
        has_unsaved.then(|| self.job())
    }

    /// Takes what the last save wrote, which includes the changes made by other
    /// copies of the program.
    pub(crate) fn update(&mut self) {
        let mut shared = lock(&self.shared);
        if let Some(written) = shared.written.take() {
            self.document = changed(written, &shared.unsaved);
        }
    }

    /// Applies `change`, and adds it to the unsaved ones.
    fn push(&mut self, change: Change<D>) -> Job {
        (change.apply)(&mut self.document);
        lock(&self.shared).unsaved.push(Arc::new(change));
        self.job()
    }

    /// A job that saves whatever is unsaved at the time that it runs.
    fn job(&self) -> Job {
        let shared = self.shared.clone();
        Box::new(move |storage, errors| {
            let unsaved = lock(&shared).unsaved.clone();
            let result = storage
                .map_err(|error| StorageError::Unsaved(D::file_name(), error))
                .and_then(|storage| save(storage, &unsaved, errors));
            let mut shared = lock(&shared);
            shared.has_failed = result.is_err();
            match result {
                Ok(written) => {
                    shared.written = Some(written);
                    shared.unsaved.retain(|change| {
                        !unsaved.iter().any(|saved| Arc::ptr_eq(saved, change))
                    });
                }
                Err(error) => errors.push(error),
            }
        })
    }
}

/// `document` with each of `changes` made to it.
fn changed<D>(mut document: D, changes: &[Arc<Change<D>>]) -> D {
    changes.iter().for_each(|change| (change.apply)(&mut document));
    document
}

/// Reads the file, sets it aside if it is damaged, and writes it with
/// `changes`. It stops at the first step that fails, so it never overwrites
/// data that it has not backed up. Returns what the file now holds.
fn save<D: Document>(
    storage: &dyn Storage,
    changes: &[Arc<Change<D>>],
    errors: &mut Vec<StorageError>,
) -> Result<D, StorageError> {
    let unsaved = |error| StorageError::Unsaved(D::file_name(), error);
    let Found { document, bytes, is_damaged } = read::<D>(storage)?;
    if let Some(damaged) = bytes.as_ref().filter(|_| is_damaged) {
        let backup = set_aside::<D>(storage, damaged).map_err(unsaved)?;
        errors.push(StorageError::SetAside(backup));
    }
    let old_replays = document.replays();
    let document = changed(document, changes);
    let versioned = Versioned { version: D::VERSION, document: &document };
    let mut text = serde_json::to_vec_pretty(&versioned)
        .map_err(|error| unsaved(error.into()))?;
    text.push(b'\n');
    // A browser has no lock, so there a needless write could undo the last
    // change of another tab.
    if bytes.as_ref() != Some(&text) {
        storage.write(&D::file_name(), &text).map_err(unsaved)?;
    }
    let replays = document.replays();
    for unused in old_replays.iter().filter(|old| !replays.contains(old)) {
        // A file that cannot be removed only wastes space.
        let _ = unused.remove(storage);
    }
    Ok(document)
}

/// Reads the file, unless its format is newer than this release's.
fn read<D: Document>(storage: &dyn Storage) -> Result<Found<D>, StorageError> {
    let bytes = storage
        .read(&D::file_name())
        .map_err(|error| StorageError::Unreadable(D::file_name(), error))?;
    let (document, is_intact) = match &bytes {
        Some(bytes) => {
            parse(bytes).ok_or(StorageError::Newer(D::file_name()))?
        }
        None => (D::default(), true),
    };
    Ok(Found { document, bytes, is_damaged: !is_intact })
}

/// Backs up `damaged` without overwriting a different backup, and returns the
/// backup's name.
fn set_aside<D: Document>(
    storage: &dyn Storage,
    damaged: &[u8],
) -> io::Result<String> {
    let mut number = 0;
    loop {
        number += 1;
        let name = format!("{}.damaged-{number}.json", D::NAME);
        if storage.read(&name)?.is_none_or(|kept| kept == damaged) {
            return storage.write(&name, damaged).map(|()| name);
        }
    }
}

/// The document in `bytes` and whether it was undamaged, or `None` if its
/// format is newer.
fn parse<D: Document>(bytes: &[u8]) -> Option<(D, bool)> {
    let (text, is_malformed) = decode(bytes, MixedBytes::AreDamage);
    let version: u64 = salvage::field(&text, "version").unwrap_or(0);
    match serde_json::from_str(&text) {
        _ if version > D::VERSION => None,
        Ok(document) if version > 0 => Some((document, !is_malformed)),
        _ => Some((D::salvage(&text), false)),
    }
}

#[cfg(test)]
mod tests;
