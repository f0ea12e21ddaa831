//! Warns of the lines outside the board that might have been rows.

use std::ops::Range;

use super::{Kind, Layout};
use crate::level::diagnostic::Findings;
use crate::level::tidy::side_text;
use crate::level::{Cause, FLOOR, Tidying};

impl Layout<'_, '_> {
    /// Whether the text at `index` is mostly signs and as wide as the row at
    /// `inner`, or could be a row for another reason.
    fn resembles_row(&self, index: usize, inner: usize) -> bool {
        let (line, width) = (&self.lines[index], self.lines[inner].width());
        let is_sign = |&it: &char| {
            it != FLOOR
                && !it.is_alphabetic()
                && self.alphabet.symbol(it).is_some()
        };
        let signs = line.text.chars().filter(is_sign).count();
        self.could_be_row(index, inner)
            || line.width() == width && 2 * signs >= width
    }

    /// Whether the text at `index` seems to have a row of `board` in it.
    fn hides_row(&self, index: usize, board: &Range<usize>) -> bool {
        let edge = index.clamp(board.start, board.end - 1);
        let (line, row) = (&self.lines[index], &self.lines[edge]);
        side_text::is_row_with_note(line, row, self.alphabet)
            || index.abs_diff(edge) == 1
                && side_text::is_missing_wall(line, row, self.alphabet)
    }

    /// Warns of the lines outside `board` that might have been rows. Titles
    /// above it need no warning, and nor does text after its closing fence.
    pub(super) fn warn_of_the_rest(
        &self,
        board: &Range<usize>,
        findings: &mut Findings,
    ) {
        let (mut is_fenced, mut has_warned_below) = (false, false);
        for index in (0..board.start).chain(board.end..self.lines.len()) {
            let (line, kind) = (&self.lines[index], self.kinds[index]);
            let place = || line.place_of(line.text.trim_start());
            let is_below = index >= board.end;
            let is_doubtful = kind == Kind::Either
                || index + 1 == board.start
                    && self.resembles_row(index, board.start);
            is_fenced |= is_below && kind == Kind::Fence;
            if kind != Kind::Row && self.hides_row(index, board) {
                findings.warn(|| Cause::RowWithText.at(place()));
            } else if kind == Kind::Fence {
                // A fence alone needs no warning.
            } else if kind == Kind::Row && self.has_symbol(line) {
                if index == 0
                    || index == board.end
                    || self.kinds[index - 1] != Kind::Row
                {
                    findings.warn(|| Cause::RowsOutsideBoard.at(place()));
                }
            } else if is_below {
                if !has_warned_below && (is_doubtful || !is_fenced) {
                    has_warned_below = true;
                    findings.tidied(Tidying::TextBelow, place);
                }
            } else if is_doubtful || kind == Kind::Row {
                findings.tidied(Tidying::Title, place);
            }
        }
    }
}
