//! A player's name.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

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
///
/// It is kept in Unicode's composed form (NFC), so `é` is one character even if
/// it was typed as `e` and an accent.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "String", into = "String")]
pub struct Name {
    text: String,
    /// Whether a letter was refused for lack of room. An accent that follows
    /// belongs to that letter, and must not join the last one that was kept.
    has_overflowed: bool,
}

impl Name {
    /// The maximum number of characters in a name.
    pub const MAX_CHARS: usize = 12;

    /// Adds `character`, if there is room and it is printable. Returns whether
    /// it was added. An accent that joins the last letter needs no room.
    pub fn push(&mut self, character: char) -> bool {
        if self.has_overflowed || !is_printable(character) {
            return false;
        }
        let longer: String =
            self.text.chars().chain([character]).nfc().collect();
        self.has_overflowed = longer.chars().count() > Self::MAX_CHARS;
        if !self.has_overflowed {
            self.text = longer;
        }
        !self.has_overflowed
    }

    /// Removes the last character. Returns whether there was one.
    pub fn pop(&mut self) -> bool {
        self.has_overflowed = false;
        self.text.pop().is_some()
    }

    /// The name as a string.
    pub fn as_str(&self) -> &str {
        &self.text
    }
}

impl From<String> for Name {
    /// Keeps as much of `text` as a name may hold, without the spaces around
    /// it.
    fn from(text: String) -> Self {
        let printable = text.chars().filter(|&found| is_printable(found));
        let started = printable.skip_while(|found| found.is_whitespace());
        let kept: String = started.nfc().take(Self::MAX_CHARS).collect();
        Self { text: kept.trim_end().to_owned(), has_overflowed: false }
    }
}

impl From<Name> for String {
    fn from(name: Name) -> Self {
        name.text
    }
}

/// Whether `character` is neither a control character nor an invisible one.
fn is_printable(character: char) -> bool {
    !character.is_control()
        && !INVISIBLE.iter().any(|range| range.contains(&character))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The name that typing `text` gives, one code point at a time.
    fn typed(text: &str) -> Name {
        let mut name = Name::default();
        for character in text.chars() {
            name.push(character);
        }
        name
    }

    #[test]
    fn an_accent_joins_its_letter_whether_typed_or_read() {
        for (text, kept) in [
            ("Jose\u{301}", "José"),
            ("Ło\u{301}dz\u{301}", "Łódź"),
            ("e\u{200b}\u{301}", "é"),
            ("Maximiliano\u{301}s", "Maximilianós"),
            ("Juan de Jose\u{301}", "Juan de José"),
            ("Ana Carolinae\u{301}", "Ana Carolina"),
        ] {
            assert_eq!(typed(text).as_str(), kept);
            let read: Name = serde_json::from_value(text.into()).unwrap();
            assert_eq!(serde_json::to_value(read).unwrap(), kept);
        }
    }

    #[test]
    fn deleting_takes_a_letter_with_its_accent_and_makes_room() {
        let mut name = typed("Juan de Jose\u{301} Luis");
        assert!(name.pop() && name.push('u'));
        assert_eq!(name.as_str(), "Juan de Josu");
    }
}
