//! A player's name.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

/// Characters with no picture, which hide in text, reorder it or break it.
const UNSEEN: [RangeInclusive<char>; 7] = [
    '\u{ad}'..='\u{ad}',
    '\u{61c}'..='\u{61c}',
    '\u{200b}'..='\u{200f}',
    '\u{2028}'..='\u{202e}',
    '\u{2060}'..='\u{206f}',
    '\u{feff}'..='\u{feff}',
    '\u{e0000}'..='\u{e007f}',
];

/// Up to twelve characters, none of which a terminal or a page would obey.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "String")]
pub(crate) struct Name(String);

impl Name {
    /// The most characters in one.
    pub(crate) const LONGEST: usize = 12;

    /// Adds `character`, if there is room and it is fit to print. Says whether
    /// it did.
    pub(crate) fn push(&mut self, character: char) -> bool {
        let fits = self.0.chars().count() < Self::LONGEST
            && !character.is_control()
            && !UNSEEN.iter().any(|range| range.contains(&character));
        self.0.extend(fits.then_some(character));
        fits
    }

    /// Rubs out the last character. Says whether there was one.
    pub(crate) fn pop(&mut self) -> bool {
        self.0.pop().is_some()
    }

    /// The name itself.
    pub(crate) fn as_str(&self) -> &str {
        &self.0
    }
}

impl From<String> for Name {
    /// Keeps as much of `text` as a name may hold, less the spaces round it.
    fn from(text: String) -> Self {
        let mut name = Self::default();
        for character in text.trim().chars() {
            name.push(character);
        }
        name
    }
}
