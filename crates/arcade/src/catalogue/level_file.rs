//! The interface between the arcade and a level's file, wherever that is kept.

use std::fmt::Debug;
use std::io::{self, ErrorKind};
use std::rc::Rc;

/// A level's file, which may change while it is played.
pub trait LevelFile: Debug {
    /// The file's name, without its folder.
    fn name(&self) -> String;

    /// Reads what is stored now, which another program may have changed. It may
    /// stop once it has passed the maximum size of a level or a replay.
    ///
    /// # Errors
    /// If it cannot be read. The kind is `NotFound` if it does not exist.
    fn read(&self) -> io::Result<Vec<u8>>;

    /// Whether it has been saved since it was last read or written through this
    /// object. This is called several times a second.
    fn has_changed(&self) -> bool;

    /// Whether it is a stored file, and not only a copy in memory. A write may
    /// still fail.
    #[doc(hidden)]
    fn can_write(&self) -> bool {
        false
    }

    /// Replaces the file with `bytes`, or creates it. The write is atomic.
    ///
    /// # Errors
    /// If the file is still as it was.
    #[doc(hidden)]
    fn write(&self, _bytes: &[u8]) -> io::Result<()> {
        Err(ErrorKind::PermissionDenied.into())
    }

    /// What identifies a stored file in every run: its full path, or its key.
    /// [`Storage::level_at`](crate::Storage::level_at) gives the file again.
    #[doc(hidden)]
    fn location(&self) -> Option<String> {
        None
    }

    /// The name of the folder that it is in. If that is a game's name, the
    /// level is taken to be for that game.
    #[doc(hidden)]
    fn folder_name(&self) -> Option<String> {
        None
    }

    /// Gives the file another name in the same folder, and returns it.
    ///
    /// # Errors
    /// If nothing was changed. The kind is `AlreadyExists` if another file has
    /// that name.
    #[doc(hidden)]
    fn rename(&self, _file_name: &str) -> io::Result<Rc<dyn LevelFile>> {
        Err(ErrorKind::PermissionDenied.into())
    }

    /// Deletes the file, if it exists.
    ///
    /// # Errors
    /// If the file is still there.
    #[doc(hidden)]
    fn delete(&self) -> io::Result<()> {
        Err(ErrorKind::PermissionDenied.into())
    }
}
