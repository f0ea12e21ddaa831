//! Tells a title or a fence from a row of a grid.
//!
//! Letters are symbols too, and a row may have a typing mistake, so not every
//! run of letters is a word. A line with walls and dots is more likely a row.

use crate::level::PLAYER;
use crate::level::alphabet::Alphabet;

/// Whether `line` holds a word, and not just symbols.
pub(super) fn is_title(line: &str, alphabet: &Alphabet) -> bool {
    if !line.contains(char::is_alphabetic) {
        return false;
    }
    let is_foreign = |letter: char| {
        letter.is_alphabetic()
            && !alphabet.legend.knows(letter)
            && !alphabet.is_own(letter)
    };
    let (is_walled, is_dotted) =
        (line.ends_with(['#', '%']), line.contains(['.', '…']));
    let is_word = |run: &str| {
        let is_short = run.chars().count() == 2;
        if run.contains(is_foreign) {
            return !(is_short || is_walled && is_dotted);
        }
        // `Bird` is four of Bomberman's symbols, but nobody writes those so.
        let is_row =
            is_walled || is_dotted || is_short && run.starts_with(PLAYER);
        is_capitalised(run) && !is_row
    };
    // What would be a mistake inside a row is a word if it stands alone.
    let stands_alone = |word: &str| {
        word.chars().all(char::is_alphabetic) && word.contains(is_foreign)
    };
    // A label is a letter that is no symbol and then a number, as `v2` is.
    let is_label = |word: &str| {
        word.strip_prefix(is_foreign)
            .is_some_and(|rest| rest.parse::<u32>().is_ok())
    };
    let runs = line.split(|letter: char| !letter.is_alphabetic());
    let words = line.split([' ', '\t', '!', ':', ',']);
    runs.filter(|run| is_varied(run)).any(is_word)
        || words.filter(|word| is_varied(word)).any(stands_alone)
        || !is_walled && line.split_whitespace().any(is_label)
}

/// Whether `run` has two different letters. `TT` marks a tunnel on some mazes.
fn is_varied(run: &str) -> bool {
    let mut letters = run.chars();
    letters.next().is_some_and(|first| letters.any(|letter| letter != first))
}

/// Whether only the first letter of `run` is a capital.
fn is_capitalised(run: &str) -> bool {
    run.starts_with(char::is_uppercase)
        && run.chars().skip(1).all(char::is_lowercase)
}

/// Whether `line` opens or closes a block of code in Markdown.
pub(super) fn is_fence(line: &str) -> bool {
    ["```", "~~~"].iter().any(|fence| line.trim_start().starts_with(fence))
}
