//! What the level editor offers for one mode.

use laberinto_rules::board::Cell;
use laberinto_rules::level::{BoardDiagnostic, Cause, Checked, Draft, Legend};
use laberinto_views::Texts;

use super::Mode;

/// How many boxed-in starts are marked. No game has more players.
const MAX_BOXED_IN: usize = 8;

/// The symbols of a mode's levels, as the editor shows them.
#[derive(Debug)]
pub(crate) struct Palette {
    /// Groups of symbols, each with the name of its text.
    pub(crate) groups: &'static [&'static [(char, &'static str)]],
    /// The symbols of which a level needs only one. Drawing one moves it.
    pub(crate) unique: &'static str,
    /// Whether an empty level has a pillar on every second cell.
    pub(crate) has_pillars: bool,
    /// Returns the name of the built-in level with a number, counted from 1.
    pub(crate) level_name: fn(u32, &Texts) -> String,
    /// The keys whose values have names: for each, the texts of 1, 2 and so on.
    pub(crate) value_names:
        &'static [(&'static str, &'static [&'static str])],
    /// Finds the starts that a player cannot leave alive.
    pub(crate) boxed_in_starts: fn(&Draft, &Legend) -> Vec<Cell>,
}

impl Mode {
    /// The problems that the editor shows for `draft`: those that the rules
    /// find, and a warning for each start that is boxed in.
    pub(crate) fn check(&self, draft: &Draft) -> Checked {
        let mut checked = draft.check(self.legend);
        let starts = (self.palette.boxed_in_starts)(draft, self.legend);
        for cell in starts.into_iter().take(MAX_BOXED_IN) {
            let warning = BoardDiagnostic {
                cause: Cause::StartWalledOff,
                cell: Some(cell),
            };
            if !checked.problems.contains(&warning) {
                checked.problems.push(warning);
            }
        }
        checked
    }
}

impl Palette {
    /// What every palette is like, unless it says otherwise.
    pub(crate) const PLAIN: Self = Self {
        groups: &[],
        unique: "P",
        has_pillars: false,
        level_name: |_, texts| texts.get("editor.usual-maze"),
        value_names: &[],
        boxed_in_starts: |_, _| Vec::new(),
    };

    /// Every symbol, in the order that they are shown.
    pub(crate) fn symbols(&self) -> Vec<char> {
        self.entries().map(|entry| entry.0).collect()
    }

    /// What the player calls `symbol`. One that the mode reads but does not
    /// offer stands for itself.
    pub(crate) fn name(&self, symbol: char, texts: &Texts) -> String {
        let entry = self.entries().find(|entry| entry.0 == symbol);
        entry.map_or_else(|| symbol.to_string(), |entry| texts.get(entry.1))
    }

    /// The name of the text for `value` of `key`, if its values have names.
    pub(crate) fn value_name(
        &self,
        key: &str,
        value: u32,
    ) -> Option<&'static str> {
        let names = self.value_names.iter().find(|names| names.0 == key)?.1;
        names.get(value.checked_sub(1)? as usize).copied()
    }

    /// Each symbol with the name of its text.
    fn entries(&self) -> impl Iterator<Item = (char, &'static str)> {
        self.groups.iter().copied().flatten().copied()
    }
}

#[cfg(test)]
mod tests {
    use laberinto_views::Language;

    use super::*;
    use crate::catalogue::Title;

    #[test]
    fn every_built_in_level_plays_as_a_copy_and_has_only_named_symbols() {
        let texts = Texts::new(Language::Spanish);
        for mode in Title::all().iter().flat_map(|title| title.modes()) {
            let symbols = mode.palette.symbols();
            let levels: Vec<Draft> =
                (1..).map_while(|number| mode.built_in(number)).collect();
            assert!(!levels.is_empty(), "{}", mode.name());
            for draft in levels {
                let unnamed = |symbol: &char| !symbols.contains(symbol);
                assert_eq!(draft.symbols.cells_where(unnamed).next(), None);
                let checked = mode.check(&draft);
                assert!(checked.problems.is_empty(), "{draft}");
            }
            let mut names: Vec<String> = (symbols.iter())
                .map(|&symbol| mode.palette.name(symbol, &texts))
                .collect();
            names.sort();
            names.dedup();
            assert_eq!(names.len(), symbols.len(), "{}", mode.name());
        }
    }
}
