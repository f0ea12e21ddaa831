//! The messages about level files.

use laberinto_rules::level::{
    Cause, Diagnostic, Format, MOST_BYTES, MOST_CELLS_A_SIDE, MOST_ENEMIES,
    Tidying,
};

use super::Texts;

/// The most characters of a file's own text that a message quotes.
const MAX_QUOTED: usize = 40;

impl Texts {
    /// Like [`Texts::describe_level`], with all that `diagnostic` knows: for an
    /// unknown symbol, its count, the game's symbols and the key that it needs.
    #[doc(hidden)]
    pub fn describe_diagnostic(
        &self,
        diagnostic: &Diagnostic,
    ) -> (String, String) {
        let (Cause::UnknownSymbol(symbol), Some(advice)) =
            (&diagnostic.cause, &diagnostic.advice)
        else {
            return self.describe_level(&diagnostic.cause);
        };
        let spell = |&symbol: &char| match symbol {
            ' ' => "_".to_owned(),
            'O' => "o".to_owned(),
            _ => symbol.to_string(),
        };
        let symbols =
            Vec::from_iter(advice.symbols.iter().map(spell)).join(" ");
        let count = advice.count as u32;
        let cells = self.counted_plainly("level-unknown-symbols.cells", count);
        self.with_fix(
            "level-unknown-symbols",
            &[
                ("symbol", &visible(*symbol)),
                ("cells", &cells),
                ("symbols", &symbols),
                ("key", &advice.key),
            ],
        )
    }

    /// What is wrong with a level file, and how to fix it.
    pub fn describe_level(&self, cause: &Cause) -> (String, String) {
        let both = |name: &str, values: &[(&str, &dyn ToString)]| {
            self.with_fix(name, values)
        };
        match cause {
            Cause::TooLarge => {
                both("level-too-large", &[("most", &(MOST_BYTES >> 20))])
            }
            Cause::NotText => both("level-not-text", &[]),
            Cause::TooManyRows => {
                both("level-too-many-rows", &[("most", &MOST_CELLS_A_SIDE)])
            }
            Cause::TooManyColumns => {
                both("level-too-many-columns", &[("most", &MOST_CELLS_A_SIDE)])
            }
            Cause::BadValue { key, least, most } => both(
                "level-bad-value",
                &[("key", key), ("least", least), ("most", most)],
            ),
            Cause::NoPlayer => both("level-no-player", &[]),
            Cause::NothingToEat => both("level-nothing-to-eat", &[]),
            Cause::FoodOutOfReach => both("level-food-out-of-reach", &[]),
            Cause::NoDoor => both("level-no-door", &[]),
            Cause::NoRival => both("level-no-rival", &[]),
            Cause::NoGoal => both("level-no-goal", &[]),
            Cause::BossNeeds(symbol) => {
                both("level-boss-needs", &[("symbol", symbol)])
            }
            Cause::BossHasNoRoom => both("level-boss-has-no-room", &[]),
            Cause::ExtraBoss => both("level-extra-boss", &[]),
            Cause::NoBoss => both("level-no-boss", &[]),
            Cause::GoalShutIn(symbol) => {
                both("level-goal-shut-in", &[("symbol", symbol)])
            }
            Cause::DoorShutIn => both("level-door-shut-in", &[]),
            Cause::UnknownSymbol(symbol) => {
                both("level-unknown-symbol", &[("symbol", &visible(*symbol))])
            }
            Cause::UnknownKey(key) => {
                both("level-unknown-key", &[("key", &shorten(key))])
            }
            Cause::ExtraPlayer => both("level-extra-player", &[]),
            Cause::TooManyPlayers(most) => {
                both("level-too-many-players", &[("most", most)])
            }
            Cause::NotInBattle(symbol) => {
                both("level-not-in-battle", &[("symbol", symbol)])
            }
            Cause::UnpairedHole(symbol) => {
                both("level-unpaired-hole", &[("symbol", symbol)])
            }
            Cause::TooManyEnemies => {
                both("level-too-many-enemies", &[("most", &MOST_ENEMIES)])
            }
            Cause::MoreWarnings(count) => {
                both("level-more-warnings", &[("count", count)])
            }
            Cause::NoBoard => both("level-no-board", &[]),
            Cause::NotALevel => both("level-not-a-level", &[]),
            Cause::OtherFormat(Format::Numbers) => both("level-numbers", &[]),
            Cause::OtherFormat(Format::Replay) => both("level-replay", &[]),
            Cause::OtherFormat(format) => {
                both("level-other-format", &[("format", format)])
            }
            Cause::LongCell(cell) => {
                both("level-long-cell", &[("cell", &shorten(cell))])
            }
            Cause::KeyInsideLine(key) => {
                both("level-key-inside-line", &[("key", key)])
            }
            Cause::NotReadAsKey(key) => {
                both("level-not-read-as-key", &[("key", key)])
            }
            Cause::RepeatedKey(key) => {
                both("level-repeated-key", &[("key", key)])
            }
            Cause::BadSymbol(key) => both("level-bad-symbol", &[("key", key)]),
            Cause::UnusedSymbol(symbol) => {
                both("level-unused-symbol", &[("symbol", &visible(*symbol))])
            }
            Cause::RowsOutsideBoard => both("level-rows-outside", &[]),
            Cause::WrongSize { width, height, is_row } => both(
                if *is_row { "level-size-as-row" } else { "level-wrong-size" },
                &[("width", width), ("height", height)],
            ),
            Cause::StartWalledOff => both("level-start-walled-off", &[]),
            Cause::BeaconsTooFar(most) => {
                both("level-beacons-too-far", &[("most", most)])
            }
            Cause::TextBesideRows => both("level-text-beside-rows", &[]),
            Cause::TextAsCells => both("level-text-as-cells", &[]),
            Cause::RowWithText => both("level-row-with-text", &[]),
            Cause::RowOutsideWall => both("level-row-outside-wall", &[]),
            Cause::SecondBoard => both("level-second-board", &[]),
            Cause::RingOfBigDots => both("level-ring-of-big-dots", &[]),
            Cause::SymbolFirst { key, symbol } => both(
                "level-symbol-first",
                &[("key", key), ("symbol", &visible(*symbol))],
            ),
            Cause::Tidied(tidying) => self.describe_tidying(*tidying),
            other => (other.to_string(), String::new()),
        }
    }

