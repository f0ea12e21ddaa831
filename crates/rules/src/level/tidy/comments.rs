//! Cuts `// comments` off the lines.

use super::title::is_title;
use crate::level::alphabet::Alphabet;
use crate::level::diagnostic::Findings;
use crate::level::text::Line;
use crate::level::{Tidying, WALL};

/// `lines` without their comments, and without those that hold nothing else.
pub(super) fn cut<'a>(
    mut lines: Vec<Line<'a>>,
    alphabet: &Alphabet,
    findings: &mut Findings,
) -> Vec<Line<'a>> {
    if alphabet.is_own('/') || has_slashes_for_walls(&lines) {
        return lines;
    }
    let mut has_warned = false;
    lines.retain_mut(|line| {
        let Some((row, comment)) = line.text.split_once("//") else {
            return true;
        };
        let last =
            comment.chars().next_back().and_then(|it| alphabet.symbol(it));
        let may_be_cells = last == Some(WALL) || !is_title(comment, alphabet);
        let is_blank = row.trim().is_empty();
        if may_be_cells && !is_blank && !has_warned {
            has_warned = true;
            findings.tidied(Tidying::Comment, || {
                line.place_of(&line.text[row.len()..])
            });
        }
        *line = line.part(row.trim_end());
        !is_blank
    });
    lines
}

/// Whether there is a line of slashes, and another that lies between slashes.
fn has_slashes_for_walls(lines: &[Line]) -> bool {
    let texts = || lines.iter().map(|line| line.text.trim_start());
    let is_between = |text: &str| {
        text.starts_with('/')
            && text.ends_with('/')
            && text.contains(['P', 'p'])
    };
    texts().any(|text| text.chars().all(|it| it == '/'))
        && texts().any(is_between)
}
