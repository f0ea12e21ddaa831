//! Writes the files that the user names on the command line.
//!
//! Such a file is in a folder of the user's, where any fixed name for its draft
//! may already be taken. So the draft gets a new random name, and is deleted if
//! a signal ends the program.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use laberinto_arcade::Texts;

use crate::error::CommandError;
use crate::files;
use crate::signals::Signals;

/// A file, a pipe or a device that the user has asked the program to write.
#[derive(Clone)]
pub(crate) struct Output {
    path: PathBuf,
    signals: Signals,
}

impl Output {
    /// The output at `path`. Nothing is opened yet.
    pub(crate) fn new(path: &Path, signals: &Signals) -> Self {
        Self { path: path.to_owned(), signals: signals.clone() }
    }

    /// Replaces the file with `bytes`.
    pub(crate) fn write(&self, bytes: &[u8]) -> io::Result<()> {
        self.write_with(|file| file.write_all(bytes))
    }

    /// Like [`Self::write`], but an error is a message for the user.
    pub(crate) fn save(
        &self,
        bytes: &[u8],
        texts: &Texts,
    ) -> Result<(), CommandError> {
        self.write(bytes).map_err(|error| self.explain(&error, texts))
    }

    /// Replaces the file with what `fill` writes, or leaves it as it was after
    /// an error. A pipe or a device is written to directly.
    pub(crate) fn write_with(
        &self,
        fill: impl FnOnce(&mut File) -> io::Result<()>,
    ) -> io::Result<()> {
        if fs::metadata(&self.path).is_ok_and(|found| !found.is_file()) {
            return fill(&mut File::create(&self.path)?);
        }
        let path = files::follow_links(&self.path);
        files::replace(&path, self.create_draft(&path)?, fill)
    }

    /// Fails now if a write is sure to fail later. It leaves nothing behind.
    pub(crate) fn check_writable(&self) -> io::Result<()> {
        match fs::metadata(&self.path) {
            Ok(found) if found.is_dir() => Err(ErrorKind::IsADirectory.into()),
            Ok(found) if !found.is_file() => Ok(()),
            Err(error) if error.kind() != ErrorKind::NotFound => Err(error),
            _ => {
                let path = files::follow_links(&self.path);
                let (_, draft) = self.create_draft(&path)?;
                fs::remove_file(draft)
            }
        }
    }

    /// Describes an `error` from writing this output.
    pub(crate) fn explain(
        &self,
        error: &io::Error,
        texts: &Texts,
    ) -> CommandError {
        CommandError::file("failure.write", &self.path, error, texts)
    }

    /// Creates an empty file with an unused name in the folder of `path`.
    fn create_draft(&self, path: &Path) -> io::Result<(File, PathBuf)> {
        self.signals.guard_draft(|| files::create_draft(path, "laberinto-"))
    }
}