    /// What was done to tidy a level file, and how to have it read otherwise.
    fn describe_tidying(&self, tidying: Tidying) -> (String, String) {
        let plain = |name| self.with_fix(name, &[]);
        match tidying {
            Tidying::Title => plain("level-tidied-title"),
            Tidying::TextBelow => plain("level-tidied-text-below"),
            Tidying::Comment => plain("level-tidied-comment"),
            Tidying::SizeLine => plain("level-tidied-size"),
            Tidying::JavaHeader(rows) => {
                self.with_fix("level-tidied-java", &[("rows", &rows)])
            }
            Tidying::FirstRowIndent => plain("level-tidied-indent"),
            Tidying::SplitBySpaces => plain("level-tidied-spaces"),
            Tidying::LooseKey { key, symbol } => self.with_fix(
                "level-tidied-key",
                &[("key", &key), ("symbol", &visible(symbol))],
            ),
            Tidying::OwnWall(symbol) => self
                .with_fix("level-tidied-wall", &[("symbol", &visible(symbol))]),
            other => (other.to_string(), String::new()),
        }
    }

    /// The message called `name`, and its advice on how to fix the fault.
    pub(super) fn with_fix(
        &self,
        name: &str,
        values: &[(&str, &dyn ToString)],
    ) -> (String, String) {
        (self.with(name, values), self.with(&format!("{name}.fix"), values))
    }
}

/// `symbol` as it is typed, or as an escape if it cannot be seen.
fn visible(symbol: char) -> String {
    if symbol.is_ascii_graphic() {
        symbol.to_string()
    } else {
        symbol.escape_debug().to_string()
    }
}

/// The start of `text`, if all of it is too long to quote.
fn shorten(text: &str) -> String {
    match text.char_indices().nth(MAX_QUOTED) {
        Some((end, _)) => format!("{}...", &text[..end]),
        None => text.to_owned(),
    }
}
