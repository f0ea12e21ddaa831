//! Recognises the files that people open by mistake, by their first bytes.

use laberinto_rules::level::{MixedBytes, decode};

/// How many bytes at each end of a file are searched for the marks of a replay.
const REPLAY_MARGIN: usize = 256;
/// How a replay starts, once its spaces are removed.
const REPLAY_START: &str = r#"{"format":"laberinto-replay""#;
/// The last field of a replay.
const REPLAY_END: &str = r#""seal":""#;

/// The bytes that files start with, each with the name of a text.
const SIGNATURES: &[(&[u8], &str)] = &[
    (b"\x89PNG", "picture"),
    (b"\xff\xd8\xff", "picture"),
    (b"GIF87a", "picture"),
    (b"GIF89a", "picture"),
    (b"%PDF-", "document"),
    (b"{\\rtf", "document"),
    (b"\xd0\xcf\x11\xe0", "document"),
    (b"PK\x03\x04", "archive"),
    (b"\x1f\x8b", "archive"),
    (b"7z\xbc\xaf", "archive"),
    (b"Rar!\x1a", "archive"),
];
/// The extensions of binary files that their first bytes do not tell apart.
const EXTENSIONS: &[(&str, &str)] = &[
    ("bmp webp heic avif tif tiff", "picture"),
    ("docx odt pages xlsx ods numbers", "document"),
];

/// The name of the text that says what the file called `name` is, if its
/// `bytes` are of a well-known kind that is never a level.
pub(crate) fn other_kind(name: &str, bytes: &[u8]) -> Option<String> {
    let extension = name.rsplit('.').next().unwrap_or(name).to_lowercase();
    let by_name = EXTENSIONS.iter().find(|(extensions, _)| {
        extensions.split(' ').any(|own| own == extension) && bytes.contains(&0)
    });
    let by_start = || SIGNATURES.iter().find(|it| bytes.starts_with(it.0));
    let kind = by_name.map(|it| it.1).or_else(|| Some(by_start()?.1))?;
    Some(format!("not-a-level.{kind}"))
}

/// Whether `bytes` start or end as a replay does, even if the rest is missing.
pub(crate) fn is_part_of_replay(bytes: &[u8]) -> bool {
    let compact = |bytes: &[u8]| -> String {
        let (text, _) = decode(bytes, MixedBytes::AreWindows1252);
        text.split_whitespace().collect()
    };
    let margin = bytes.len().min(REPLAY_MARGIN);
    let start = compact(&bytes[..margin]);
    let end = compact(&bytes[bytes.len() - margin..]);
    start.starts_with(REPLAY_START)
        || !start.is_empty() && REPLAY_START.starts_with(&start)
        || end.contains(REPLAY_END) && end.ends_with('}')
}

/// How many lines of the text in `bytes` have several words in small letters.
pub(super) fn lines_of_words(bytes: &[u8]) -> usize {
    let is_word = |word: &&str| {
        let small = word.chars().filter(|letter| letter.is_lowercase());
        // A row of big dots is no word.
        small.filter(|&letter| letter != 'o').count() > 1
    };
    let (text, _) = decode(bytes, MixedBytes::AreWindows1252);
    let lines = text.split(['\r', '\n']);
    lines.filter(|line| line.split(' ').filter(is_word).count() > 2).count()
}
