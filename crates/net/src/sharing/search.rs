//! Finds a code in whatever a chat, an email or a browser has put round it.

use percent_encoding::percent_decode_str;

use super::{CodeError, FRAGMENT, MARKER, MAX_TEXT_BYTES, frame};

/// How many markers of one text are tried, which bounds the time taken.
const MAX_ATTEMPTS: usize = 16;
/// How many times percent-encoding is undone. A redirect may add a second
/// layer.
const PERCENT_LAYERS: usize = 2;
/// A shorter word with no marker is not taken for a damaged code.
const MIN_CODE_CHARS: usize = 20;

/// The payload of the first valid code in `text`.
pub(super) fn find_payload(text: &str) -> Result<Vec<u8>, CodeError> {
    if text.len() > MAX_TEXT_BYTES {
        return Err(CodeError::TooLarge);
    }
    let message = tidy(text);
    let text = message.replace(is_line_break, "");
    let mut errors = Vec::new();
    for (start, _) in text.match_indices(MARKER).take(MAX_ATTEMPTS) {
        let letters = first_word(&text[start + MARKER.len()..]);
        match frame::decode(letters) {
            Ok(payload) => return Ok(payload),
            Err(error) => errors.push((!frame::has_header(letters), error)),
        }
    }
    // A marker with no header may be only a word of the message.
    let best = errors.into_iter().min_by_key(|&(is_doubtful, _)| is_doubtful);
    Err(best.map_or_else(|| explain_no_marker(&message), |(_, error)| error))
}

/// `text` in upper case, with no percent-encoding.
fn tidy(text: &str) -> String {
    let mut text = text.to_owned();
    for _ in 0..PERCENT_LAYERS {
        text = percent_decode_str(&text).decode_utf8_lossy().into_owned();
    }
    text.to_ascii_uppercase()
}

/// Whether `letter` may mark a break in a long line: a space, a hyphen, the
/// sign of a quoted email, or an invisible character.
fn is_line_break(letter: char) -> bool {
    letter.is_whitespace()
        || matches!(letter, '-' | '>' | '\u{ad}' | '\u{2060}' | '\u{feff}')
        || matches!(letter, '\u{200b}'..='\u{200f}')
}

/// The letters and digits that `text` begins with.
fn first_word(text: &str) -> &[u8] {
    let mut words = text.as_bytes().split(|byte| !byte.is_ascii_alphanumeric());
    words.next().unwrap_or_default()
}

/// What is wrong with a tidied `text` that has no whole marker.
fn explain_no_marker(text: &str) -> CodeError {
    let fragment = FRAGMENT.to_ascii_uppercase();
    match text.split_once(&fragment).map(|(_, code)| first_word(code)) {
        Some(start) if MARKER.as_bytes().starts_with(start) => CodeError::Cut,
        Some(word) if word.len() >= MIN_CODE_CHARS => CodeError::Damaged,
        _ => CodeError::Missing,
    }
}
