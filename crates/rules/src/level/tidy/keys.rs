//! Takes the keys out of a file, wherever they are and however they are
//! written.

use std::collections::BTreeMap;

use super::key_line::{KeyLine, Sign, without_empty_cells};
use super::{Row, lists, side_text, title};
use crate::level::alphabet::Alphabet;
use crate::level::diagnostic::Findings;
use crate::level::text::Line;
use crate::level::{Cause, Diagnostic, Legend, Setting, Tidying, WALL, name};

/// Words that a number follows in a title, such as `Level 2`.
const TITLE_WORDS: &str = "arena board fase laberinto level map mapa maze \
    mundo nivel round stage tablero version world";

/// What the keys of a file say.
pub(in crate::level) struct Keys<'a, 'b> {
    /// The level's name.
    pub(in crate::level) name: Option<String>,
    /// The numbers, by their keys.
    pub(in crate::level) settings: BTreeMap<&'static str, u32>,
    /// The game's symbols, with those that the keys add.
    pub(in crate::level) alphabet: Alphabet<'b>,
    /// The first value that is no number in its key's range.
    pub(in crate::level) bad_value: Option<Diagnostic>,
    /// Each character that a key gives a new meaning, with that key's line.
    defined: BTreeMap<char, Line<'a>>,
    /// The first of the game's symbols that a key with no `=` gives a new
    /// meaning, with that key and its line.
    taken: Option<(char, &'static str, Line<'a>)>,
    /// Whether the board's fence has closed. What follows may be any text, so a
    /// bad value there is only a warning.
    is_after_fence: bool,
}

impl<'a, 'b> Keys<'a, 'b> {
    /// No keys yet, for the game of `legend`.
    pub(super) fn new(legend: &'b Legend) -> Self {
        Self {
            name: None,
            settings: BTreeMap::new(),
            alphabet: Alphabet::new(legend),
            bad_value: None,
            defined: BTreeMap::new(),
            taken: None,
            is_after_fence: false,
        }
    }

