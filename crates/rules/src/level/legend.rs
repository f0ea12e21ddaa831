//! What one game allows in its level files.

use std::ops::RangeInclusive;

use super::{Cause, ENEMY_DOOR, Level, PLAYER, WALL};
use crate::board::Cell;

/// A game's symbols and keys, and its test of a playable board.
#[derive(Debug)]
pub struct Legend {
    /// The symbols besides wall, floor, `P` and the enemies.
    pub(crate) things: &'static str,
    /// The symbols that place an enemy.
    pub(crate) enemies: &'static str,
    /// The most `P`s that count.
    pub(crate) players: usize,
    /// The keys besides `name`.
    pub(crate) settings: &'static [Setting],
    /// Looks for what would spoil this game on a board.
    pub(crate) inspect: fn(&Level) -> Vec<BoardDiagnostic>,
}

/// A number that a level file may set.
#[derive(Debug)]
pub(crate) struct Setting {
    /// Its key, in small letters.
    pub(crate) key: &'static str,
    /// The values that it may have.
    pub(crate) range: RangeInclusive<u32>,
    /// Its value where the file is silent.
    pub(crate) usual: u32,
}

impl Setting {
    /// Takes the fields in their order.
    pub(crate) const fn new(
        key: &'static str,
        range: RangeInclusive<u32>,
        usual: u32,
    ) -> Self {
        Self { key, range, usual }
    }

    /// The `lives` key, for a game that usually gives `usual`.
    pub(crate) const fn lives(usual: u32) -> Self {
        Self::new("lives", 1..=99, usual)
    }
}

/// Something that a game finds wrong with a board.
pub(crate) struct BoardDiagnostic {
    /// What is wrong.
    pub(crate) cause: Cause,
    /// Where, unless it is the whole board.
    pub(crate) cell: Option<Cell>,
}

impl Legend {
    /// Whether `letter`, in either case, is one of its symbols.
    pub(super) fn knows(&self, letter: char) -> bool {
        let letter = letter.to_ascii_uppercase();
        letter == PLAYER
            || self.things.contains(letter)
            || self.enemies.contains(letter)
    }

    /// For a game of eating every `.` and `o`. These games take each other's
    /// mazes, and differ only in their `settings`.
    pub(crate) const fn eating(settings: &'static [Setting]) -> Self {
        Self {
            things: ".O-",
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
