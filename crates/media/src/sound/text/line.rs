//! A line of text as words, and the values that words spell.

use std::ops::RangeInclusive;

use super::Parsed;
use crate::AssetError;

/// A line that is not empty, without its comment.
pub(super) struct Line<'a> {
    /// The line's number, counted from 1.
    number: usize,
    /// The first word.
    pub(super) keyword: &'a str,
    /// The other words.
    pub(super) words: Vec<&'a str>,
}

impl<'a> Line<'a> {
    /// The lines of `text`. A comment starts at a word that starts with `#`,
    /// so `f#4` is a note.
    pub(super) fn split(text: &'a str) -> Vec<Self> {
        let read = |(number, line): (usize, &'a str)| {
            let words = line.split_whitespace();
            let mut words = words.take_while(|word| !word.starts_with('#'));
            let keyword = words.next()?;
            Some(Self { number, keyword, words: words.collect() })
        };
        (1..).zip(text.lines()).filter_map(read).collect()
    }

    /// An error on this line.
    pub(super) fn fail<T>(&self, cause: impl Into<String>) -> Parsed<T> {
        Err(AssetError::new(self.number, cause))
    }

    /// An error on this line that shows what should follow its keyword.
    pub(super) fn expected<T>(&self, form: &str) -> Parsed<T> {
        self.fail(format!("expected `{} {form}`", self.keyword))
    }

    /// What was `found` under `name`, which must have been written earlier.
    pub(super) fn earlier<T>(&self, name: &str, found: Option<T>) -> Parsed<T> {
        found.map_or_else(|| self.fail(format!("no `{name}` comes before")), Ok)
    }

    /// The number that `word` spells, as `3`, `0.5` or `2/3`.
    pub(super) fn number(
        &self,
        word: &str,
        range: RangeInclusive<f64>,
    ) -> Parsed<f64> {
        let (above, below) = word.split_once('/').unwrap_or((word, "1"));
        match (above.parse::<f64>(), below.parse::<f64>()) {
            (Ok(above), Ok(below)) if range.contains(&(above / below)) => {
                Ok(above / below)
            }
            _ => {
                let (low, high) = range.into_inner();
                self.fail(format!("`{word}` is no number from {low} to {high}"))
            }
        }
    }

    /// The one number that follows the keyword.
    pub(super) fn value(&self, range: RangeInclusive<f64>) -> Parsed<f64> {
        match self.words[..] {
            [word] => self.number(word, range),
            _ => self.expected("NUMBER"),
        }
    }

    /// The semitones, up or down, that `word` spells.
    pub(super) fn interval(&self, word: &str) -> Parsed<f32> {
        Ok(self.number(word, -48.0..=48.0)? as f32)
    }

    /// The pitch that `word` spells.
    pub(super) fn pitch(&self, word: &str) -> Parsed<f32> {
        let fail = || self.fail(format!("`{word}` is no note or drum"));
        semitone(word).map_or_else(fail, Ok)
    }
}

/// The MIDI number of a note such as `c4`, `f#5` or `bb2`.
pub(super) fn semitone(word: &str) -> Option<f32> {
    let (letter, accidental, octave) = match *word.as_bytes() {
        [letter, octave] => (letter, 0.0, octave),
        [letter, b'#', octave] => (letter, 1.0, octave),
        [letter, b'b', octave] => (letter, -1.0, octave),
        _ => return None,
    };
    let degree = b"c d ef g a b".iter().position(|&key| key == letter)?;
    let octave = char::from(octave).to_digit(10)?;
    Some((12 * (octave + 1)) as f32 + degree as f32 + accidental)
}
