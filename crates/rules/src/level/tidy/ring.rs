//! Finds a file's own symbol for walls, from the ring round its board.

use std::collections::BTreeMap;

use super::Row;
use crate::level::alphabet::Alphabet;
use crate::level::diagnostic::Findings;
use crate::level::{Cause, Tidying, WALL};

/// The symbols whose ring stays as drawn in every game.
const NEVER_WALLS: &str = "#% _.*+P";
/// Those whose ring stays as drawn in a game that has them: big dots, ice and
/// quicksand are kinds of dot and of floor.
const OTHER_GROUND: &str = "O:Q";

/// Makes the symbol of the ring stand for a wall, unless a key has said how
/// walls are written or what that symbol is.
pub(super) fn find_wall(
    rows: &[Row],
    alphabet: &mut Alphabet,
    findings: &mut Findings,
) {
    let letters: Vec<Vec<char>> =
        rows.iter().map(|row| row.letters().collect()).collect();
    let Some(symbol) = ring_symbol(&letters) else { return };
    let is_ground =
        OTHER_GROUND.contains(symbol) && alphabet.legend.has(symbol);
    if alphabet.has_own(WALL) || alphabet.is_own(symbol) {
        return;
    }
    if is_ground && symbol == 'O' {
        findings.warn(|| Cause::RingOfBigDots.at(rows[0].place(0)));
    } else if !is_ground {
        alphabet.define(symbol, WALL);
        findings.tidied(Tidying::OwnWall(symbol), || rows[0].place(0));
    }
}

/// The symbol, in upper case, that fills three quarters of the ring round
/// `rows`, if one does and it might stand for a wall.
pub(in crate::level) fn ring_symbol(rows: &[Vec<char>]) -> Option<char> {
    let [top, middle @ .., bottom] = rows else { return None };
    if middle.is_empty() || rows.iter().all(|row| row.len() < 3) {
        return None;
    }
    let sides =
        middle.iter().flat_map(|row| [row.first(), row.last()]).flatten();
    let mut counts = BTreeMap::new();
    for letter in top.iter().chain(bottom).chain(sides) {
        *counts.entry(letter.to_ascii_uppercase()).or_insert(0) += 1;
    }
    let all: usize = counts.values().sum();
    let (symbol, _) =
        counts.into_iter().find(|&(_, count)| 4 * count >= 3 * all)?;
    (!NEVER_WALLS.contains(symbol)).then_some(symbol)
}
