//! Tells a title from the first row of a grid.
//!
//! Letters are symbols too, and a row may have a slip in it, so not every run
//! of letters is a word. Walls and dots on the line speak for a row.

use super::{Legend, PLAYER};

/// Whether `line` holds a word, and not just symbols.
pub(super) fn is_title(line: &str, legend: &Legend) -> bool {
    let mut runs = line.split(|letter: char| !letter.is_alphabetic());
    runs.any(|run| is_word(run, line, legend))
        || !is_walled(line)
            && line.split_whitespace().any(|word| is_label(word, legend))
}

/// Whether `line` ends as most rows do.
fn is_walled(line: &str) -> bool {
    line.ends_with(['#', '%'])
}

/// Whether `run`, some letters in a row on `line`, reads as a word.
fn is_word(run: &str, line: &str, legend: &Legend) -> bool {
    let letters: Vec<char> = run.chars().collect();
    let [first, ref rest @ ..] = letters[..] else { return false };
    // `TT` marks a tunnel on some mazes.
    if rest.iter().all(|&letter| letter == first) {
        return false;
    }
    let (is_short, is_dotted) = (rest.len() == 1, line.contains('.'));
    if letters.iter().any(|&letter| !legend.knows(letter)) {
        let may_be_slip = is_short || is_walled(line) && is_dotted;
        let mut words = line.split([' ', '\t', '!', ':', ',']);
        return !may_be_slip || words.any(|word| word == run);
    }
    // `Bird` is four of Bomberman's symbols, but nobody writes those so.
    let is_capitalised =
        first.is_uppercase() && rest.iter().all(|letter| letter.is_lowercase());
    let is_row = is_walled(line) || is_dotted || is_short && first == PLAYER;
    is_capitalised && !is_row
}

/// Whether `word` is a letter that is no symbol and then a number, as `v2` is.
fn is_label(word: &str, legend: &Legend) -> bool {
    let is_foreign =
        |letter: char| letter.is_alphabetic() && !legend.knows(letter);
    word.strip_prefix(is_foreign)
        .is_some_and(|rest| rest.parse::<u32>().is_ok())
}
