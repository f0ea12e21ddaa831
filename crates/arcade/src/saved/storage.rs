//! The interface between the arcade and the place where its files are saved.

use std::any::Any;
use std::collections::BTreeMap;
use std::fmt::Debug;
use std::io::{self, ErrorKind};
use std::rc::Rc;
use std::sync::{Arc, Mutex};

use super::writer::lock;
use super::{ListedStorage, StoredLevels};
use crate::catalogue::LevelFile;

/// A place for files, which other copies of the program may be using too.
pub trait Storage: Debug {
    /// The file called `name`, or `None` if there is no such file.
    ///
    /// # Errors
    /// If the file may exist, but cannot be read.
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>>;

    /// Replaces the file called `name`, which may be in a folder: `a/b`. The
    /// write is atomic: after a failure or a crash at any moment, either the
    /// old file or the new one is there.
    ///
    /// # Errors
    /// If the new file was not written.
    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()>;

    /// Deletes the file called `name`, if there is one.
    ///
    /// # Errors
    /// If the file is still there.
    fn remove(&self, name: &str) -> io::Result<()>;

    /// Keeps every other copy of the program from writing, until the returned
    /// guard is dropped. All writing is done under this lock.
    ///
    /// # Errors
    /// If the lock cannot be acquired.
    fn lock(&self) -> io::Result<Box<dyn Any>>;

    /// The player's own level files that may suit the game called `game`, in
    /// the order to list them.
    fn levels(&self, _game: &str) -> Vec<Rc<dyn LevelFile>> {
        Vec::new()
    }

    /// The level file with this [`LevelFile::location`], if this storage can
    /// have one there. The file may not exist.
    #[doc(hidden)]
    fn level_at(&self, _location: &str) -> Option<Rc<dyn LevelFile>> {
        None
    }

    /// Stores `bytes` in a new level file of the game called `game`.
    /// `file_name` must be one that is safe on every system.
    ///
    /// # Errors
    /// If nothing was stored. The kind is `AlreadyExists` if the name is taken.
    #[doc(hidden)]
    fn create_level(
        &self,
        _game: &str,
        _file_name: &str,
        _bytes: &[u8],
    ) -> io::Result<Rc<dyn LevelFile>> {
        Err(ErrorKind::PermissionDenied.into())
    }

    /// The folder where the player should put level files. If it is `None`, the
    /// levels are the files that the player has opened.
    fn levels_folder(&self) -> Option<String> {
        None
    }

    /// The same storage, for a thread that saves while the game goes on. If it
    /// is `None`, the game waits for each save.
    #[doc(hidden)]
    fn for_another_thread(&self) -> Option<Box<dyn Storage + Send>> {
        None
    }
}

/// A [`Storage`] that lasts only as long as the program.
#[derive(Debug, Default)]
pub struct Memory(Arc<Mutex<BTreeMap<String, Vec<u8>>>>);

impl Memory {
    /// The level files, which share this storage's contents.
    fn stored_levels(&self) -> StoredLevels {
        StoredLevels::new(Self(self.0.clone()))
    }
}

impl Storage for Memory {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        Ok(lock(&self.0).get(name).cloned())
    }

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        lock(&self.0).insert(name.to_owned(), bytes.to_owned());
        Ok(())
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        lock(&self.0).remove(name);
        Ok(())
    }

    fn lock(&self) -> io::Result<Box<dyn Any>> {
        Ok(Box::new(()))
    }

    fn levels(&self, game: &str) -> Vec<Rc<dyn LevelFile>> {
        self.stored_levels().list(game)
    }

    fn level_at(&self, location: &str) -> Option<Rc<dyn LevelFile>> {
        self.stored_levels().at(location)
    }

    fn create_level(
        &self,
        game: &str,
        file_name: &str,
        bytes: &[u8],
    ) -> io::Result<Rc<dyn LevelFile>> {
        self.stored_levels().create(game, file_name, bytes)
    }
}

impl ListedStorage for Memory {
    fn names(&self) -> Vec<String> {
        lock(&self.0).keys().cloned().collect()
    }
}
