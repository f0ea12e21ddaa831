//! A file that the player has chosen or dropped.

use std::io::{self, ErrorKind};

use laberinto_arcade::LevelFile;

/// A file as it was when it was opened. A page cannot read it again.
#[derive(Debug)]
pub(crate) struct Opened {
    /// The file's name.
    pub(crate) name: String,
    /// The file's contents, or `None` if it could not be read.
    pub(crate) bytes: Option<Vec<u8>>,
}

impl LevelFile for Opened {
    fn name(&self) -> String {
        self.name.clone()
    }

    fn read(&self) -> io::Result<Vec<u8>> {
        self.bytes.clone().ok_or(ErrorKind::NotFound.into())
    }

    fn has_changed(&self) -> bool {
        false
    }
}
