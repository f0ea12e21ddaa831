//! What each character of one file stands for.

use std::collections::BTreeMap;

use super::{FLOOR, Legend, WALL, WRITTEN_FLOOR};

/// A game's symbols, together with those that one file gives itself.
#[derive(Clone)]
pub(super) struct Alphabet<'a> {
    /// The game's legend.
    pub(super) legend: &'a Legend,
    /// The file's own characters, each with the game's symbol for it.
    own: BTreeMap<char, char>,
}

impl<'a> Alphabet<'a> {
    /// The game's own symbols, and no others.
    pub(super) fn new(legend: &'a Legend) -> Self {
        Self { legend, own: BTreeMap::new() }
    }

    /// Makes `written` stand for `symbol`. Returns what the file had made it
    /// stand for before.
    pub(super) fn define(
        &mut self,
        written: char,
        symbol: char,
    ) -> Option<char> {
        self.own.insert(written, symbol)
    }

    /// Whether the file has said what `written` stands for.
    pub(super) fn is_own(&self, written: char) -> bool {
        self.own_symbol(written).is_some()
    }

    /// Whether the file has said how it writes `symbol`.
    pub(super) fn has_own(&self, symbol: char) -> bool {
        self.own.values().any(|&own| own == symbol)
    }

    /// The game's symbol that `written` stands for, if any.
    pub(super) fn symbol(&self, written: char) -> Option<char> {
        self.own_symbol(written).or_else(|| {
            match written.to_ascii_uppercase() {
                WRITTEN_FLOOR => Some(FLOOR),
                '%' => Some(WALL),
                symbol if self.legend.has(symbol) => Some(symbol),
                '.' => Some(FLOOR),
                _ => None,
            }
        })
    }

    /// Whether `text` holds nothing but symbols, after any indent.
    pub(super) fn spells(&self, text: &str) -> bool {
        let is_symbol = |letter| letter == '…' || self.symbol(letter).is_some();
        text.trim_start().chars().all(is_symbol)
    }

    /// What the file has said of `written`, or else of it in the other case.
    fn own_symbol(&self, written: char) -> Option<char> {
        if self.own.is_empty() {
            return None;
        }
        let cases = [
            written,
            written.to_ascii_uppercase(),
            written.to_ascii_lowercase(),
        ];
        cases.iter().find_map(|letter| self.own.get(letter)).copied()
    }
}
