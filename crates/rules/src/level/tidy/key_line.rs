//! Splits a line into a key and its value, in each way that people write them.

use super::cells::quoted;

/// What comes between a key and its value.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Sign {
    /// `lives = 3`, which is always a key.
    Equals,
    /// `lives: 3`, which may be a title.
    Colon,
    /// `lives 3`, or the same in two cells of a spreadsheet. It may be a title.
    Gap,
}

/// A line that has the form of a key and its value.
#[derive(Clone, Copy)]
pub(super) struct KeyLine<'a> {
    /// The key, as it is written.
    pub(super) key: &'a str,
    pub(super) sign: Sign,
    /// The rest of the line, with no space round it.
    pub(super) value: &'a str,
}

impl<'a> KeyLine<'a> {
    /// The key and the value of `text`, if it has that form.
    pub(super) fn split(text: &'a str) -> Option<Self> {
        // A spreadsheet adds empty cells, and may add quotes.
        let text = text.trim_start_matches([' ', '\t', ',', ';']);
        let text = match quoted(text) {
            Some((inside, rest)) if without_empty_cells(rest).is_empty() => {
                inside
            }
            Some((key, rest)) => return Self::new(key, Sign::Gap, rest),
            None => text,
        };
        let by = |marks: &[char], sign| {
            let (key, value) = text.split_once(marks)?;
            Self::new(key, sign, value)
        };
        by(&['='], Sign::Equals)
            .or_else(|| by(&[':'], Sign::Colon))
            .or_else(|| by(&[' ', '\t', ',', ';'], Sign::Gap))
    }

    /// A key line, if `key` is a word or several.
    fn new(key: &'a str, sign: Sign, value: &'a str) -> Option<Self> {
        let key = key.trim();
        let in_word =
            |letter: char| letter.is_alphanumeric() || "_- ".contains(letter);
        let is_word =
            key.starts_with(char::is_alphabetic) && key.chars().all(in_word);
        let value = match sign {
            Sign::Gap => value.trim_start_matches([',', ';']).trim(),
            _ => value.trim(),
        };
        is_word.then_some(Self { key, sign, value })
    }

    /// The value, without a comment, empty cells or quotes.
    pub(super) fn bare_value(&self) -> &'a str {
        let value = self
            .value
            .split_once("//")
            .map_or(self.value, |it| it.0)
            .trim_end();
        let value = match without_empty_cells(value) {
            "" => value,
            shorter => shorter,
        };
        match quoted(value) {
            Some((inside, "")) => inside,
            _ => value,
        }
    }

    /// Whether the value is a whole number, of any size or sign.
    pub(super) fn has_number(&self) -> bool {
        let digits = self.bare_value().trim_start_matches(['-', '+']);
        !digits.is_empty() && digits.bytes().all(|it| it.is_ascii_digit())
    }

    /// The symbols that the value lists, if it is one or several.
    pub(super) fn symbols(&self) -> Option<Vec<char>> {
        let one = |word: &str| {
            let word = quoted(word)
                .filter(|it| it.1.is_empty())
                .map_or(word, |it| it.0);
            let mut letters = word.chars().filter(|&it| it != '\u{fe0f}');
            let space = word.eq_ignore_ascii_case("space").then_some(' ');
            space.or(letters.next().filter(|_| letters.next().is_none()))
        };
        let value = self.bare_value();
        let words = value.split([' ', ',']).filter(|word| !word.is_empty());
        let symbols =
            one(value).map(|it| vec![it]).or_else(|| words.map(one).collect());
        symbols.filter(|symbols| !symbols.is_empty())
    }
}

/// `text` without the separators of the empty cells at its end.
pub(super) fn without_empty_cells(text: &str) -> &str {
    text.trim_end_matches([',', ';', ' ', '\t'])
}
