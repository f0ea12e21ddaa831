//! Splits the board's lines into cells, and removes their indent.

use std::collections::BTreeSet;

use crate::level::alphabet::Alphabet;
use crate::level::diagnostic::Findings;
use crate::level::text::Line;
use crate::level::{Cause, Diagnostic, FLOOR, Place, Tidying};

/// What may be written round a cell or a string.
pub(super) const QUOTES: [char; 2] = ['"', '\''];
/// What a spreadsheet or a program writes between two cells.
const SEPARATORS: [char; 3] = [',', ';', '\t'];
/// Characters that take no room: editors put them after emoji, and in pastes.
const INVISIBLE: [char; 3] = ['\u{fe0f}', '\u{200b}', '\u{feff}'];

/// One row of the board, with one character for each cell.
pub(in crate::level) struct Row<'a> {
    line: Line<'a>,
    /// Each cell's character, and its byte in the line's text.
    cells: Vec<(char, u32)>,
}

impl<'a> Row<'a> {
    /// How many cells it has.
    pub(in crate::level) fn len(&self) -> usize {
        self.cells.len()
    }

    /// The character of the cell in column `x`, if the row is that long.
    pub(in crate::level) fn get(&self, x: usize) -> Option<char> {
        self.cells.get(x).map(|cell| cell.0)
    }

    /// The place in the file of the cell in column `x`.
    pub(in crate::level) fn place(&self, x: usize) -> Place {
        let text = self.line.text;
        let byte = self.cells.get(x).map_or(text.len(), |cell| cell.1 as usize);
        self.line.place_of(&text[byte..])
    }

    /// The number of its line in the file.
    pub(super) fn line_number(&self) -> usize {
        self.line.number
    }

    /// The different characters in `rows`, in upper case.
    pub(super) fn used_letters(rows: &[Self]) -> BTreeSet<char> {
        let mut used = BTreeSet::new();
        let letters = rows.iter().flat_map(Self::letters);
        used.extend(letters.map(|letter| letter.to_ascii_uppercase()));
        used
    }

    /// The characters of its cells.
    pub(super) fn letters(&self) -> impl Iterator<Item = char> + Clone {
        self.cells.iter().map(|cell| cell.0)
    }

    /// A row with a cell for each character of `line`, and three for a `…`.
    fn plain(line: Line<'a>) -> Self {
        let mut cells = Vec::with_capacity(line.text.len());
        for (byte, letter) in line.text.char_indices() {
            match letter {
                '…' => cells.extend([('.', byte as u32); 3]),
                _ if INVISIBLE.contains(&letter) => {}
                _ => cells.push((letter, byte as u32)),
            }
        }
        Self { line, cells }
    }

    /// A row of the cells that `separator` splits `line` into. A cell may be in
    /// quotes, and an empty one is floor. The error is a cell that is too long.
    fn separated(line: Line<'a>, separator: char) -> Result<Self, &'a str> {
        let (mut cells, mut rest) = (Vec::new(), Some(line.text));
        while let Some(text) = rest {
            let text = text.trim_start_matches(|it: char| {
                it.is_whitespace() && (it != separator || it == FLOOR)
            });
            let (inside, after) = quoted(text).unwrap_or((&text[..0], text));
            let (bare, next) = match after.split_once(separator) {
                Some((bare, next)) => (bare, Some(next)),
                None => (after, None),
            };
            let letters = inside.chars().chain(bare.trim().chars());
            let mut letters = letters.filter(|it| !INVISIBLE.contains(it));
            let byte = (line.text.len() - text.len()) as u32;
            cells.push((letters.next().unwrap_or(FLOOR), byte));
            if letters.next().is_some() {
                return Err(&text[..text.len() - after.len() + bare.len()]);
            }
            rest = next;
        }
        while cells.pop_if(|cell| cell.0 == FLOOR).is_some() {}
        Ok(Self { line, cells })
    }

    /// How many of its cells are not spaces.
    fn drawn(&self) -> usize {
        self.letters().filter(|&letter| letter != FLOOR).count()
    }
}

/// The rows that `lines` draw.
pub(super) fn split<'a>(
    lines: &[Line<'a>],
    alphabet: &Alphabet,
    findings: &mut Findings,
) -> Result<Vec<Row<'a>>, Diagnostic> {
    if let Some(mut rows) = split_by_separator(lines, alphabet)? {
        drop_empty_rows(&mut rows);
        unindent(&mut rows);
        return Ok(rows);
    }
    let mut rows: Vec<Row> = lines.iter().copied().map(Row::plain).collect();
    unindent(&mut rows);
    align_with_first_row(&mut rows, findings);
    split_by_spaces(&mut rows, findings);
    Ok(rows)
}

