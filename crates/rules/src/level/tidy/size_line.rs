//! Takes out a first line that gives the board's size.
//!
//! Two numbers are its width and height, in either order. Three are the header
//! of a much-copied Bomberman in Java: the level, the rows and the columns.

use super::title::{is_fence, is_title};
use super::{Row, cells, layout};
use crate::level::alphabet::Alphabet;
use crate::level::diagnostic::Findings;
use crate::level::text::Line;
use crate::level::{Cause, MOST_CELLS_A_SIDE, Tidying};

/// The symbol of a range tile in the Java Bomberman, and in this one.
const RANGE_TILE: (char, char) = ('F', 'R');

/// Removes the first of `lines` that is no title, if it gives the size of the
/// board that follows it.
pub(super) fn take(
    lines: &mut Vec<Line>,
    alphabet: &mut Alphabet,
    findings: &mut Findings,
) {
    let is_start =
        |line: &Line| !is_fence(line.text) && !is_title(line.text, alphabet);
    let Some(index) = lines.iter().position(is_start) else { return };
    let (line, rest) = (lines[index], &lines[index + 1..]);
    let (Some(numbers), Some(next)) = (numbers(line.text), rest.first()) else {
        return;
    };
    let place = || line.place_of(line.text.trim_start());
    if let Some(height) = java_height(&numbers, rest, alphabet) {
        findings.tidied(Tidying::JavaHeader(height), place);
        lines.truncate(index + 1 + height);
        if alphabet.legend.has(RANGE_TILE.1) && !alphabet.is_own(RANGE_TILE.0) {
            alphabet.define(RANGE_TILE.0, RANGE_TILE.1);
        }
    } else {
        let rows = layout::find_rows(rest, alphabet, &mut Findings::default());
        let size = rows.ok().and_then(|rows| size_of(&rows, alphabet));
        let Some((width, height)) = size else { return };
        if numbers == [width, height] || numbers == [height, width] {
            findings.tidied(Tidying::SizeLine, place);
        } else if line.width() == next.width() || line.width() == width {
            return;
        } else {
            // Digits are also enemies, and then the line may be a short row.
            let is_row = alphabet.spells(line.text);
            findings.warn(|| {
                Cause::WrongSize { width, height, is_row }.at(place())
            });
            if is_row {
                return;
            }
        }
    }
    lines.remove(index);
}

/// The numbers in `text`, if it holds two or three and nothing else.
fn numbers(text: &str) -> Option<Vec<usize>> {
    let words =
        text.split([' ', '\t', ',', ';', 'x', '×']).filter(|it| !it.is_empty());
    let number =
        |word: &str| word.parse().ok().filter(|_| !word.starts_with('+'));
    let numbers: Vec<usize> =
        words.take(4).map(number).collect::<Option<_>>()?;
    matches!(numbers.len(), 2 | 3).then_some(numbers)
}

/// How many rows `numbers` give, if they are a Java header for the `rest`.
fn java_height(
    numbers: &[usize],
    rest: &[Line],
    alphabet: &Alphabet,
) -> Option<usize> {
    let &[_, height, width] = numbers else { return None };
    let rows = rest.get(..height).filter(|_| height <= MOST_CELLS_A_SIDE)?;
    (width > 1 && size_of(rows, alphabet)? == (width, height)).then_some(height)
}

/// The width and the height of the board that `lines` draw.
fn size_of(lines: &[Line], alphabet: &Alphabet) -> Option<(usize, usize)> {
    let rows = cells::split(lines, alphabet, &mut Findings::default()).ok()?;
    Some((rows.iter().map(Row::len).max()?, rows.len()))
}
