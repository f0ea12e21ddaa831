//! One life: the cheese, the mouse and the cats.

use serde::{Deserialize, Serialize};

use super::tiers::level_at;
use super::{House, TIERS, Tier, Tom};
use crate::board::{Body, Cell, Grid, Paths};
use crate::checksum::hash_fields;

/// The state that is reset by a death.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Round {
    /// Where cheese still lies.
    cheese: Grid<bool>,
    /// How many cheeses have been eaten, which is the score.
    eaten: u32,
    /// The mouse.
    pub(super) jerry: Body,
    /// The cats, in the order they came in. Events use these indices.
    pub(super) toms: Vec<Tom>,
}

hash_fields! { Round: cheese, eaten, jerry, toms; }

impl Round {
    /// A life that starts with the `eaten` cheeses nearest to Jerry gone.
    pub(super) fn new(house: &House, eaten: u32) -> Self {
        let mut round = Self {
            cheese: house.cheese.clone(),
            eaten: 0,
            jerry: Body::at(house.start()),
            toms: Vec::new(),
        };
        if eaten > 0 {
            let steps = Paths::flood(house.size(), [house.start()], |cell| {
                house.admits_jerry(cell)
            });
            let mut cells: Vec<Cell> =
                house.cheese.cells_where(|&cheese| cheese).collect();
            cells.sort_by_key(|&cell| steps[cell]);
            for &cell in &cells[..eaten as usize] {
                round.eat(cell);
            }
        }
        round.let_toms_in(house);
        round
    }

    /// Where cheese still lies.
    pub fn cheese(&self) -> &Grid<bool> {
        &self.cheese
    }

    /// How many cheeses have been eaten in this life.
    pub fn eaten(&self) -> u32 {
        self.eaten
    }

    /// The level for the cheeses eaten so far, counted from 1.
    pub fn level(&self) -> u32 {
        level_at(self.eaten)
    }

    /// The current level's row of [`TIERS`].
    pub fn tier(&self) -> &'static Tier {
        &TIERS[self.level() as usize - 1]
    }

    /// Where the mouse is.
    pub fn jerry(&self) -> &Body {
        &self.jerry
    }

    /// The cats, in the order they came in.
    pub fn toms(&self) -> &[Tom] {
        &self.toms
    }

    /// Eats the cheese on `cell`. Returns whether there was any.
    pub(super) fn eat(&mut self, cell: Cell) -> bool {
        let was_there = std::mem::take(&mut self.cheese[cell]);
        self.eaten += u32::from(was_there);
        was_there
    }

    /// Adds Toms up to the level's number. Every second one hunts by getting
    /// ahead of Jerry.
    pub(super) fn let_toms_in(&mut self, house: &House) {
        let numbers = self.toms.len()..self.tier().toms;
        let baskets = house.entrances(self.jerry.cell).into_iter().cycle();
        self.toms.extend(
            numbers
                .zip(baskets)
                .map(|(number, basket)| Tom::new(basket, number % 2 == 1)),
        );
    }
}
