//! Files that the player opens. Those that are levels are saved.

use std::io::{self, ErrorKind};

use laberinto_arcade::{LevelFile, Storage, StorageError, Title};
use laberinto_rules::level::Level;

use super::Files;

/// The folder that levels are kept in.
const FOLDER: &str = "levels";
/// The maximum size of a saved level. Browsers allow about 5 MB in total, and
/// scores need room.
const MAX_SAVED_BYTES: usize = 256 << 10;

/// A file as it was when it was opened. A page cannot read it again.
#[derive(Debug)]
pub(crate) struct Opened {
    /// The file's name.
    pub(crate) name: String,
    /// The file's contents, or `None` if it could not be read.
    pub(crate) bytes: Option<Vec<u8>>,
}

impl Opened {
    /// Saves the file in `files` if it is a level, replacing any of the same
    /// name.
    pub(crate) fn keep(&self, files: &Files) -> Result<(), StorageError> {
        let Some(bytes) = &self.bytes else { return Ok(()) };
        let is_level = Title::all().iter().any(|title| suits(bytes, title));
        let kept = match bytes.len() {
            _ if !is_level => Ok(()),
            0..=MAX_SAVED_BYTES => {
                files.write(&format!("{FOLDER}/{}", self.name), bytes)
            }
            _ => Err(ErrorKind::FileTooLarge.into()),
        };
        kept.map_err(|error| StorageError::Unsaved(self.name.clone(), error))
    }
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

/// Whether `bytes` are a level for some mode of `title`, with no warnings.
/// Nearly any text with a `P` in it can be played, with warnings.
fn suits(bytes: &[u8], title: &Title) -> bool {
    title.modes().iter().any(|mode| {
        Level::read(bytes, mode.legend())
            .is_ok_and(|reading| reading.warnings.is_empty())
    })
}

#[cfg(test)]
mod tests {
    use std::rc::Rc;

    use super::*;
    use crate::storage::MemoryStore;

    /// What is kept for `game` after each of `opened`, by name.
    fn listed(game: &str, opened: &[(&str, &str)]) -> Vec<String> {
        let files = Files::new(Rc::new(MemoryStore::default()));
        for &(name, text) in opened {
            let file = Opened { name: name.into(), bytes: Some(text.into()) };
            file.keep(&files).unwrap();
        }
        files.levels(game).iter().map(|level| level.name()).collect()
    }

    #[test]
    fn a_level_is_listed_once_and_only_for_games_that_can_play_it() {
        let opened = [("B", "#P.#"), ("a", "#P.#"), ("B", "#P..#"), ("c", "")];
        assert_eq!(listed("pacman", &opened), ["a", "B"]);
    }

    #[test]
    fn a_replay_whole_or_cut_short_is_not_kept_as_a_level() {
        let replay =
            include_str!("../../../laberinto/tests/fixtures/pacman.replay");
        for text in [replay, &replay[..80], &replay[..300]] {
            assert_eq!(listed("pacman", &[("game.replay", text)]), [""; 0]);
        }
    }

    #[test]
    fn a_file_that_plays_only_with_warnings_is_not_kept() {
        assert_eq!(listed("pacman", &[("notes", "{Pay.}")]), [""; 0]);
    }
}
