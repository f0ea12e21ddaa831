//! A player's name.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

/// Invisible characters, which can hide in text, reorder it or break its lines.
const INVISIBLE: [RangeInclusive<char>; 7] = [
    '\u{ad}'..='\u{ad}',
    '\u{61c}'..='\u{61c}',
    '\u{200b}'..='\u{200f}',
    '\u{2028}'..='\u{202e}',
    '\u{2060}'..='\u{206f}',
    '\u{feff}'..='\u{feff}',
    '\u{e0000}'..='\u{e007f}',
];

/// A name of up to twelve characters, with no control or invisible ones.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "String")]
pub(crate) struct Name(String);

impl Name {
    /// The maximum number of characters in a name.
    pub(crate) const MAX_CHARS: usize = 12;

    /// Adds `character`, if there is room and it is printable. Returns whether
    /// it was added.
    pub(crate) fn push(&mut self, character: char) -> bool {
        let fits = self.0.chars().count() < Self::MAX_CHARS
            && !character.is_control()
            && !INVISIBLE.iter().any(|range| range.contains(&character));
        if fits {
            self.0.push(character);
        }
        fits
    }

    /// Removes the last character. Returns whether there was one.
    pub(crate) fn pop(&mut self) -> bool {
        self.0.pop().is_some()
    }

    /// The name as a string.
    pub(crate) fn as_str(&self) -> &str {
        &self.0
    }
}

impl From<String> for Name {
    /// Keeps as much of `text` as a name may hold, without the spaces around
    /// it.
    fn from(text: String) -> Self {
        let mut name = Self::default();
        for character in text.trim().chars() {
            name.push(character);
        }
        name
    }
}
