//! Recognises files in other formats, so that a refusal can name them.

/// A format of files that are not levels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Format {
    /// XML or HTML.
    #[error("XML")]
    Xml,
    /// JSON.
    #[error("JSON")]
    Json,
    /// Sections of keys.
    #[error("INI")]
    Ini,
    /// A table of numbers, with no keys to say what they stand for.
    #[error("a table of numbers")]
    Numbers,
    /// A replay, or a part of one.
    #[error("a replay")]
    Replay,
}

/// The format of `text`, if it is plainly XML, JSON, INI or a replay.
pub(super) fn format(text: &str) -> Option<Format> {
    let text = text.trim();
    match text {
        _ if is_replay(text) => Some(Format::Replay),
        _ if is_json(text) => Some(Format::Json),
        _ if is_xml(text) => Some(Format::Xml),
        _ if is_ini(text) => Some(Format::Ini),
        _ => None,
    }
}

/// Whether most lines of `text` hold nothing but numbers, and no key says what
/// they stand for.
pub(super) fn is_table_of_numbers(text: &str) -> bool {
    let is_numbers = |line: &&str| {
        // In a row with no separator, a `.` is a dot and not a decimal point.
        let marks = if line.contains([',', ';', '\t', ' ']) {
            ",;\t \"[]{}()-."
        } else {
            "[]{}"
        };
        let is_digit = |letter: char| letter.is_ascii_digit();
        line.contains(is_digit)
            && line.chars().all(|it| is_digit(it) || marks.contains(it))
    };
    let rows = lines(text).filter(is_numbers).count();
    let has_player_key =
        lines(text).any(|line| line.to_lowercase().starts_with("player"));
    // One digit alone draws the walls of a board that has no player yet.
    let digits = ('0'..='9').filter(|&digit| text.contains(digit)).count();
    digits > 1 && rows >= 2 && 2 * rows > lines(text).count() && !has_player_key
}

/// The lines that are not blank, with no space round them.
fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.lines().map(str::trim).filter(|line| !line.is_empty())
}

/// Whether `text` is a replay, or either end of one.
fn is_replay(text: &str) -> bool {
    let fields = ["\"format\": \"laberinto-", "\"checksums\":", "\"seal\":"];
    is_json(text) && text.contains("\"laberinto-replay\"")
        || lines(text).any(|line| fields.iter().any(|it| line.starts_with(it)))
}

/// Whether `text` starts as an object with a field does, or a list of those.
/// A list of strings is left out, since that is a way to write rows.
fn is_json(text: &str) -> bool {
    let object = text.strip_prefix('[').unwrap_or(text).trim_start();
    let field = object.strip_prefix('{').map(str::trim_start);
    match field.and_then(|field| field.strip_prefix('"')?.split_once('"')) {
        Some((_, rest)) => rest.trim_start().starts_with(':'),
        None => false,
    }
}

/// Whether `text` is XML or HTML. A tag in a title does not make it so.
fn is_xml(text: &str) -> bool {
    text.starts_with("<?xml")
        || text.starts_with('<')
            && text.ends_with('>')
            && (text.contains("</") || text.contains("/>"))
}

/// Whether `text` starts with a `[section]`, and then has only keys and more
/// sections.
fn is_ini(text: &str) -> bool {
    let is_comment = |line: &str| {
        line.starts_with(';')
            || line.starts_with("# ") && line.contains(char::is_lowercase)
    };
    let is_section = |line: &str| {
        line.starts_with('[')
            && line.ends_with(']')
            && !line.contains([',', '\'', '"'])
            && line.contains(char::is_alphabetic)
    };
    let is_key = |line: &str| {
        line.starts_with(char::is_alphanumeric) && line.contains('=')
    };
    let rest = || lines(text).filter(|line| !is_comment(line));
    rest().next().is_some_and(is_section)
        && rest().any(is_key)
        && rest().all(|line| is_section(line) || is_key(line))
}
