//! Tells the rows of the board from the titles, notes and fences round it.

mod warnings;

use std::cmp::Reverse;
use std::ops::Range;

use super::title::{is_fence, is_title};
use super::{prose, side_text};
use crate::level::alphabet::Alphabet;
use crate::level::diagnostic::Findings;
use crate::level::text::Line;
use crate::level::{Cause, Diagnostic, FLOOR, MOST_CELLS_A_SIDE, PLAYER, WALL};

/// The most blocks of rows that are searched for a player.
const MAX_BLOCKS: usize = 16;

/// What a line looks like by itself.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    /// It holds no word.
    Row,
    /// It holds a word, but it is all symbols or lies between two walls.
    Either,
    /// It holds a word, or it underlines a line that does.
    Text,
    /// It opens or closes a block of code in Markdown.
    Fence,
}

/// The lines of a file, each with its kind.
struct Layout<'a, 'b> {
    lines: &'b [Line<'a>],
    kinds: Vec<Kind>,
    alphabet: &'b Alphabet<'b>,
}

/// The lines that draw the board, up to one more than a board may have.
pub(super) fn find_rows<'a>(
    lines: &[Line<'a>],
    alphabet: &Alphabet,
    findings: &mut Findings,
) -> Result<Vec<Line<'a>>, Diagnostic> {
    let layout = Layout { lines, kinds: kinds(lines, alphabet), alphabet };
    let blocks = layout.blocks();
    let no_level = || match side_text::find(lines, alphabet) {
        Some(place) => Cause::TextBesideRows.at(place),
        None => Cause::NotALevel.anywhere(),
    };
    let Some(block) = layout.choose(&blocks) else {
        let has_text = layout.kinds.iter().any(|&kind| kind != Kind::Fence);
        return Err(if has_text {
            no_level()
        } else {
            Cause::NoBoard.anywhere()
        });
    };
    let board = layout.widen(layout.trim(block.clone()));
    let is_plain = blocks.first() == Some(&block);
    if prose::is_prose(lines, &board, is_plain, alphabet) {
        return Err(no_level());
    }
    layout.warn_of_the_rest(&board, findings);
    if let Some(place) = side_text::find(&lines[board.clone()], alphabet) {
        findings.warn(|| Cause::TextAsCells.at(place));
    }
    Ok(lines[board].iter().take(MOST_CELLS_A_SIDE + 1).copied().collect())
}

/// The kind of each of `lines`.
fn kinds(lines: &[Line], alphabet: &Alphabet) -> Vec<Kind> {
    let is_wall = |letter| alphabet.symbol(letter) == Some(WALL);
    let (mut follows_title, mut has_rows) = (false, false);
    let kind = |line: &Line| {
        let text = line.text.trim_start();
        let is_underline = follows_title
            && !line.follows_key
            && ['=', '-'].iter().any(|&it| text.chars().all(|own| own == it));
        let is_walled = text.starts_with(is_wall) && text.ends_with(is_wall);
        let kind = match text {
            _ if is_fence(text) => Kind::Fence,
            _ if is_underline => Kind::Text,
            _ if !is_title(text, alphabet) && !is_legend_line(text) => {
                Kind::Row
            }
            _ if is_walled || alphabet.spells(text) => Kind::Either,
            _ => Kind::Text,
        };
        has_rows |= kind == Kind::Row;
        follows_title = kind == Kind::Text && !is_underline
            || kind == Kind::Either && !has_rows;
        kind
    };
    lines.iter().map(kind).collect()
}

/// Whether `text` explains one symbol, as `B = bird` does.
fn is_legend_line(text: &str) -> bool {
    text.split_once(" = ").is_some_and(|(symbol, meaning)| {
        symbol.chars().count() == 1
            && meaning.len() > 2
            && meaning.chars().all(char::is_alphabetic)
    })
}

impl Layout<'_, '_> {
    /// The runs of lines that start and end with a row, and that no fence and
    /// no text splits. If there is no row, the last line of symbols is one.
    fn blocks(&self) -> Vec<Range<usize>> {
        let mut blocks: Vec<Range<usize>> = Vec::new();
        for row in
            (0..self.lines.len()).filter(|&it| self.kinds[it] == Kind::Row)
        {
            match blocks.last_mut() {
                Some(block)
                    if (block.end..row).all(|it| self.continues_board(it)) =>
                {
                    block.end = row + 1;
                }
                _ => blocks.push(row..row + 1),
            }
        }
        if blocks.is_empty() {
            let last =
                self.kinds.iter().rposition(|&kind| kind == Kind::Either);
            blocks.extend(last.map(|last| last..last + 1));
        }
        blocks
    }

