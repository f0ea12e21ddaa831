//! What one game allows in its level files.

use std::ops::RangeInclusive;

use super::{Cause, ENEMY_DOOR, FLOOR, Level, PLAYER, WALL};
use crate::board::Cell;

/// The keys for the symbols that every game has.
const COMMON_KEYS: &[(&str, char)] =
    &[("wall", WALL), ("floor", FLOOR), ("player", PLAYER)];
/// The keys for the symbols of the games about eating.
const EATING_KEYS: &[(&str, char)] = &[
    ("dot", '.'),
    ("cheese", '.'),
    ("big-dot", 'O'),
    ("door", ENEMY_DOOR),
    ("ghost", 'G'),
    ("tom", 'G'),
    ("blinky", '1'),
    ("pinky", '2'),
    ("clyde", '3'),
    ("inky", '4'),
];

/// A game's symbols and keys, and its test of a playable board.
#[derive(Debug)]
pub struct Legend {
    /// The symbols besides wall, floor, `P` and the enemies.
    pub(crate) things: &'static str,
    /// More such symbols, which release 0.1.0 did not have. A title that is
    /// spelt with them, such as `KING`, is still a title.
    pub(crate) newer_things: &'static str,
    /// The symbols that place an enemy.
    pub(crate) enemies: &'static str,
    /// Those of the symbols above that are read, but have no part in the game.
    pub(crate) unused: &'static str,
    /// The keys that say how a file writes a symbol, besides those that every
    /// game has. A symbol's first key is the one that messages show.
    pub(crate) symbol_keys: &'static [(&'static str, char)],
    /// The symbol that most of the game's levels cannot do without.
    pub(crate) needed: Option<char>,
    /// The most `P`s that count.
    pub(crate) players: usize,
    /// The keys besides `name`.
    pub(crate) settings: &'static [Setting],
    /// Finds what is wrong with a board for this game.
    pub(crate) inspect: fn(&Level) -> Vec<BoardDiagnostic>,
}

/// A number that a level file may set.
#[derive(Debug)]
#[non_exhaustive]
pub struct Setting {
    /// Its key, in lower case.
    pub key: &'static str,
    /// The values that it may have.
    pub range: RangeInclusive<u32>,
    /// Its value if the file does not set it. Where that is outside the
    /// range, the game does without the number or chooses it in another way.
    pub default: u32,
}

impl Setting {
    /// A setting called `key`, with its valid `range` and its `default`.
    pub(crate) const fn new(
        key: &'static str,
        range: RangeInclusive<u32>,
        default: u32,
    ) -> Self {
        Self { key, range, default }
    }

    /// The `lives` setting, with a game's own `default`.
    pub(crate) const fn lives(default: u32) -> Self {
        Self::new("lives", 1..=99, default)
    }

    /// The cause for which a value outside the range is refused.
    pub(super) fn bad_value(&self) -> Cause {
        let (least, most) = self.range.clone().into_inner();
        Cause::BadValue { key: self.key, least, most }
    }
}

/// An error or a warning about a board. It has a cell where a
/// [`Diagnostic`](super::Diagnostic) has a place in the file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BoardDiagnostic {
    /// What is wrong.
    pub cause: Cause,
    /// The cell at fault, or `None` if it is about the whole board.
    pub cell: Option<Cell>,
}

impl Legend {
    /// The keys besides `name`, each with its range and its default.
    #[doc(hidden)]
    pub fn settings(&self) -> &'static [Setting] {
        self.settings
    }

    /// The symbols that have a part in the game, as a [`Draft`](super::Draft)
    /// holds them: wall, floor, `P`, the things, and then the enemies.
    #[doc(hidden)]
    pub fn symbols(&self) -> Vec<char> {
        let own = [self.things, self.newer_things, self.enemies];
        let own = own.into_iter().flat_map(str::chars);
        let used = own.filter(|&symbol| !self.unused.contains(symbol));
        [WALL, FLOOR, PLAYER].into_iter().chain(used).collect()
    }

    /// The setting that is called `key`, in either case.
    pub(super) fn setting(&self, key: &str) -> Option<&'static Setting> {
        self.settings.iter().find(|it| it.key.eq_ignore_ascii_case(key))
    }

    /// The symbol whose key is `key`, in either case, and with or without the
    /// hyphens.
    pub(super) fn symbol_of(&self, key: &str) -> Option<char> {
        let key = key.replace(['-', '_', ' '], "").to_lowercase();
        let is_called =
            |name: &str| name.bytes().filter(|&it| it != b'-').eq(key.bytes());
        self.keys_of_symbols().find(|row| is_called(row.0)).map(|row| row.1)
    }

    /// The key that says how a file writes `symbol`.
    #[doc(hidden)]
    pub fn key_of(&self, symbol: char) -> &'static str {
        let row = self.keys_of_symbols().find(|row| row.1 == symbol);
        row.map_or("", |row| row.0)
    }

    /// Each key for one of the game's symbols, with that symbol.
    fn keys_of_symbols(&self) -> impl Iterator<Item = (&'static str, char)> {
        let keys = COMMON_KEYS.iter().chain(self.symbol_keys).copied();
        keys.filter(|&(_, symbol)| self.has(symbol))
    }

    /// Whether a board of this game may hold `symbol`.
    pub(super) fn has(&self, symbol: char) -> bool {
        matches!(symbol, WALL | FLOOR | PLAYER)
            || self.things.contains(symbol)
            || self.newer_things.contains(symbol)
            || self.enemies.contains(symbol)
    }

    /// Whether `letter`, in either case, is a symbol that release 0.1.0 had.
    pub(super) fn knows(&self, letter: char) -> bool {
        let letter = letter.to_ascii_uppercase();
        letter == PLAYER
            || self.things.contains(letter)
            || self.enemies.contains(letter)
    }

    /// The legend of a game about eating every `.` and `o`. These games accept
    /// each other's mazes, and differ only in their `settings`.
    pub(crate) const fn eating(settings: &'static [Setting]) -> Self {
        Self {
            things: ".O-",
            newer_things: "",
            enemies: "G1234",
            unused: "",
            symbol_keys: EATING_KEYS,
            needed: Some('.'),
            players: 1,
            settings,
            inspect: inspect_food,
        }
    }
}

/// There must be something to eat, and all of it within the player's reach.
fn inspect_food(level: &Level) -> Vec<BoardDiagnostic> {
    let mut food = level
        .symbols()
        .cells_where(|symbol| matches!(symbol, '.' | 'O'))
        .peekable();
    if food.peek().is_none() {
        return vec![BoardDiagnostic {
            cause: Cause::NothingToEat,
            cell: None,
        }];
    }
    let reach = level.reach(&[WALL, ENEMY_DOOR]);
    let diagnostic = |cell| BoardDiagnostic {
        cause: Cause::FoodOutOfReach,
        cell: Some(cell),
    };
    food.filter(|&cell| reach[cell].is_none()).map(diagnostic).collect()
}
