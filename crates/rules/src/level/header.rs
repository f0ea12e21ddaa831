//! What comes before the grid: `key = value` lines, titles and a Markdown
//! fence.

use std::collections::BTreeMap;

use super::diagnostic::Findings;
use super::text::Line;
use super::title::is_title;
use super::{Cause, Diagnostic, Legend, MOST_CELLS_A_SIDE};

/// What the lines before the grid say.
#[derive(Default)]
pub(super) struct Header {
    /// The `name` line's text, unless that is empty.
    pub(super) name: Option<String>,
    /// The numbers, by their keys.
    pub(super) settings: BTreeMap<&'static str, u32>,
}

/// Reads the header, and returns it with the rows of the grid. The rows end at
/// any closing fence, or at one more than a board may have.
pub(super) fn read<'a>(
    lines: impl Iterator<Item = Line<'a>> + Clone,
    legend: &Legend,
    findings: &mut Findings,
) -> Result<(Header, Vec<Line<'a>>), Diagnostic> {
    let (mut header, mut lines) = (Header::default(), lines.peekable());
    let mut follows_title = false;
    while let Some(line) = lines.peek().copied().as_ref() {
        let underlines = follows_title && is_underline(line.text);
        follows_title = false;
        if let Some((key, value)) = split(line.text) {
            header.note(line, key, value, legend, findings)?;
        } else if !is_fence(line.text) && !underlines {
            let is_symbol = |letter: char| {
                letter == '_' || legend.has(letter.to_ascii_uppercase())
            };
            let fits = |next: Line| next.text.len() == line.text.len();
            let is_row = line.text.chars().all(is_symbol)
                && lines.clone().nth(1).is_none_or(fits);
            follows_title = !is_row && is_title(line.text, legend);
            if !follows_title {
                break;
            }
        }
        lines.next();
    }
    let rows = lines
        .take_while(|line| !is_fence(line.text))
        .take(MOST_CELLS_A_SIDE + 1);
    Ok((header, rows.collect()))
}

impl Header {
    /// Records a `line` that gives `key` a `value`.
    fn note(
        &mut self,
        line: &Line,
        key: &str,
        value: &str,
        legend: &Legend,
        findings: &mut Findings,
    ) -> Result<(), Diagnostic> {
        let place_of = |tail: &str| {
            line.place(line.text.chars().count() - tail.chars().count())
        };
        let is_called = |name: &str| name.eq_ignore_ascii_case(key);
        if is_called("name") {
            self.name = super::name::read(value);
        } else if let Some(setting) =
            legend.settings.iter().find(|setting| is_called(setting.key))
        {
            let (least, most) = setting.range.clone().into_inner();
            let bad = || {
                Cause::BadValue { key: setting.key, least, most }
                    .at(place_of(value))
            };
            let number = value
                .parse()
                .ok()
                .filter(|number| setting.range.contains(number));
            self.settings.insert(setting.key, number.ok_or_else(bad)?);
        } else {
            findings.warn(|| {
                Cause::UnknownKey(key.to_owned())
                    .at(place_of(line.text.trim_start()))
            });
        }
        Ok(())
    }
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

/// Whether `line` opens or closes a block of code in Markdown.
fn is_fence(line: &str) -> bool {
    ["```", "~~~"].iter().any(|fence| line.trim_start().starts_with(fence))
}

/// Whether `line` could be the underline of a heading.
fn is_underline(line: &str) -> bool {
    ['=', '-']
        .iter()
        .any(|&stroke| line.trim_start().chars().all(|letter| letter == stroke))
}