    /// Whether the line at `index`, which has rows somewhere above and below
    /// it, is a row too. A typing mistake in a row often reads as a word.
    fn continues_board(&self, index: usize) -> bool {
        let (above, line) = (&self.lines[index - 1], &self.lines[index]);
        let starts_alike =
            above.first() == line.first() && above.number + 1 == line.number;
        match self.kinds[index] {
            Kind::Fence => false,
            Kind::Row | Kind::Either => true,
            Kind::Text => {
                starts_alike
                    || above.width() == line.width()
                    || self.alphabet.spells(line.text)
            }
        }
    }

    /// The block that is the board: the first with a player, or the largest.
    fn choose(&self, blocks: &[Range<usize>]) -> Option<Range<usize>> {
        let is_player = |letter| self.alphabet.symbol(letter) == Some(PLAYER);
        let has_player = |block: &&Range<usize>| {
            let lines = &self.lines[self.widen((*block).clone())];
            lines.iter().any(|line| line.text.contains(is_player))
        };
        let largest = || blocks.iter().min_by_key(|block| Reverse(block.len()));
        let first = blocks.iter().take(MAX_BLOCKS).find(has_player);
        first.or_else(largest).cloned()
    }

    /// `block` without the lines at its ends that only decorate it, such as a
    /// rule of `=====` that is no wall.
    fn trim(&self, mut block: Range<usize>) -> Range<usize> {
        let decorates = |index: usize, inner: usize| {
            let (line, inner) = (&self.lines[index], &self.lines[inner]);
            !self.has_symbol(line)
                && !line.text.contains([',', ';'])
                && line.first() != inner.first()
                && line.width() != inner.width()
        };
        while block.len() > 1 && decorates(block.start, block.start + 1) {
            block.start += 1;
        }
        while block.len() > 1 && decorates(block.end - 1, block.end - 2) {
            block.end -= 1;
        }
        block
    }

    /// `block` with the lines next to it that could be rows and are as wide.
    fn widen(&self, mut block: Range<usize>) -> Range<usize> {
        let rows = &self.lines[block.clone()];
        let width = rows.iter().map(Line::width).max().unwrap_or(0);
        let margin = rows.iter().map(Line::indent).min().unwrap_or(0);
        let joins = |index: usize, inner: usize| {
            let line = &self.lines[index];
            let is_as_wide = line.width() == width
                || line.indent() == 0 && line.width() == width - margin
                || line.width() + line.trailing_spaces == width;
            is_as_wide && self.could_be_row(index, inner)
        };
        while block.start > 0 && joins(block.start - 1, block.start) {
            block.start -= 1;
        }
        while block.end < self.lines.len()
            && (joins(block.end, block.end - 1)
                || self.is_uneven_row(block.end))
        {
            block.end += 1;
        }
        block
    }

    /// Whether the line at `index` is all symbols, and comes straight after a
    /// row that is not a bottom wall. It is then a row of any width.
    fn is_uneven_row(&self, index: usize) -> bool {
        let (above, line) = (&self.lines[index - 1], &self.lines[index]);
        let cells = above.text.chars().filter(|it| !" \t,;".contains(*it));
        let first = cells.clone().next();
        let is_wall = |&it: &char| {
            self.alphabet.symbol(it) == Some(WALL)
                || Some(it) == first && it != '.'
        };
        let is_closed = cells.clone().count() > 2
            && 4 * cells.clone().filter(is_wall).count() >= 3 * cells.count();
        self.kinds[index] == Kind::Either
            && self.alphabet.spells(line.text)
            && above.number + 1 == line.number
            && !is_closed
    }

    /// Whether the line at `index` could be a row next to the one at `inner`.
    /// It could also if both lie between the same walls of the file's own.
    fn could_be_row(&self, index: usize, inner: usize) -> bool {
        let (line, inner) = (&self.lines[index], &self.lines[inner]);
        let is_frame = |wall: char| {
            let is_wall = |it: char| it.eq_ignore_ascii_case(&wall);
            let ends = [line.text, inner.text];
            !".*+-".contains(wall)
                && inner.first().is_some_and(is_wall)
                && ends.iter().all(|text| text.ends_with(is_wall))
        };
        match self.kinds[index] {
            Kind::Fence => false,
            Kind::Row | Kind::Either => true,
            Kind::Text => line.first().is_some_and(is_frame),
        }
    }

    /// Whether `line` holds any symbol besides floor.
    fn has_symbol(&self, line: &Line) -> bool {
        line.text
            .contains(|it| it != FLOOR && self.alphabet.symbol(it).is_some())
    }
}
