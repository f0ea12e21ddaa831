//! The `key = value` lines that open a level file.

use std::collections::BTreeMap;

use super::problem::Findings;
use super::text::Line;
use super::{Cause, Legend, Problem};

/// What the lines before the grid say.
#[derive(Default)]
pub(super) struct Header {
    /// The `name` line's text, unless that is empty.
    pub(super) name: Option<String>,
    /// The numbers, by their keys.
    pub(super) settings: BTreeMap<&'static str, u32>,
}

/// Reads the header, and returns it with the lines that follow it.
pub(super) fn read<'a, 'text>(
    mut lines: &'a [Line<'text>],
    legend: &Legend,
    findings: &mut Findings,
) -> Result<(Header, &'a [Line<'text>]), Problem> {
    let mut header = Header::default();
    while let [line, rest @ ..] = lines
        && let Some((key, value)) = split(line.text)
    {
        // Both `key` and `value` are told by what is left of the line.
        let place = |tail: &str| {
            line.place(line.text.chars().count() - tail.chars().count())
        };
        let known = |name: &str| name.eq_ignore_ascii_case(key);
        if known("name") {
            header.name =
                Some(value.to_owned()).filter(|name| !name.is_empty());
        } else if let Some(setting) =
            legend.settings.iter().find(|setting| known(setting.key))
        {
            let (least, most) = setting.range.clone().into_inner();
            let bad = Cause::BadValue { key: setting.key, least, most };
            let number = value
                .parse()
                .ok()
                .filter(|number| setting.range.contains(number));
            header.settings.insert(
                setting.key,
                number.ok_or_else(|| bad.at(place(value)))?,
            );
        } else {
            findings.warn(|| {
                Cause::UnknownKey(key.to_owned())
                    .at(place(line.text.trim_start()))
            });
        }
        lines = rest;
    }
    Ok((header, lines))
}

/// A line's key and value, if it has the form `key = value`.
fn split(line: &str) -> Option<(&str, &str)> {
    let (key, value) = line.split_once('=')?;
    let key = key.trim();
    let in_word =
        |letter: char| letter.is_alphanumeric() || "_- ".contains(letter);
    let is_word =
        key.starts_with(char::is_alphabetic) && key.chars().all(in_word);
    is_word.then_some((key, value.trim_start()))
}
