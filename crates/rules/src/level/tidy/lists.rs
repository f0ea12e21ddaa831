//! Takes rows out of the brackets and quotes of a program's list, such as
//! `[['#', '#'], ['P', '.']]` or `"#P..#",`.

use super::cells::{QUOTES, quoted};
use crate::level::alphabet::Alphabet;
use crate::level::text::Line;

/// What opens or closes a list.
const BRACKETS: [char; 6] = ['[', ']', '{', '}', '(', ')'];
/// What comes between the items of a list.
const GAPS: [char; 4] = [',', ';', ' ', '\t'];

/// `lines`, with its rows in place of each line that is a part of a list.
pub(super) fn unwrap<'a>(
    lines: Vec<Line<'a>>,
    alphabet: &Alphabet,
) -> Vec<Line<'a>> {
    // Brackets are symbols in some modes, and there a row stays as drawn.
    let rows_of = |line: &Line<'a>| {
        rows(line.text)
            .filter(|rows| rows.is_empty() || !alphabet.spells(line.text))
    };
    if !lines.iter().filter_map(rows_of).any(|rows| !rows.is_empty()) {
        return lines;
    }
    let unwrap = |line: &Line<'a>| match rows_of(line) {
        Some(rows) => rows.into_iter().map(|row| line.part(row)).collect(),
        None => vec![*line],
    };
    lines.iter().flat_map(unwrap).collect()
}

/// Whether `value`, which follows an `=`, starts a list.
pub(super) fn is_list(value: &str) -> bool {
    value.starts_with(BRACKETS) && rows(value).is_some()
}

/// The rows in `text`, if it is a list or a part of one. A row is a string, or
/// the cells between two brackets.
fn rows(text: &str) -> Option<Vec<&str>> {
    let value = text.split_once('=').map(|(_, value)| value.trim_start());
    let is_assignment = text.trim_start().starts_with(char::is_alphabetic);
    let mut rest = match value {
        Some(value) if is_assignment && value.starts_with(BRACKETS) => value,
        _ => text.trim_start(),
    };
    let has_brackets = rest.starts_with(BRACKETS);
    if !has_brackets && !rest.starts_with(QUOTES) {
        return None;
    }
    let mut rows = Vec::new();
    while !rest.is_empty() {
        let start = rest.trim_start_matches(|it| {
            BRACKETS.contains(&it) || GAPS.contains(&it)
        });
        let items;
        (items, rest) = items_of(start)?;
        if items.iter().any(|item| item.chars().count() > 1) {
            rows.extend(items.into_iter().filter(|item| !item.is_empty()));
        } else if has_brackets && items.len() > 1 {
            rows.push(start[..start.len() - rest.len()].trim_end_matches(GAPS));
        } else if !items.is_empty() {
            return None;
        }
    }
    Some(rows)
}

/// The items that `text` starts with, up to the next bracket, and the text from
/// there on. An item is a string, or one character alone.
fn items_of(mut text: &str) -> Option<(Vec<&str>, &str)> {
    let mut items = Vec::new();
    while let Some(first) =
        text.chars().next().filter(|it| !BRACKETS.contains(it))
    {
        let (item, rest) =
            quoted(text).unwrap_or(text.split_at(first.len_utf8()));
        if !(rest.is_empty()
            || rest.starts_with(GAPS)
            || rest.starts_with(BRACKETS))
        {
            return None;
        }
        items.push(item);
        text = rest.trim_start_matches(GAPS);
    }
    Some((items, text))
}
