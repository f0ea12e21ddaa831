//! Turns the bytes of a file into text, in any encoding that Notepad saves in.
//!
//! Levels, replays and the player's saved files are all decoded here. The crate
//! `encoding_rs` is not used, because its tables for other encodings would make
//! the site a tenth larger.

use std::borrow::Cow;

use yore::code_pages::CP1252;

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
    let zeros = (is_mostly_zero(0), is_mostly_zero(1));
    match (bytes, zeros) {
        ([0xef, 0xbb, 0xbf, rest @ ..], _) => utf8(rest),
        ([0xff, 0xfe, rest @ ..], _) => utf16(rest, u16::from_le_bytes),
        ([0xfe, 0xff, rest @ ..], _) => utf16(rest, u16::from_be_bytes),
        (_, (false, true)) => utf16(bytes, u16::from_le_bytes),
        (_, (true, false)) => utf16(bytes, u16::from_be_bytes),
        _ if str::from_utf8(bytes).is_ok() => utf8(bytes),
        _ if mixed == MixedBytes::AreDamage && has_utf8_accent() => utf8(bytes),
        _ => (CP1252.decode(bytes), false),
    }
}

/// Decodes UTF-8, as [`decode`] does.
fn utf8(bytes: &[u8]) -> (Cow<'_, str>, bool) {
    (String::from_utf8_lossy(bytes), str::from_utf8(bytes).is_err())
}

/// Decodes UTF-16 whose pairs of bytes are read by `unit`, as [`decode`] does.
fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> (Cow<'_, str>, bool) {
    let (pairs, odd_byte) = bytes.as_chunks();
    let mut units: Vec<u16> = pairs.iter().copied().map(unit).collect();
    // Half of a unit is as malformed as half of a surrogate pair.
    units.extend(odd_byte.first().map(|_| 0xd800));
    let is_malformed = String::from_utf16(&units).is_err();
    (String::from_utf16_lossy(&units).into(), is_malformed)
}

#[cfg(test)]
mod tests {
    use encoding_rs::{UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

    use super::*;

    #[test]
    fn whole_and_cut_files_are_decoded_as_browsers_decode_them() {
        let text = "\u{feff}name = Año €\n#P.#";
        let units = || text.encode_utf16();
        let files = [
            (WINDOWS_1252, (128..=255).chain(1..128).collect()),
            (UTF_8, Vec::from(text)),
            (UTF_16LE, units().flat_map(u16::to_le_bytes).collect()),
            (UTF_16BE, units().flat_map(u16::to_be_bytes).collect()),
        ];
        for (encoding, file) in files {
            for length in 3..=file.len() {
                let bytes = &file[..length];
                let (text, _, is_malformed) = encoding.decode(bytes);
                let own = decode(bytes, MixedBytes::AreWindows1252);
                assert_eq!(own, (text, is_malformed), "{bytes:?}");
            }
        }
    }
}
