//! Warns of rows that lie outside the board's top or bottom wall. They are
//! still played.

use super::Row;
use crate::level::alphabet::Alphabet;
use crate::level::diagnostic::Findings;
use crate::level::{Cause, FLOOR, PLAYER, WALL};

/// The least width and height of a board with walls round it.
const MIN_SIDE: usize = 3;

/// Warns of short rows outside the walls, and of a second board.
pub(super) fn warn(rows: &[Row], alphabet: &Alphabet, findings: &mut Findings) {
    let ends = [
        stray_row(rows.iter(), alphabet),
        stray_row(rows.iter().rev(), alphabet),
    ];
    for row in ends.into_iter().flatten() {
        if !findings.has_problem(row.line_number()) {
            findings.warn(|| Cause::RowOutsideWall.at(row.place(0)));
        }
    }
    if let Some(row) = second_board(rows, alphabet) {
        findings.warn(|| Cause::SecondBoard.at(row.place(0)));
    }
}

/// The first short row among those with no wall and no player that `rows` start
/// with, if a closed wall follows them.
fn stray_row<'a, 'b>(
    rows: impl ExactSizeIterator<Item = &'b Row<'a>> + Clone,
    alphabet: &Alphabet,
) -> Option<&'b Row<'a>> {
    let is_bare = |row: &&Row| {
        !holds(row, WALL, alphabet) && !holds(row, PLAYER, alphabet)
    };
    let count = rows.clone().take_while(is_bare).count();
    let has_board = rows.len() >= count + MIN_SIDE;
    let wall = rows.clone().nth(count)?;
    let is_short = |row: &&Row| (1..wall.len()).contains(&row.len());
    let stray = rows.take(count).find(is_short);
    stray.filter(|_| has_board && is_closed(wall, alphabet))
}

/// The top wall of a second board. A blank line or a key separates it from the
/// bottom wall of the first, and each board has a player.
fn second_board<'a, 'b>(
    rows: &'b [Row<'a>],
    alphabet: &Alphabet,
) -> Option<&'b Row<'a>> {
    let starts_board = |&index: &usize| {
        let (above, row) = (&rows[index - 1], &rows[index]);
        row.line_number() > above.line_number() + 1
            && is_closed(above, alphabet)
            && is_closed(row, alphabet)
    };
    let top = (MIN_SIDE..rows.len()).find(starts_board)?;
    let has_player =
        |rows: &[Row]| rows.iter().any(|row| holds(row, PLAYER, alphabet));
    (has_player(&rows[..top]) && has_player(&rows[top..])).then(|| &rows[top])
}

/// Whether `row` holds `symbol`.
fn holds(row: &Row, symbol: char, alphabet: &Alphabet) -> bool {
    row.letters().any(|letter| alphabet.symbol(letter) == Some(symbol))
}

/// Whether `row` is all walls, after any indent.
fn is_closed(row: &Row, alphabet: &Alphabet) -> bool {
    let mut letters = row.letters().skip_while(|&letter| letter == FLOOR);
    row.len() >= MIN_SIDE
        && letters.all(|letter| alphabet.symbol(letter) == Some(WALL))
}
