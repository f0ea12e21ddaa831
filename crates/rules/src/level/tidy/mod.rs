//! The steps that turn a file, as a person saved it, into keys and tidy rows.
//!
//! | Step | What it does |
//! |---|---|
//! | [`keys`] | Takes out the keys, wherever they are |
//! | [`comments`] | Cuts `// comments` off the other lines |
//! | [`lists`] | Takes rows out of a program's brackets and quotes |
//! | [`size_line`] | Takes out a first line that gives the board's size |
//! | [`layout`] | Tells the board's rows from the titles and notes round it |
//! | [`cells`] | Splits the rows into cells, and removes their indent |
//! | [`ring`] | Finds the symbol of the walls, if the file has its own |
//!
//! A step that passes over what might have been a row or a key says so in a
//! warning. Last, [`near_keys`] and [`outer_walls`] warn of what is doubtful in
//! the result, and change nothing.

mod cells;
mod comments;
mod key_line;
mod keys;
mod layout;
mod lists;
mod near_keys;
mod outer_walls;
mod prose;
mod ring;
mod side_text;
mod size_line;
mod title;

pub(super) use cells::Row;
pub(super) use keys::Keys;
pub(super) use ring::ring_symbol;

use super::diagnostic::Findings;
use super::{Diagnostic, Legend, text};

/// What the reader did to a file so as to read it as its author meant.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Tidying {
    /// A line above the board, which might have been a row, is ignored.
    #[error("read as a title")]
    Title,
    /// The text below the board is ignored.
    #[error("text below the board")]
    TextBelow,
    /// The rest of a row, which might have been cells, is ignored.
    #[error("read as a comment")]
    Comment,
    /// A line that gives the board's size is ignored.
    #[error("read as the board's size")]
    SizeLine,
    /// Only this many rows are read, and `f` is a range tile.
    #[error("read as a level's number, its {0} rows and its columns")]
    JavaHeader(usize),
    /// The indent of all the other rows is removed.
    #[error("the first row has lost its indent")]
    FirstRowIndent,
    /// The space between each two cells is removed.
    #[error("spaces split the cells")]
    SplitBySpaces,
    /// This symbol, which surrounds the board, is a wall everywhere.
    #[error("{0:?} is read as a wall")]
    OwnWall(char),
    /// A line with no `=` gives one of the game's symbols another meaning.
    #[error("read as `{key} = {symbol}`")]
    LooseKey {
        /// The key that the line is read as.
        key: &'static str,
        /// The symbol, as it is written.
        symbol: char,
    },
}

/// What a file holds, once it is tidy.
pub(super) struct Tidied<'a, 'b> {
    /// What its keys say.
    pub(super) keys: Keys<'a, 'b>,
    /// The rows of its board.
    pub(super) rows: Vec<Row<'a>>,
}

/// Takes `text` through every step.
pub(super) fn tidy<'a, 'b>(
    text: &'a str,
    legend: &'b Legend,
    findings: &mut Findings,
) -> Result<Tidied<'a, 'b>, Diagnostic> {
    let mut keys = Keys::new(legend);
    let lines = keys.take(text::lines(text), findings);
    let lines = comments::cut(lines, &keys.alphabet, findings);
    let mut lines = lists::unwrap(lines, &keys.alphabet);
    size_line::take(&mut lines, &mut keys.alphabet, findings);
    let board = layout::find_rows(&lines, &keys.alphabet, findings)?;
    let rows = cells::split(&board, &keys.alphabet, findings)?;
    keys.warn_of_symbols(&rows, findings);
    ring::find_wall(&rows, &mut keys.alphabet, findings);
    near_keys::warn(&lines, &rows, &keys.alphabet, findings);
    outer_walls::warn(&rows, &keys.alphabet, findings);
    Ok(Tidied { keys, rows })
}
