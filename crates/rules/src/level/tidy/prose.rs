//! Tells a level with some notes from a document, such as a README, in which a
//! few lines happen to look like rows.

use std::collections::BTreeSet;
use std::ops::Range;

use super::title::{is_fence, is_title};
use crate::level::PLAYER;
use crate::level::alphabet::Alphabet;
use crate::level::text::Line;

/// A line of this many words is a sentence, and no title or line of a legend.
const SENTENCE_WORDS: usize = 6;
/// This many different small letters are writing, and not a board's symbols.
const WRITING_LETTERS: usize = 12;
/// The most lines of titles and legend that a board with faults is taken to
/// have, besides one for each row.
const MAX_NOTES: usize = 20;

/// Whether `lines` are a document. `board` is what looks most like a board, and
/// `is_first` says that no other rows come before it.
pub(super) fn is_prose(
    lines: &[Line],
    board: &Range<usize>,
    is_first: bool,
    alphabet: &Alphabet,
) -> bool {
    let (rows, below) = (&lines[board.clone()], &lines[board.end..]);
    let is_text = |line: &&Line| is_title(line.text, alphabet);
    if is_first && is_faultless(rows, below, alphabet) {
        return false;
    }
    let outside = lines[..board.start].iter().chain(below).filter(is_text);
    let sentences = outside.clone().filter(|line| is_sentence(line)).count();
    let (texts, rows_of_words) =
        (outside.count(), rows.iter().filter(is_text).count());
    if 2 * rows_of_words > rows.len() && has_many_letters(rows)
        || rows_of_words == rows.len() && texts > 0
    {
        true
    } else if has_shape(rows) {
        sentences > rows.len() || texts > MAX_NOTES + rows.len()
    } else {
        let is_valid = |row: &&Line| !is_text(row) && alphabet.spells(row.text);
        texts + sentences > rows.iter().filter(is_valid).count().max(1)
    }
}

/// Whether `rows` have a player and only symbols. The titles above such a board
/// may be as long as they like. One row alone must also be near the end of the
/// file or of its fence, with few lines `below` it.
fn is_faultless(rows: &[Line], below: &[Line], alphabet: &Alphabet) -> bool {
    let is_player = |letter| alphabet.symbol(letter) == Some(PLAYER);
    let is_last = below.len() < 3 || is_fence(below[0].text);
    rows.iter().any(|row| row.text.contains(is_player))
        && rows.iter().all(|row| alphabet.spells(row.text))
        && (rows.len() > 1 || is_last && !is_title(rows[0].text, alphabet))
}

/// Whether `rows` use as many different small letters as writing does.
fn has_many_letters(rows: &[Line]) -> bool {
    let letters = rows.iter().flat_map(|row| row.text.chars());
    BTreeSet::from_iter(letters.filter(|it| it.is_lowercase())).len()
        >= WRITING_LETTERS
}

/// Whether `line` is mostly many words in small letters.
fn is_sentence(line: &Line) -> bool {
    let is_word = |word: &&str| {
        let small = word.chars().filter(|it| it.is_lowercase()).count();
        small > 1 && 2 * small > word.chars().count()
    };
    line.text.split(' ').filter(is_word).count() >= SENTENCE_WORDS
}

/// Whether there are at least three `rows`, and half of them are about as wide
/// as the one before.
fn has_shape(rows: &[Line]) -> bool {
    let is_even = |pair: &&[Line]| {
        let (one, other) = (pair[0].width(), pair[1].width());
        one > 2 && 4 * one.abs_diff(other) <= one
    };
    rows.len() > 2
        && 2 * rows.windows(2).filter(is_even).count() >= rows.len() - 1
}
