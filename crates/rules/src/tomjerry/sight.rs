//! What a player of Tom & Jerry can see.

use std::sync::Arc;

use super::tiers::level_at;
use super::{House, Mood, Round, TIERS, Tier, Tom, jerry};
use crate::board::{Body, Grid};
use crate::game::sealed::Sealed;
use crate::{Imagine, Input};

/// One frame of Tom & Jerry, as data.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Sight {
    /// The walls and the baskets.
    pub house: Arc<House>,
    /// Where cheese still lies.
    pub cheese: Grid<bool>,
    /// How many cheeses have been eaten in this life.
    pub eaten: u32,
    /// The mouse.
    pub jerry: Body,
    /// The cats, as they were [`Sight::age`] ticks ago.
    pub toms: Vec<SeenTom>,
    /// How many ticks have only been imagined.
    pub age: u32,
}

/// What a player can see of a Tom, which leaves out his plans.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct SeenTom {
    /// Where he is.
    pub body: Body,
    /// What he is doing.
    pub mood: Mood,
}

impl Sight {
    /// What the player sees of `round`, in `house`.
    pub(super) fn new(house: &Arc<House>, round: &Round) -> Self {
        let see = |&Tom { body, mood, .. }: &Tom| SeenTom { body, mood };
        Self {
            house: house.clone(),
            cheese: round.cheese().clone(),
            eaten: round.eaten(),
            jerry: round.jerry,
            toms: round.toms.iter().map(see).collect(),
            age: 0,
        }
    }

    /// The level being played.
    pub fn tier(&self) -> &'static Tier {
        &TIERS[level_at(self.eaten) as usize - 1]
    }
}

impl Sealed for Sight {}

impl Imagine for Sight {
    fn imagine(&mut self, input: Input) {
        self.age += 1;
        jerry::steer(&mut self.jerry, input, &self.house);
        self.eaten +=
            u32::from(std::mem::take(&mut self.cheese[self.jerry.cell]));
    }
}
