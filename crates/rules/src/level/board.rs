//! The strict parser: each cell of a tidy row is one symbol, or is unknown.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::alphabet::Alphabet;
use super::diagnostic::Findings;
use super::tidy::Row;
use super::{
    Cause, Diagnostic, FLOOR, Legend, MOST_CELLS_A_SIDE, PLAYER, SymbolAdvice,
    WALL,
};
use crate::board::{Cell, Grid, Size};

/// An unknown symbol of one file.
struct Unknown {
    /// The character, as it is first written.
    written: char,
    /// The first cell that holds it.
    first: Cell,
    /// How many cells hold it, in either case.
    count: usize,
    /// The game's symbol that it is likeliest to stand for, once that is found.
    guess: Option<char>,
}

/// Reads `rows` into the game's symbols. An unknown symbol is floor, and so is
/// the rest of a short row.
pub(super) fn read(
    rows: &[Row],
    alphabet: &Alphabet,
    findings: &mut Findings,
) -> Result<Grid<char>, Diagnostic> {
    let mut unknown = BTreeMap::new();
    let symbols = Grid::from_fn(measure(rows)?, |cell| {
        let written = rows[cell.y as usize].get(cell.x as usize);
        let Some(written) = written else { return FLOOR };
        alphabet.symbol(written).unwrap_or_else(|| {
            let new = Unknown { written, first: cell, count: 0, guess: None };
            unknown.entry(written.to_ascii_uppercase()).or_insert(new).count +=
                1;
            FLOOR
        })
    });
    let mut unknown = Vec::from_iter(unknown.into_values());
    unknown.sort_by_key(|unknown| Reverse(unknown.count));
    guess_missing(&mut unknown, &symbols, alphabet.legend);
    for unknown in unknown {
        findings.warn(|| unknown.warning(rows, alphabet.legend));
    }
    Ok(symbols)
}

/// The size of the board, which is as wide as its longest row.
fn measure(rows: &[Row]) -> Result<Size, Diagnostic> {
    if let Some(extra) = rows.get(MOST_CELLS_A_SIDE) {
        return Err(Cause::TooManyRows.at(extra.place(0)));
    }
    if let Some(row) = rows.iter().find(|row| row.len() > MOST_CELLS_A_SIDE) {
        return Err(Cause::TooManyColumns.at(row.place(MOST_CELLS_A_SIDE)));
    }
    match rows.iter().map(Row::len).max() {
        None | Some(0) => Err(Cause::NoBoard.anywhere()),
        Some(width) => {
            Ok(Size { width: width as i32, height: rows.len() as i32 })
        }
    }
}

/// Guesses which of the `unknown` symbols, the commonest first, stand for what
/// the board lacks. The player and the door are rare, and dots are common.
fn guess_missing(
    unknown: &mut [Unknown],
    symbols: &Grid<char>,
    legend: &Legend,
) {
    for wanted in [PLAYER].into_iter().chain(legend.needed) {
        if unknown.is_empty()
            || symbols.cells_where(|&it| it == wanted).next().is_some()
        {
            continue;
        }
        let mut free = unknown.iter_mut().filter(|it| it.guess.is_none());
        let chosen = match wanted {
            // In a board of ones and zeros, the zeros are more likely floor.
            '.' => free.min_by_key(|it| it.written == '0'),
            _ => free.next_back().filter(|it| it.count <= legend.players),
        };
        if let Some(chosen) = chosen {
            chosen.guess = Some(wanted);
        }
    }
}

impl Unknown {
    /// The one warning for all of its cells.
    fn warning(&self, rows: &[Row], legend: &Legend) -> Diagnostic {
        let usual = if self.written == '0' { FLOOR } else { WALL };
        let advice = SymbolAdvice {
            count: self.count,
            symbols: legend.symbols(),
            key: legend.key_of(self.guess.unwrap_or(usual)),
            is_needed: self.guess.is_some(),
        };
        let place = rows[self.first.y as usize].place(self.first.x as usize);
        let warning = Cause::UnknownSymbol(self.written).at(place);
        Diagnostic { advice: Some(Box::new(advice)), ..warning }
    }
}
