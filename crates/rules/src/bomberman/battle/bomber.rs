//! One fighter in a battle.

use serde::Serialize;

use crate::Timer;
use crate::board::{Body, Cell};
use crate::bomberman::{CAPSULE_TIME, Capsule, Charge, Kit, Tile};
use crate::checksum::hash_fields;

/// A bomber, for the length of one round.
///
/// His capsules need no keys, since two people on one keyboard have none to
/// spare: a shield starts at once, and the others apply to his next bombs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Bomber {
    /// Where he is, or where he died.
    pub body: Body,
    /// His powers, and the detonators and mega bombs that he has left.
    pub kit: Kit,
    /// While it runs, no flame kills him. A closing wall still does.
    pub shield: Timer,
    /// Whether he is still in the round.
    pub is_alive: bool,
}

hash_fields! { Bomber: body, kit, shield, is_alive; }

impl Bomber {
    /// A bomber as he is at the start of a round.
    pub(super) fn new(start: Cell, kit: Kit) -> Self {
        let body = Body::at(start);
        let mut bomber =
            Self { body, kit, shield: Timer::DONE, is_alive: true };
        bomber.raise_shields();
        bomber
    }

    /// What his next bomb will be.
    pub const fn armed(&self) -> Charge {
        Charge {
            remote: self.kit.held(Capsule::Detonator) > 0,
            mega: self.kit.held(Capsule::Mega) > 0,
        }
    }

    /// Gains what `tile` gives.
    pub(super) fn take(&mut self, tile: Tile) {
        self.kit.take(tile);
        self.raise_shields();
    }

    /// Uses every shield in his store.
    fn raise_shields(&mut self) {
        while self.kit.held(Capsule::Shield) > 0 {
            self.kit.spend(Capsule::Shield);
            self.shield.extend(CAPSULE_TIME);
        }
    }
}
