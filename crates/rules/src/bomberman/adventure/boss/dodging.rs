//! The check that keeps a boss fair on any board: it begins no attack that a
//! player has no way out of.

use super::{BossAction, is_open};
use crate::board::{Cell, Direction};
use crate::bomberman::Floor;
use crate::bomberman::adventure::{Mark, Round};

/// How many cells a bomber can walk during a warning, at the first speed, if he
/// takes a quarter of a second to react.
const DODGE_STEPS: u32 = 3;

impl Round {
    /// Whether every standing bomber can get off the `marks` of an attack that
    /// begins with `action`. Bombs in his way are his own problem.
    pub(super) fn can_all_dodge(
        &self,
        marks: &[Mark],
        action: BossAction,
    ) -> bool {
        let stays =
            !matches!(action, BossAction::Leaping | BossAction::Burrowing);
        let dodge = Dodge { round: self, marks, is_boss_in_the_way: stays };
        self.standing().all(|(_, bomber)| {
            let cell = bomber.body.cell;
            !dodge.is_marked(cell) || dodge.has_way_out(cell, DODGE_STEPS)
        })
    }
}

/// The search for a way out of one attack.
struct Dodge<'a> {
    round: &'a Round,
    marks: &'a [Mark],
    /// Whether the boss stays on the ground during the warning.
    is_boss_in_the_way: bool,
}

impl Dodge<'_> {
    /// Whether the attack hits `cell`.
    fn is_marked(&self, cell: Cell) -> bool {
        self.marks.iter().any(|mark| mark.cell == cell)
    }

    /// Whether a cell with no mark is at most `steps` from `cell`. Quicksand
    /// counts twice.
    fn has_way_out(&self, cell: Cell, steps: u32) -> bool {
        let field = &self.round.field;
        let cost = 1 + u32::from(field.floor(cell) == Floor::Quicksand);
        let Some(steps) = steps.checked_sub(cost) else { return false };
        Direction::ALL
            .into_iter()
            .map(|way| field.size().step(cell, way))
            .filter(|&next| self.is_safe_to_cross(next))
            .any(|next| !self.is_marked(next) || self.has_way_out(next, steps))
    }

    /// Whether `cell` has no wall, no part of the boss and no risky floor.
    fn is_safe_to_cross(&self, cell: Cell) -> bool {
        let Round { field, boss, .. } = self.round;
        let is_boss = self.is_boss_in_the_way
            && boss.is_some_and(|boss| boss.covers(cell));
        let is_risky = matches!(
            field.floor(cell),
            Floor::Press(_) | Floor::Lava(_) | Floor::Hole(_)
        );
        is_open(cell, field) && !is_boss && !is_risky
    }
}
