//! From a file's bytes to its lines.

use super::{Cause, MOST_BYTES, Place, Problem};

/// A line that is not blank.
#[derive(Clone, Copy)]
pub(super) struct Line<'a> {
    /// Counted from 1, blank lines included.
    number: usize,
    /// With no space at its end.
    pub(super) text: &'a str,
}

impl Line<'_> {
    /// The place of the character that has `before` others to its left.
    pub(super) fn place(&self, before: usize) -> Place {
        Place {
            line: self.number,
            column: before + 1,
            text: self.text.to_owned(),
        }
    }
}

/// The file as text, with `\n` at each line's end whatever it had there.
pub(super) fn decode(bytes: &[u8]) -> Result<String, Problem> {
    if bytes.len() > MOST_BYTES {
        return Err(Cause::TooLarge.anywhere());
    }
    let text = str::from_utf8(bytes).ok().filter(|text| !text.contains('\0'));
    let text = text.ok_or(Cause::NotText.anywhere())?;
    let text = text.trim_start_matches('\u{feff}');
    Ok(text.replace("\r\n", "\n").replace('\r', "\n"))
}

/// The lines that hold anything.
pub(super) fn lines(text: &str) -> Vec<Line<'_>> {
    let numbered = (1..).zip(text.lines().map(str::trim_end));
    let lines = numbered.map(|(number, text)| Line { number, text });
    lines.filter(|line| !line.text.is_empty()).collect()
}
