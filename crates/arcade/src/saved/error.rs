//! What can go wrong with a saved file.

use std::io;

use laberinto_views::Texts;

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
    /// A score is of a game or a mode that this release does not have, named
    /// here. It stays in the file, but is in no table.
    #[doc(hidden)]
    UnknownMode(String),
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
            Self::UnknownMode(mode) => {
                return texts.with("saved.unknown-mode", &[("mode", mode)]);
            }
        };
        let reason =
            error.map(|error| texts.describe_io(error)).unwrap_or_default();
        texts.with(name, &[("file", file), ("reason", &reason)])
    }
}