/// What is between the quotes that `text` starts with, and what follows them.
pub(super) fn quoted(text: &str) -> Option<(&str, &str)> {
    let quote = text.chars().next().filter(|first| QUOTES.contains(first))?;
    text[1..].split_once(quote)
}

/// The rows, if one separator splits all `lines` into cells. If it splits most
/// of them, the error names the first cell that is more than one symbol.
fn split_by_separator<'a>(
    lines: &[Line<'a>],
    alphabet: &Alphabet,
) -> Result<Option<Vec<Row<'a>>>, Diagnostic> {
    // NumPy prints cells in quotes, with only spaces between them.
    let is_quoted = |line: &Line| quoted(line.text.trim_start()).is_some();
    let space = lines.iter().all(is_quoted).then_some(FLOOR);
    for separator in SEPARATORS.into_iter().chain(space) {
        let is_symbol = separator != FLOOR && alphabet.is_own(separator);
        if is_symbol || !lines.iter().any(|it| it.text.contains(separator)) {
            continue;
        }
        let split = |&line| {
            Row::separated(line, separator).map_err(|cell| (line, cell))
        };
        let rows: Vec<_> = lines.iter().map(split).collect();
        let split_rows =
            rows.iter().flatten().filter(|row| row.drawn() > 1).count();
        if split_rows == 0 {
            continue;
        }
        match rows.into_iter().collect() {
            Ok(rows) => return Ok(Some(rows)),
            Err((line, cell)) if 2 * split_rows > lines.len() => {
                let cause = Cause::LongCell(cell.trim_end().to_owned());
                return Err(cause.at(line.place_of(cell)));
            }
            Err(_) => {}
        }
    }
    Ok(None)
}

/// Drops a spreadsheet's empty rows, which are its blank lines. On a board with
/// no wall along its top, they are rows of floor and stay.
fn drop_empty_rows(rows: &mut Vec<Row>) {
    let Some(top) = rows.iter().find(|row| row.len() > 0) else { return };
    let top: Vec<char> = top.letters().skip_while(|&it| it == FLOOR).collect();
    let same = top.iter().filter(|&&letter| letter == top[0]).count();
    if top.len() > 2 && 2 * same > top.len() && top[0] != '.' {
        rows.retain(|row| row.len() > 0);
    }
}

/// How many spaces and tabs all of `rows` start with alike.
fn margin(rows: &[Row]) -> usize {
    let drawn = rows.iter().filter(|row| row.len() > 0);
    let Some(first) = drawn.clone().next() else { return 0 };
    let shared = |row: &Row| {
        let pairs = row.letters().zip(first.letters());
        pairs
            .take_while(|&(own, other)| own == other && own.is_whitespace())
            .count()
    };
    drawn.map(shared).min().unwrap_or(0)
}

/// Removes the margin that all of `rows` share.
fn unindent(rows: &mut [Row]) {
    let margin = margin(rows);
    for row in rows {
        row.cells.drain(..margin.min(row.len()));
    }
}

/// Removes the margin of the other rows if only the first lacks it, and it is
/// then as wide as they are. A paste often starts after the first indent.
fn align_with_first_row(rows: &mut [Row], findings: &mut Findings) {
    let [first, rest @ ..] = rows else { return };
    let (margin, width) = (margin(rest), rest.iter().map(Row::len).max());
    // One space alone is more likely floor, unless a wall lines up.
    let is_indent =
        |row: &Row| row.get(0) != Some(FLOOR) || row.get(1) == first.get(0);
    if rest.len() > 1
        && margin > 0
        && (margin > 1 || is_indent(&rest[0]))
        && first.get(0).is_some_and(|letter| !letter.is_whitespace())
        && width == Some(first.len() + margin)
    {
        unindent(rest);
        findings.tidied(Tidying::FirstRowIndent, || first.place(0));
    }
}

/// Removes every second column, if it is a space in all of `rows`.
fn split_by_spaces(rows: &mut [Row], findings: &mut Findings) {
    let is_split =
        |row: &Row| row.letters().skip(1).step_by(2).all(|it| it == FLOOR);
    if rows.len() > 1
        && rows.iter().all(is_split)
        && rows.iter().any(|row| row.drawn() > 2)
    {
        findings.tidied(Tidying::SplitBySpaces, || rows[0].place(1));
        for row in rows {
            row.cells = row.cells.iter().copied().step_by(2).collect();
        }
    }
}
