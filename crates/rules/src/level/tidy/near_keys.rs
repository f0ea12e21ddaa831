//! Warns of the lines round the board that were probably meant as keys.

use super::Row;
use super::keys::is_title_word;
use crate::level::alphabet::Alphabet;
use crate::level::diagnostic::Findings;
use crate::level::text::Line;
use crate::level::{Cause, Legend, Setting};

/// A line with more words and numbers than this is a sentence, and no key.
const MAX_WORDS: usize = 5;
/// The symbols that a legend may fairly call just a dot or a wall.
const KINDS_OF_DOT_OR_WALL: &str = "oO*+";

/// Warns of those of `lines` that are not `rows` and look like keys.
pub(super) fn warn(
    lines: &[Line],
    rows: &[Row],
    alphabet: &Alphabet,
    findings: &mut Findings,
) {
    let (Some(top), Some(bottom)) = (rows.first(), rows.last()) else { return };
    let board = top.line_number()..=bottom.line_number();
    let mut used = None;
    for (index, line) in lines.iter().enumerate() {
        if board.contains(&line.number) || findings.has_problem(line.number) {
            continue;
        }
        let place = || line.place_of(line.text.trim_start());
        let is_below = line.number > *board.end();
        let is_on_board = |&(symbol, _): &(char, &str)| {
            let used = used.get_or_insert_with(|| Row::used_letters(rows));
            used.contains(&symbol.to_ascii_uppercase())
        };
        let meaning = (line.text.split([',', ';']))
            .filter_map(|part| new_meaning(part, alphabet))
            .filter(|it| !(is_below && KINDS_OF_DOT_OR_WALL.contains(it.0)))
            .find(is_on_board);
        let next = lines.get(index + 1).map_or("", |next| next.text);
        if let Some((symbol, key)) = meaning {
            findings.warn(|| Cause::SymbolFirst { key, symbol }.at(place()));
        } else if let Some(key) = setting(line.text, next, alphabet.legend) {
            findings.warn(|| Cause::NotReadAsKey(key).at(place()));
        }
    }
}

/// The symbol that `text` explains, as `1 = wall` does, and the key for that
/// meaning, if the symbol is played as something else.
fn new_meaning(
    text: &str,
    alphabet: &Alphabet,
) -> Option<(char, &'static str)> {
    let (legend, mut letters) = (alphabet.legend, text.trim().chars());
    let (written, rest) = (letters.next()?, letters.as_str());
    let word = rest.trim_start_matches([' ', '\t', '=', ':', '-', '>']);
    let meant = (legend.symbol_of(word))
        .or_else(|| legend.symbol_of(word.strip_suffix('s')?))?;
    let is_enemy = |symbol| legend.enemies.contains(symbol);
    let agrees = |old| old == meant || is_enemy(old) && is_enemy(meant);
    // `# Ghosts` is a title.
    let is_legend = word.len() < rest.len()
        && (written != '#' || rest.contains(['=', ':']));
    (is_legend && !alphabet.symbol(written).is_some_and(agrees))
        .then(|| (written, legend.key_of(meant)))
}

/// The setting that `text` names next to a number. If the name stands alone,
/// the number may be all of the `next` line. A name in lower case that is the
/// whole line, such as `wallpass`, needs no number.
fn setting(text: &str, next: &str, legend: &Legend) -> Option<&'static str> {
    let is_whole_line = |setting: &&Setting| setting.key == text.trim();
    if let Some(setting) = legend.settings.iter().find(is_whole_line) {
        return Some(setting.key);
    }
    let is_number = |word: &str| word.starts_with(|it: char| it.is_numeric());
    let words = text.split(|letter: char| !letter.is_alphanumeric());
    let words = words.filter(|word| !word.is_empty());
    let mut words: Vec<&str> = words.take(MAX_WORDS + 1).collect();
    if words.len() == 1 && next.trim().parse::<u16>().is_ok() {
        words.push(next.trim());
    }
    // A line such as `R: range +1` explains a symbol.
    let first = words.first()?;
    if words.len() > MAX_WORDS || first.len() == 1 && !is_number(first) {
        return None;
    }
    // The number in `Level 2` belongs to the title.
    let is_value = |index: usize| {
        words.get(index).is_some_and(|word| is_number(word))
            && (index == 0 || !is_title_word(words[index - 1]))
    };
    (0..words.len()).find_map(|index| {
        // `wall pass` is one key in two words.
        let pair = || legend.setting(&words.get(index..index + 2)?.concat());
        let name = words[index].trim_end_matches(char::is_numeric);
        let key = legend.setting(name).or_else(pair)?.key;
        let has_value = name != words[index]
            || (index.saturating_sub(1)..=index + 2).any(is_value);
        (has_value && !is_title_word(key)).then_some(key)
    })
}
