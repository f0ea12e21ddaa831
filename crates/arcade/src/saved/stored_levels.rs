//! The player's levels in a storage that has only keys, and no real folders.
//!
//! A level of one game is under `levels/GAME/NAME`. Release 0.1.0 saved the
//! browser's levels under `levels/NAME`, and those may be for any game.

use std::cell::RefCell;
use std::io::{self, ErrorKind};
use std::rc::Rc;

use super::Storage;
use crate::catalogue::LevelFile;

/// The folder of the levels.
const FOLDER: &str = "levels";

/// A storage that can list its files.
pub trait ListedStorage: Storage {
    /// The full name of every file, in any order.
    fn names(&self) -> Vec<String>;
}

/// Implements the methods of [`Storage`] that are about levels.
#[derive(Clone, Debug)]
pub struct StoredLevels(Rc<dyn ListedStorage>);

impl StoredLevels {
    /// The levels in `storage`.
    pub fn new(storage: impl ListedStorage + 'static) -> Self {
        Self(Rc::new(storage))
    }

    /// Implements [`Storage::levels`].
    pub fn list(&self, game: &str) -> Vec<Rc<dyn LevelFile>> {
        let mut keys = self.0.names();
        keys.sort_by_cached_key(|key| key.to_lowercase());
        let folders = [format!("{FOLDER}/{game}"), FOLDER.to_owned()];
        let in_folder = |folder| {
            keys.iter().filter(move |key: &&String| split(key).0 == folder)
        };
        let keys = folders.iter().map(String::as_str).flat_map(in_folder);
        keys.map(|key| self.file(key)).collect()
    }

    /// Implements [`Storage::level_at`].
    pub fn at(&self, location: &str) -> Option<Rc<dyn LevelFile>> {
        let (folder, _) = location.split_once('/')?;
        (folder == FOLDER).then(|| self.file(location))
    }

    /// Implements [`Storage::create_level`].
    ///
    /// # Errors
    /// If the name is taken, or the file cannot be written.
    pub fn create(
        &self,
        game: &str,
        file_name: &str,
        bytes: &[u8],
    ) -> io::Result<Rc<dyn LevelFile>> {
        self.create_at(&format!("{FOLDER}/{game}/{file_name}"), bytes)
    }

    /// Writes a new file under `key`, unless that is taken.
    fn create_at(
        &self,
        key: &str,
        bytes: &[u8],
    ) -> io::Result<Rc<dyn LevelFile>> {
        if self.0.read(key)?.is_some() {
            return Err(ErrorKind::AlreadyExists.into());
        }
        let file = self.file(key);
        file.write(bytes)?;
        Ok(file)
    }

    /// The file under `key`, whether or not it exists.
    fn file(&self, key: &str) -> Rc<dyn LevelFile> {
        let (levels, key) = (self.clone(), key.to_owned());
        Rc::new(StoredLevel { levels, key, known: RefCell::default() })
    }
}

/// One level of a [`StoredLevels`].
#[derive(Debug)]
struct StoredLevel {
    levels: StoredLevels,
    key: String,
    /// The contents as they were last read or written.
    known: RefCell<Option<Vec<u8>>>,
}

impl LevelFile for StoredLevel {
    fn name(&self) -> String {
        split(&self.key).1.to_owned()
    }

    fn read(&self) -> io::Result<Vec<u8>> {
        let bytes = self.levels.0.read(&self.key)?;
        self.known.replace(bytes.clone());
        bytes.ok_or(ErrorKind::NotFound.into())
    }

    fn has_changed(&self) -> bool {
        let now = self.levels.0.read(&self.key).unwrap_or_default();
        now.is_some() && now != *self.known.borrow()
    }

    fn can_write(&self) -> bool {
        true
    }

    fn write(&self, bytes: &[u8]) -> io::Result<()> {
        self.levels.0.write(&self.key, bytes)?;
        self.known.replace(Some(bytes.to_owned()));
        Ok(())
    }

    fn location(&self) -> Option<String> {
        Some(self.key.clone())
    }

    fn folder_name(&self) -> Option<String> {
        Some(split(split(&self.key).0).1.to_owned())
    }

    /// The copy is written first, so that a failure loses nothing.
    fn rename(&self, file_name: &str) -> io::Result<Rc<dyn LevelFile>> {
        let key = format!("{}/{file_name}", split(&self.key).0);
        let renamed = self.levels.create_at(&key, &self.read()?)?;
        self.delete().inspect_err(|_| _ = renamed.delete())?;
        Ok(renamed)
    }

    fn delete(&self) -> io::Result<()> {
        self.levels.0.remove(&self.key)
    }
}

/// The folder of `key`, and its last part.
fn split(key: &str) -> (&str, &str) {
    key.rsplit_once('/').unwrap_or(("", key))
}
