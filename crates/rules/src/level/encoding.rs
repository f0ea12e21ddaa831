//! Turns the bytes of a file into text, in any encoding that Notepad saves in.
//!
//! Levels, replays and the player's saved files are all decoded here.

use std::borrow::Cow;

use encoding_rs::{UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// How to read a file that has some valid UTF-8 accents, and also some bytes
/// that are not UTF-8.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MixedBytes {
    /// As Windows-1252, in which `É”` happens to be valid UTF-8.
    AreWindows1252,
    /// As damaged UTF-8, so that one bad byte does not garble every accent.
    AreDamage,
}

/// The text in `bytes`, and whether any of it was malformed and has become
/// U+FFFD. A byte order mark decides the encoding, if there is one.
pub fn decode(bytes: &[u8], mixed: MixedBytes) -> (Cow<'_, str>, bool) {
    // These files are nearly all ASCII, so in UTF-16 every other byte is zero.
    let is_mostly_zero = |first: usize| {
        let half = bytes.iter().skip(first).step_by(2);
        4 * half.filter(|&&byte| byte == 0).count() > bytes.len()
    };
    let has_utf8_accent =
        || bytes.utf8_chunks().any(|chunk| !chunk.valid().is_ascii());
    let encoding = match (is_mostly_zero(0), is_mostly_zero(1)) {
        (false, true) => UTF_16LE,
        (true, false) => UTF_16BE,
        _ if str::from_utf8(bytes).is_ok() => UTF_8,
        _ if mixed == MixedBytes::AreDamage && has_utf8_accent() => UTF_8,
        _ => WINDOWS_1252,
    };
    let (text, _, is_malformed) = encoding.decode(bytes);
    (text, is_malformed)
}
