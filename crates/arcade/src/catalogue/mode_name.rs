//! How a saved file names a game and one of its modes.

use serde::{Deserialize, Deserializer, Serialize};

use super::{Mode, Title, find_mode};

/// A game and a mode, by their names on the command line. A file may have them
/// in any letter case.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct ModeName {
    #[serde(deserialize_with = "lowercase")]
    pub(crate) game: String,
    #[serde(deserialize_with = "lowercase")]
    pub(crate) mode: String,
}

impl ModeName {
    /// The names of `mode` of `title`.
    pub(crate) fn of(title: &Title, mode: &Mode) -> Self {
        Self { game: title.name().into(), mode: mode.name().into() }
    }

    /// The game and the mode, if this release has them.
    pub(crate) fn find(&self) -> Option<(&'static Title, &'static Mode)> {
        find_mode(&self.game, &self.mode)
    }
}

/// Reads a string, in lower case and without the spaces around it.
fn lowercase<'de, D: Deserializer<'de>>(input: D) -> Result<String, D::Error> {
    Ok(String::deserialize(input)?.trim().to_lowercase())
}
