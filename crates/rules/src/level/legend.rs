//! What one game allows in its level files.

use std::ops::RangeInclusive;

use super::{Cause, Level};
use crate::board::{Cell, Grid};

/// A game's symbols and keys, and its test of a playable board.
#[derive(Debug)]
pub struct Legend {
    /// The symbols besides wall, floor, `P` and the enemies.
    pub(crate) things: &'static str,
    /// The symbols that place an enemy.
    pub(crate) enemies: &'static str,
    /// The keys besides `name`.
    pub(crate) settings: &'static [Setting],
    /// Looks for what would spoil this game on a board.
    pub(crate) inspect: fn(&Level) -> Vec<Flaw>,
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
pub(crate) struct Flaw {
    /// What is wrong.
    pub(crate) cause: Cause,
    /// Where, unless it is the whole board.
    pub(crate) cell: Option<Cell>,
}

impl Flaw {
    /// What keeps a player from eating all the `food`, given the cells that
    /// he can `reach`.
    pub(crate) fn in_food(
        food: impl Iterator<Item = Cell>,
        reach: &Grid<Option<u32>>,
    ) -> Vec<Self> {
        let mut food = food.peekable();
        if food.peek().is_none() {
            return vec![Self { cause: Cause::NothingToEat, cell: None }];
        }
        let cut_off = food.find(|&cell| reach[cell].is_none());
        let flaw =
            |cell| Self { cause: Cause::FoodOutOfReach, cell: Some(cell) };
        cut_off.map(flaw).into_iter().collect()
    }
}
