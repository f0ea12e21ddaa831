//! From a file's bytes to its lines, however an editor saved them.

use super::{Cause, Diagnostic, MOST_BYTES, MixedBytes, Place, decode};

/// When a file counts as binary: it has at least 8 control characters, and they
/// are at least 1 in 20 of its characters. Fewer are only a mistake.
const BINARY: (usize, usize) = (8, 20);

/// A line that is not blank.
#[derive(Clone, Copy)]
pub(super) struct Line<'a> {
    /// The line number, counted from 1, blank lines included.
    number: usize,
    /// The whole line, without trailing space.
    whole: &'a str,
    /// The line without any margin that has been removed.
    pub(super) text: &'a str,
}

impl<'a> Line<'a> {
    /// The place in the file of the character at `index` in `text`.
    pub(super) fn place(&self, index: usize) -> Place {
        let margin = self.whole.chars().count() - self.text.chars().count();
        Place {
            line: self.number,
            column: margin + index + 1,
            text: self.whole.to_owned(),
        }
    }

    /// The spaces and tabs that it starts with.
    fn indent(&self) -> &'a str {
        &self.text[..self.text.len() - self.text.trim_start().len()]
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
pub(super) fn lines(text: &str) -> impl Iterator<Item = Line<'_>> + Clone {
    let numbered = (1..).zip(text.lines().map(str::trim_end));
    let lines =
        numbered.map(|(number, text)| Line { number, whole: text, text });
    lines.filter(|line| !line.text.is_empty())
}

/// Removes the margin that all of `rows` share.
pub(super) fn unindent(rows: &mut [Line]) {
    let Some(first) = rows.first().map(Line::indent) else { return };
    let shared = |row: &Line| {
        row.indent()
            .bytes()
            .zip(first.bytes())
            .take_while(|pair| pair.0 == pair.1)
            .count()
    };
    let margin = rows.iter().map(shared).min().unwrap_or_default();
    for row in rows {
        row.text = &row.text[margin..];
    }
}
