//! From a file's bytes to its lines, however an editor saved them.

use super::{Cause, Diagnostic, MOST_BYTES, MixedBytes, Place, decode};

/// When a file counts as binary: it has at least 8 control characters, and they
/// are at least 1 in 20 of its characters. Fewer are only a mistake.
const BINARY: (usize, usize) = (8, 20);

/// A line that is not blank, or a part of one.
#[derive(Clone, Copy)]
pub(super) struct Line<'a> {
    /// The line number, counted from 1, blank lines included.
    pub(super) number: usize,
    /// The whole line, without trailing space.
    whole: &'a str,
    /// The part of it that is still to be read.
    pub(super) text: &'a str,
    /// How many spaces came after the text.
    pub(super) trailing_spaces: usize,
    /// Whether the line before it was a key, which has been taken out.
    pub(super) follows_key: bool,
}

impl<'a> Line<'a> {
    /// The same line, with only `text` left to read, which is a slice of it.
    pub(super) fn part(&self, text: &'a str) -> Self {
        Self { text, trailing_spaces: 0, ..*self }
    }

    /// The same line, noting whether it `follows_key`.
    pub(super) fn after_key(self, follows_key: bool) -> Self {
        Self { follows_key, ..self }
    }

    /// The place in the file at which `part`, a slice of the line, starts.
    pub(super) fn place_of(&self, part: &str) -> Place {
        let start =
            part.as_ptr().addr().wrapping_sub(self.whole.as_ptr().addr());
        let before = self.whole.get(..start).unwrap_or(self.whole);
        Place {
            line: self.number,
            column: before.chars().count() + 1,
            text: self.whole.to_owned(),
        }
    }

    /// How many cells wide its text is, indent and all. A `…` is three.
    pub(super) fn width(&self) -> usize {
        self.text.chars().map(|it| if it == '…' { 3 } else { 1 }).sum()
    }

    /// How many spaces and tabs its text starts with.
    pub(super) fn indent(&self) -> usize {
        self.text.len() - self.text.trim_start().len()
    }

    /// The first character after the indent.
    pub(super) fn first(&self) -> Option<char> {
        self.text.trim_start().chars().next()
    }
}

/// The file as text, with plain spaces and with `\n` at each line's end.
pub(super) fn normalise(bytes: &[u8]) -> Result<String, Diagnostic> {
    if bytes.len() > MOST_BYTES {
        return Err(Cause::TooLarge.anywhere());
    }
    let (text, _) = decode(bytes, MixedBytes::AreWindows1252);
    let controls = text
        .chars()
        .filter(|letter| letter.is_control() && !letter.is_whitespace())
        .count();
    if text.contains('\0')
        || controls >= BINARY.0 && controls * BINARY.1 >= text.chars().count()
    {
        return Err(Cause::NotText.anywhere());
    }
    // Old editors end a file with Ctrl+Z.
    let text = text
        .trim_start_matches('\u{feff}')
        .trim_end_matches('\u{1a}')
        .replace("\r\n", "\n");
    let plain = |letter: char| match letter {
        '\r' => '\n',
        _ if letter.is_whitespace() && !letter.is_ascii() => ' ',
        _ => letter,
    };
    Ok(text.chars().map(plain).collect())
}

/// The lines that are not blank.
pub(super) fn lines(text: &str) -> impl Iterator<Item = Line<'_>> {
    let lines = (1..).zip(text.lines()).map(|(number, line)| {
        let text = line.trim_end();
        let trailing_spaces = line.len() - text.len();
        Line { number, whole: text, text, trailing_spaces, follows_key: false }
    });
    lines.filter(|line| !line.text.is_empty())
}
