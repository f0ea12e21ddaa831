//! Makes what an agent wrote, or what it is called, safe to show.

use std::ops::RangeInclusive;

/// The most characters that are quoted from a line that an agent wrote.
const EXCERPT_CHARS: usize = 120;
/// The characters that break a line or change the direction of writing, without
/// being control characters.
const LAYOUT_CHARACTERS: [RangeInclusive<char>; 2] =
    ['\u{2028}'..='\u{202e}', '\u{2066}'..='\u{2069}'];

/// `text` on one line, with nothing in it that controls a terminal.
pub(crate) fn one_line(text: &str) -> String {
    let replace = |letter: char| match letter {
        '\t' | '\n' | '\r' => ' ',
        _ if letter.is_control()
            || LAYOUT_CHARACTERS.iter().any(|it| it.contains(&letter)) =>
        {
            char::REPLACEMENT_CHARACTER
        }
        _ => letter,
    };
    text.chars().map(replace).collect()
}

/// The lines in `bytes`, each made safe by [`one_line`] and ended by a newline.
pub(crate) fn lines(bytes: &[u8]) -> String {
    let text = String::from_utf8_lossy(bytes);
    text.lines().map(|line| one_line(line) + "\n").collect()
}

/// The start of a `line`, to be quoted in a message.
pub(crate) fn excerpt(line: &[u8]) -> String {
    shortened(&one_line(String::from_utf8_lossy(line).trim()), EXCERPT_CHARS)
}

/// `text`, cut after `max_chars` characters. An ellipsis marks a cut.
pub(crate) fn shortened(text: &str, max_chars: usize) -> String {
    match text.char_indices().nth(max_chars) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}
