//! One saved file, and the care that keeps it from being lost.
//!
//! A change is never made to what was read earlier. It is made, under the
//! storage's lock, to what the file holds at that moment, so two copies of the
//! program keep each other's changes.

use std::io;

use laberinto_rules::level::{MixedBytes, decode};
use laberinto_views::Texts;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{Storage, salvage};

/// The contents of one saved file.
pub(crate) trait Document:
    Default + Serialize + DeserializeOwned
{
    /// The file's name, without `.json`.
    const NAME: &'static str;
    /// The format that this release writes, and the newest that it reads.
    const VERSION: u64;

    /// Recovers what can still be read from a damaged file's `text`.
    fn salvage(text: &str) -> Self;
}

/// A problem with a saved file that the player should know about.
#[derive(Debug)]
#[non_exhaustive]
pub enum StorageError {
    /// A file was damaged. What could be read was kept, and a full copy of the
    /// damaged file now has this name.
    SetAside(String),
    /// The file with this name is from a newer release, and is left untouched.
    Newer(String),
    /// The file with this name cannot be read, and is left untouched.
    Unreadable(String, io::Error),
    /// The file with this name could not be written.
    Unsaved(String, io::Error),
}

impl StorageError {
    /// Describes the error in a sentence or two.
    pub fn describe(&self, texts: &Texts) -> String {
        let (name, file, error) = match self {
            Self::SetAside(file) => ("saved.set-aside", file, None),
            Self::Newer(file) => ("saved.newer", file, None),
            Self::Unreadable(file, error) => {
                ("saved.unreadable", file, Some(error))
            }
            Self::Unsaved(file, error) => ("saved.unsaved", file, Some(error)),
        };
        let reason =
            error.map(|error| texts.describe_io(error)).unwrap_or_default();
        texts.with(name, &[("file", file), ("reason", &reason)])
    }
}

/// A change to a document. It may be applied more than once, each time to a
/// newly read copy.
type Change<D> = Box<dyn Fn(&mut D)>;

/// A document, and the changes to it that could not be saved yet.
#[derive(Default)]
pub(crate) struct File<D> {
    /// What was last read, with the unsaved changes made to it.
    document: D,
    /// The unsaved changes, oldest first. Every change and refresh retries
    /// them.
    unsaved: Vec<Change<D>>,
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

impl<D: Document> File<D> {
    /// The current document.
    pub(crate) fn get(&self) -> &D {
        &self.document
    }

    /// Consumes the file and returns its document.
    pub(super) fn into_document(self) -> D {
        self.document
    }

    /// Reads the file again. Saves it if it is damaged, or lacks a change.
    pub(crate) fn refresh(
        &mut self,
        storage: &dyn Storage,
    ) -> Vec<StorageError> {
        match self.load(storage) {
            Ok(None) if self.unsaved.is_empty() => Vec::new(),
            Ok(_) => self.save(storage),
            Err(error) => vec![error],
        }
    }

    /// Applies a change. It is saved if there is no error other than
    /// [`StorageError::SetAside`]. Otherwise it stays in memory, and saving is
    /// retried later.
    pub(crate) fn change(
        &mut self,
        storage: &dyn Storage,
        change: impl Fn(&mut D) + 'static,
    ) -> Vec<StorageError> {
        change(&mut self.document);
        self.unsaved.push(Box::new(change));
        self.save(storage)
    }

    /// Tries again to save any changes that are still unsaved.
    pub(crate) fn retry(&mut self, storage: &dyn Storage) -> Vec<StorageError> {
        if self.unsaved.is_empty() { Vec::new() } else { self.save(storage) }
    }

    /// Applies the unsaved changes to the file.
    fn save(&mut self, storage: &dyn Storage) -> Vec<StorageError> {
        let mut errors = Vec::new();
        if let Err(error) = self.try_save(storage, &mut errors) {
            errors.push(error);
        }
        errors
    }

    /// Locks, reads, sets a damaged file aside, and writes. It stops at the
    /// first step that fails, so it never overwrites data that it has not
    /// backed up.
    fn try_save(
        &mut self,
        storage: &dyn Storage,
        errors: &mut Vec<StorageError>,
    ) -> Result<(), StorageError> {
        let unsaved = |error| StorageError::Unsaved(Self::name(), error);
        let _lock = storage.lock().map_err(unsaved)?;
        if let Some(damaged) = self.load(storage)? {
            errors.push(StorageError::SetAside(
                Self::set_aside(storage, &damaged).map_err(unsaved)?,
            ));
        }
        let versioned =
            Versioned { version: D::VERSION, document: &self.document };
        let text = serde_json::to_string_pretty(&versioned)
            .map_err(|error| unsaved(error.into()))?;
        storage
            .write(&Self::name(), (text + "\n").as_bytes())
            .map_err(unsaved)?;
        self.unsaved.clear();
        Ok(())
    }

    /// Reads the file, and applies the unsaved changes to its contents. Returns
    /// its bytes if it is damaged.
    fn load(
        &mut self,
        storage: &dyn Storage,
    ) -> Result<Option<Vec<u8>>, StorageError> {
        let name = Self::name();
        let bytes = storage
            .read(&name)
            .map_err(|error| StorageError::Unreadable(name.clone(), error))?;
        let (document, is_intact) = match &bytes {
            Some(bytes) => parse(bytes).ok_or(StorageError::Newer(name))?,
            None => (D::default(), true),
        };
        self.document = document;
        self.unsaved.iter().for_each(|change| change(&mut self.document));
        Ok(bytes.filter(|_| !is_intact))
    }

    /// Backs up `damaged` without overwriting a different backup, and returns
    /// the backup's name.
    fn set_aside(storage: &dyn Storage, damaged: &[u8]) -> io::Result<String> {
        let mut number = 0;
        loop {
            number += 1;
            let name = format!("{}.damaged-{number}.json", D::NAME);
            if storage.read(&name)?.is_none_or(|kept| kept == damaged) {
                return storage.write(&name, damaged).map(|()| name);
            }
        }
    }

    /// The file's name, with its extension.
    fn name() -> String {
        format!("{}.json", D::NAME)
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