    /// Reads the keys among `lines`, and returns the other lines.
    pub(super) fn take(
        &mut self,
        lines: impl Iterator<Item = Line<'a>>,
        findings: &mut Findings,
    ) -> Vec<Line<'a>> {
        let (mut left, mut follows_key, mut has_rows) =
            (Vec::new(), false, false);
        for line in lines {
            let pair =
                KeyLine::split(line.text).filter(|_| !self.is_row(&line));
            let is_key =
                pair.is_some_and(|pair| self.read(&line, pair, findings));
            let is_symbols = !is_key && self.alphabet.spells(line.text);
            if !is_symbols {
                let own = pair.filter(|pair| is_key || self.is_known(pair.key));
                let rest = own.map_or(line.text, |pair| pair.value);
                self.warn_of_inner_key(&line, rest, findings);
            }
            if !is_key {
                left.push(line.after_key(follows_key));
            }
            follows_key = is_key;
            has_rows |= is_symbols;
            self.is_after_fence |= has_rows && title::is_fence(line.text);
        }
        left
    }

    /// Warns of each key that gives a meaning to a symbol that no row has. It
    /// was probably meant as a count, as in `ghost = 4`. Also says if a key
    /// with no `=` has taken one of the game's symbols.
    pub(super) fn warn_of_symbols(
        &self,
        rows: &[Row],
        findings: &mut Findings,
    ) {
        if self.defined.is_empty() {
            return;
        }
        let used = Row::used_letters(rows);
        let mut taken = self.taken;
        for (&symbol, line) in &self.defined {
            if !used.contains(&symbol.to_ascii_uppercase()) {
                let place = || line.place_of(line.text.trim_start());
                findings.warn(|| Cause::UnusedSymbol(symbol).at(place()));
                taken = taken.filter(|taken| taken.0 != symbol);
            }
        }
        if let Some((symbol, key, line)) = taken {
            let place = || line.place_of(line.text.trim_start());
            findings.tidied(Tidying::LooseKey { key, symbol }, place);
        }
    }

    /// Whether `line` is a row that only looks like a key. Where `:` is ice,
    /// `MEGA:3` is six symbols.
    fn is_row(&self, line: &Line) -> bool {
        let is_prose = |letter: char| letter == ' ' || letter.is_lowercase();
        self.alphabet.spells(line.text)
            && !line.text.trim_start().contains(is_prose)
    }

    /// Whether `key` is `name` or one of the game's settings.
    fn is_known(&self, key: &str) -> bool {
        key.eq_ignore_ascii_case("name")
            || self.alphabet.legend.setting(key).is_some()
    }

    /// Reads `pair`, which is on `line`. Returns whether it was a key.
    fn read(
        &mut self,
        line: &Line<'a>,
        pair: KeyLine,
        findings: &mut Findings,
    ) -> bool {
        let legend = self.alphabet.legend;
        let (is_key, warning) = if pair.key.eq_ignore_ascii_case("name") {
            // `Name of the game` is a title.
            let is_key = pair.sign != Sign::Gap || pair.key == "name";
            (is_key, is_key.then(|| self.read_name(pair)).flatten())
        } else if let Some(setting) = legend.setting(pair.key) {
            self.read_number(line, pair, setting)
        } else if let Some(symbol) = legend.symbol_of(pair.key) {
            self.read_symbols(line, pair, symbol)
        } else {
            let is_key = self.is_unknown_key(line, pair);
            let cause = || {
                if side_text::has_walls(pair.value) {
                    Cause::RowWithText
                } else {
                    Cause::UnknownKey(pair.key.to_owned())
                }
            };
            (is_key, is_key.then(cause))
        };
        if let Some(cause) = warning {
            findings.warn(|| cause.at(line.place_of(pair.key)));
        }
        is_key
    }

    /// Reads the level's name. Returns any warning.
    fn read_name(&mut self, pair: KeyLine) -> Option<Cause> {
        let name = match pair.sign {
            Sign::Equals => name::read(name::without_empty_cells(pair.value)),
            _ if self.name.is_some() => {
                return Some(Cause::NotReadAsKey("name"));
            }
            _ => {
                let value = without_empty_cells(pair.value);
                name::read(value.trim_matches('"'))
            }
        };
        let is_repeated = self.name.is_some() && self.name != name;
        self.name = name;
        is_repeated.then_some(Cause::RepeatedKey("name"))
    }

    /// Reads a `setting`. Returns whether `pair` was a key, and any warning.
    fn read_number(
        &mut self,
        line: &Line,
        pair: KeyLine,
        setting: &Setting,
    ) -> (bool, Option<Cause>) {
        let number = pair.bare_value().parse().ok();
        if let Some(number) = number.filter(|it| setting.range.contains(it)) {
            let old = self.settings.insert(setting.key, number);
            let is_repeated = old.is_some_and(|old| old != number);
            return (
                true,
                is_repeated.then_some(Cause::RepeatedKey(setting.key)),
            );
        }
        let is_sure = pair.sign == Sign::Equals
            || pair.has_number() && !is_title_word(pair.key);
        if is_sure && !self.is_after_fence {
            let error = || setting.bad_value().at(line.place_of(pair.value));
            self.bad_value.get_or_insert_with(error);
            return (true, None);
        }
        let has_digit = pair.value.starts_with(|it: char| it.is_ascii_digit());
        let is_lower_case =
            pair.key == setting.key && !pair.value.contains(' ');
        let may_be_key = pair.sign != Sign::Gap || has_digit || is_lower_case;
        (false, may_be_key.then_some(Cause::NotReadAsKey(setting.key)))
    }

    /// Reads how the file writes `symbol`. Returns whether `pair` was a key,
    /// and any warning.
    fn read_symbols(
        &mut self,
        line: &Line<'a>,
        pair: KeyLine,
        symbol: char,
    ) -> (bool, Option<Cause>) {
        let usual = Alphabet::new(self.alphabet.legend);
        let (key, is_sure) =
            (usual.legend.key_of(symbol), pair.sign == Sign::Equals);
        let Some(letters) = pair.symbols() else {
            return (is_sure, is_sure.then_some(Cause::BadSymbol(key)));
        };
        // `Floor 2` and `Player: 1` are more likely titles.
        let changes =
            |&it: &char| usual.symbol(it).is_some_and(|old| old != symbol);
        let is_title = pair.key.starts_with(char::is_uppercase)
            && symbol != WALL
            && (letters.iter().any(changes)
                || pair.sign == Sign::Gap && pair.has_number());
        if is_title && !is_sure {
            return (
                false,
                (pair.sign == Sign::Colon).then_some(Cause::NotReadAsKey(key)),
            );
        }
        let mut is_repeated = false;
        for letter in letters {
            is_repeated |= self
                .alphabet
                .define(letter, symbol)
                .is_some_and(|old| old != symbol);
            if !is_sure && changes(&letter) {
                self.taken.get_or_insert((letter, key, *line));
            }
            if usual.symbol(letter) != Some(symbol) {
                self.defined.insert(letter, *line);
            }
        }
        (true, is_repeated.then_some(Cause::RepeatedKey(key)))
    }

    /// Whether `pair`, whose key the game lacks, was still meant as a key.
    fn is_unknown_key(&self, line: &Line, pair: KeyLine) -> bool {
        // One letter is a symbol: in a row, or in a legend such as `G = ghost`.
        let is_word = pair.key.chars().count() > 1;
        let is_loose_key = is_word
            && pair.has_number()
            && pair.key.chars().all(char::is_alphabetic)
            && !is_title_word(pair.key)
            && !self.alphabet.spells(line.text);
        match pair.sign {
            Sign::Equals => {
                (is_word || pair.has_number()) && !lists::is_list(pair.value)
            }
            Sign::Colon => is_loose_key,
            Sign::Gap => {
                is_loose_key && pair.key.starts_with(char::is_lowercase)
            }
        }
    }

    /// Warns if `text`, a part of `line`, holds a setting that is not read
    /// because it does not start the line.
    fn warn_of_inner_key(
        &self,
        line: &Line,
        text: &str,
        findings: &mut Findings,
    ) {
        for (start, word) in name::inner_keys(text) {
            if let Some(setting) = self.alphabet.legend.setting(word) {
                let cause = Cause::KeyInsideLine(setting.key);
                findings.warn(|| cause.at(line.place_of(&text[start..])));
            }
        }
    }
}

/// Whether `word` is one of the [`TITLE_WORDS`], in either case.
pub(super) fn is_title_word(word: &str) -> bool {
    TITLE_WORDS.split(' ').any(|known| known.eq_ignore_ascii_case(word))
}
