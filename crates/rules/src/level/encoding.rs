//! The encodings that editors save plain text in.
//!
//! A library of encodings would bring the tables of all the others too, which
//! make an eighth of what a browser must download.

/// What Windows-1252 has at 0x80 to 0x9f. The rest is as in Unicode.
const WINDOWS_SIGNS: [char; 32] = [
    '€', '\u{81}', '‚', 'ƒ', '„', '…', '†', '‡', 'ˆ', '‰', 'Š', '‹', 'Œ',
    '\u{8d}', 'Ž', '\u{8f}', '\u{90}', '‘', '’', '“', '”', '•', '–', '—', '˜',
    '™', 'š', '›', 'œ', '\u{9d}', 'ž', 'Ÿ',
];

/// One of Notepad's encodings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Encoding {
    /// UTF-8.
    Utf8,
    /// UTF-16, with the low byte first.
    Utf16Little,
    /// UTF-16, with the high byte first.
    Utf16Big,
    /// Windows-1252, which Notepad calls ANSI.
    Windows1252,
}

impl Encoding {
    /// The text in `bytes`, with U+FFFD for whatever is malformed, and whether
    /// anything was. A byte order mark overrules this encoding.
    pub fn decode(self, bytes: &[u8]) -> (String, bool) {
        let (encoding, bytes) = match bytes {
            [0xef, 0xbb, 0xbf, rest @ ..] => (Self::Utf8, rest),
            [0xff, 0xfe, rest @ ..] => (Self::Utf16Little, rest),
            [0xfe, 0xff, rest @ ..] => (Self::Utf16Big, rest),
            _ => (self, bytes),
        };
        match encoding {
            Self::Utf8 => (
                String::from_utf8_lossy(bytes).into_owned(),
                str::from_utf8(bytes).is_err(),
            ),
            Self::Utf16Little => from_utf16(bytes, u16::from_le_bytes),
            Self::Utf16Big => from_utf16(bytes, u16::from_be_bytes),
            Self::Windows1252 => {
                (bytes.iter().copied().map(from_windows).collect(), false)
            }
        }
    }
}

/// Decodes UTF-16, of which `unit` reads each two bytes.
fn from_utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> (String, bool) {
    let (pairs, odd) = bytes.as_chunks();
    let mut units: Vec<u16> = pairs.iter().copied().map(unit).collect();
    // Half of a unit is as malformed as half of a surrogate pair.
    units.extend(odd.first().map(|_| 0xd800));
    (String::from_utf16_lossy(&units), String::from_utf16(&units).is_err())
}

/// The character that Windows-1252 means by `byte`.
fn from_windows(byte: u8) -> char {
    match byte {
        0x80..0xa0 => WINDOWS_SIGNS[usize::from(byte - 0x80)],
        _ => byte.into(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_decodes_as_a_browser_does() {
        let every_byte: Vec<u8> = (0..=u8::MAX).collect();
        let samples: [&[u8]; 7] = [
            &every_byte,
            "Begoña".as_bytes(),
            b"\xef\xbb\xbf\xc3\xb1\xc3",
            b"\xff\xfe\xf1\x00\x3d\xd8\x00\xde",
            b"\xfe\xff\x00\xf1\x00",
            b"\x00\xdc\xdc\x00",
            b"",
        ];
        for (ours, theirs) in [
            (Encoding::Utf8, encoding_rs::UTF_8),
            (Encoding::Utf16Little, encoding_rs::UTF_16LE),
            (Encoding::Utf16Big, encoding_rs::UTF_16BE),
            (Encoding::Windows1252, encoding_rs::WINDOWS_1252),
        ] {
            for bytes in samples {
                let (text, _, is_malformed) = theirs.decode(bytes);
                assert_eq!(ours.decode(bytes), (text.into(), is_malformed));
            }
        }
    }
}
