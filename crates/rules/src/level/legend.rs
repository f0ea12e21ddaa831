//! What one game allows in its level files.

use std::ops::RangeInclusive;

use super::{Cause, ENEMY_DOOR, Level, PLAYER, WALL};
use crate::board::Cell;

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
    /// The most `P`s that count.
    pub(crate) players: usize,
    /// The keys besides `name`.
    pub(crate) settings: &'static [Setting],
    /// Finds what is wrong with a board for this game.
    pub(crate) inspect: fn(&Level) -> Vec<BoardDiagnostic>,
}

/// A number that a level file may set.
#[derive(Debug)]
pub(crate) struct Setting {
    /// Its key, in lower case.
    pub(crate) key: &'static str,
    /// The values that it may have.
    pub(crate) range: RangeInclusive<u32>,
    /// Its value if the file does not set it.
    pub(crate) default: u32,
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
}

/// An error or a warning about a board. It has a cell where a
/// [`Diagnostic`](super::Diagnostic) has a place in the file.
pub(crate) struct BoardDiagnostic {
    /// What is wrong.
    pub(crate) cause: Cause,
    /// The cell at fault, or `None` if it is about the whole board.
    pub(crate) cell: Option<Cell>,
}

impl Legend {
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
    food.find(|&cell| reach[cell].is_none())
        .map(diagnostic)
        .into_iter()
        .collect()
}
