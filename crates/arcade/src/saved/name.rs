//! A player's name.

use serde::{Deserialize, Serialize};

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
        // These have no picture, and reorder or break the text round them.
        let steers_text = [0x200b..=0x200f, 0x2028..=0x202e, 0x2066..=0x2069]
            .iter()
            .any(|codes| codes.contains(&u32::from(character)));
        let fits = self.0.chars().count() < Self::LONGEST
            && !character.is_control()
            && !steers_text;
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
