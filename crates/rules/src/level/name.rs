//! How a level's name is written in its file.
//!
//! Nearly every name is written as it is. One that a line could not hold, or
//! that would look like a second key, is written between quotes, with `\u`
//! escapes as in JSON.

use std::fmt::Write;

/// The text that follows `name =` for `name`.
pub(super) fn write(name: &str) -> String {
    let is_odd = |letter: char| {
        letter.is_control() || letter.is_whitespace() && letter != ' '
    };
    if !name.contains(is_odd)
        && name.trim() == name
        && without_empty_cells(name) == name
        && inner_keys(name).next().is_none()
        && read(name).as_deref() == Some(name)
    {
        return name.to_owned();
    }
    let mut quoted = String::from('"');
    for letter in name.chars() {
        if is_odd(letter) || " \"\\=:,;".contains(letter) {
            // Writing to a string cannot fail.
            let _ = write!(quoted, "\\u{:04x}", u32::from(letter));
        } else {
            quoted.push(letter);
        }
    }
    quoted + "\""
}

/// The name that `value` spells, if it spells any.
pub(super) fn read(value: &str) -> Option<String> {
    // Quotes with no escape between them are a part of the name.
    let is_quoted = value.contains("\\u") || value == "\"\"";
    let unquoted = is_quoted.then(|| serde_json::from_str(value).ok());
    unquoted.flatten().or_else(|| (!value.is_empty()).then(|| value.into()))
}

/// `value` without the empty cells that a spreadsheet adds to its line. One
/// separator alone may be a part of the name.
pub(super) fn without_empty_cells(value: &str) -> &str {
    let shorter = value.trim_end_matches([',', ';']);
    if value.len() - shorter.len() > 1 { shorter } else { value }
}

/// Each word in `value` that is followed by `=` or `:` and a digit, as a key
/// would be, with the byte at which it starts.
pub(super) fn inner_keys(value: &str) -> impl Iterator<Item = (usize, &str)> {
    value.match_indices(['=', ':']).filter_map(|(sign, _)| {
        let before = value[..sign].trim_end();
        let start = before.trim_end_matches(char::is_alphabetic).len();
        let after = value[sign + 1..].trim_start();
        let is_key = start < before.len()
            && after.starts_with(|letter: char| letter.is_ascii_digit());
        is_key.then(|| (start, &before[start..]))
    })
}
