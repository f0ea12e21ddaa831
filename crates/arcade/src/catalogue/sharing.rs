//! Turns the level of a choice into a code that can be shared, and back.

use laberinto_net::sharing::{CodeError, SharedLevel};
use laberinto_rules::Setup;
use laberinto_rules::level::Draft;
use laberinto_views::Texts;

use super::{Choice, Source, find_mode};

#[doc(hidden)]
impl Choice {
    /// The code that holds its level, if it has one. A level with no name is
    /// called as it is in the list of levels.
    pub fn level_code(&self, texts: &Texts) -> Option<String> {
        let level = self.setup.level.as_ref()?;
        let name = match &self.source {
            Source::Setup => String::new(),
            Source::File(file) => without_extension(&file.name()).to_owned(),
            other => other.name(texts),
        };
        Some(SharedLevel::encode(self.mode.playable(), level, &name))
    }

    /// Its level as a file, if it has one.
    pub fn level_text(&self) -> Option<String> {
        self.setup.level.as_ref().map(|level| Draft::from(level).to_string())
    }

    /// The game, the mode and the level of the link or the code in `text`.
    ///
    /// # Errors
    /// If the text has no valid code.
    pub fn from_code(text: &str) -> Result<Self, CodeError> {
        let SharedLevel { mode, level } = SharedLevel::decode(text)?;
        let (title, mode) =
            find_mode(mode.game(), mode.name()).ok_or(CodeError::Newer)?;
        let setup = Setup::default().on(level);
        mode.start(&setup).map_err(|_| CodeError::Unplayable)?;
        Ok(Self { setup, ..Self::default_for(title).in_mode(mode) }.unranked())
    }
}

/// The `name` of a file, up to its last full stop.
fn without_extension(name: &str) -> &str {
    name.rsplit_once('.').map_or(name, |(stem, _)| stem)
}
