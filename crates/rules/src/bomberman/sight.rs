//! What a player of Bomberman can see.

use super::{Bomb, Charge, Enemy, Kind, Kit, Round};
use crate::board::{Body, Cell};
use crate::game::sealed::Sealed;
use crate::{Imagine, Input};

/// One frame of Bomberman, as data.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Sight {
    /// The field, the player and the clocks. Its walls hide nothing, and its
    /// enemies have been taken out.
    pub round: Round,
    /// The player's powers and store.
    pub kit: Kit,
    /// The enemies, as they were [`Sight::age`] ticks ago.
    pub enemies: Vec<SeenEnemy>,
    /// The walls that glint, because they hide the door and no enemy is left.
    pub glints: Vec<Cell>,
    /// How many ticks have only been imagined.
    pub age: u32,
}

/// What a player can see of an enemy, which leaves out its plans.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct SeenEnemy {
    /// What it is.
    pub kind: Kind,
    /// Where it is.
    pub body: Body,
}

impl Sight {
    /// What the player sees of `round`.
    pub(super) fn new(round: &Round) -> Self {
        let see = |&Enemy { kind, body, .. }: &Enemy| SeenEnemy { kind, body };
        let mut sight = Self {
            round: round.clone(),
            kit: round.bomber.kit,
            enemies: round.enemies.iter().map(see).collect(),
            glints: round.glints().collect(),
            age: 0,
        };
        sight.round.enemies.clear();
        sight.round.field.hidden.clear();
        sight
    }

    /// The cells that a plain bomb of the player's would strike from `cell`.
    pub fn reach_from(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        let (range, charge) = (self.kit.range, Charge::default());
        let bomb = Bomb::new(cell, 0, range, charge);
        self.round.field.reach_of(&bomb)
    }
}

impl Sealed for Sight {}

impl Imagine for Sight {
    /// Also burns the fuses down and sets the bombs off, since a player can
    /// count on those.
    fn imagine(&mut self, input: Input) {
        let (round, events) = (&mut self.round, &mut Vec::new());
        self.age += 1;
        round.age(events);
        // The kit is a public field, so the caller may have changed it.
        round.bomber.kit = self.kit;
        round.obey(input, events);
        self.kit = round.bomber.kit;
        while round.field.explode_next(events).is_some() {}
        round.clock.count_down();
    }
}
