//! A level's name, as it is being typed.

use super::Typed;
use crate::saved::Name;

/// The most characters that can be typed.
const MAX_CHARS: usize = 40;

/// A level's name. One that comes from a file may be longer than can be typed.
#[derive(Default)]
pub(crate) struct LevelName(String);

impl From<&str> for LevelName {
    fn from(name: &str) -> Self {
        Self(name.to_owned())
    }
}

impl Typed for LevelName {
    const SIGNS: &str = Name::SIGNS;

    fn push(&mut self, character: char) -> bool {
        let is_allowed =
            !character.is_control() && self.0.chars().count() < MAX_CHARS;
        self.0.extend(is_allowed.then_some(character));
        is_allowed
    }

    fn pop(&mut self) -> bool {
        self.0.pop().is_some()
    }

    fn as_str(&self) -> &str {
        &self.0
    }
}
