//! What must be done to clear a stage.

use serde::{Deserialize, Serialize};

use super::legend::SURVIVE;
use super::{ChickState, Event, Round};
use crate::board::Cell;
use crate::bomberman::legend::{BEACON, BOSS, CHICK, DOOR};
use crate::bomberman::tick_kind::TickKind;
use crate::bomberman::{self, FLAME_TIME, Flame, Floor, Terrain, kind};
use crate::checksum::hash_variants;
use crate::level::Level;

/// Something that a stage asks for. Most stages have one goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Goal {
    /// Defeat every enemy.
    Enemies,
    /// Stay alive until the clock runs out, while enemies keep coming.
    Survive,
    /// Lead every chick to a door.
    Escort,
    /// Light every beacon with one explosion. A chain of bombs counts as one.
    Beacons,
    /// Beat the boss.
    Boss,
    /// Touch a door, once every other goal is met.
    Door,
}

hash_variants! {
    Goal: Enemies = 0, Survive = 1, Escort = 2, Beacons = 3, Boss = 4, Door = 5
}

impl Goal {
    /// The goals that follow from what `level` holds. Its enemies are a goal
    /// only if it has no other, apart from a door.
    pub(super) fn all_of(level: &Level) -> Vec<Self> {
        let has = |symbol: char| level.count(&symbol.to_string()) > 0;
        let special = [
            (Self::Boss, has(BOSS)),
            (Self::Survive, level.get(&SURVIVE) > 0),
            (Self::Escort, has(CHICK)),
            (Self::Beacons, has(BEACON)),
        ];
        let is_usual = special.iter().all(|&(_, is_asked)| !is_asked);
        let usual = [
            (Self::Enemies, is_usual && level.count(kind::SYMBOLS) > 0),
            (Self::Door, has(DOOR) && !has(CHICK)),
        ];
        let goals = special.into_iter().chain(usual);
        goals.filter_map(|(goal, is_asked)| is_asked.then_some(goal)).collect()
    }
}

impl Round {
    /// The goals that are still to be met. With none, the stage is cleared.
    pub fn goals(&self) -> &[Goal] {
        &self.goals
    }

    /// The goal that the stage's card announces.
    #[doc(hidden)]
    pub fn main_goal(&self) -> Goal {
        self.stage.goals.first().copied().unwrap_or(Goal::Door)
    }

    /// The cells of the beacons. One is lit while a flame is on it.
    pub fn beacons(&self) -> &[Cell] {
        &self.stage.beacons
    }

    /// The walls that hide a door. They glint once the door is the only goal
    /// left, and until then this is empty.
    pub fn glints(&self) -> impl Iterator<Item = Cell> {
        let glints =
            |hidden: &&(Cell, char)| hidden.1 == DOOR && self.is_door_open();
        self.field.hidden.iter().filter(glints).map(|hidden| hidden.0)
    }

    /// Whether touching a door would clear the stage.
    pub fn is_door_open(&self) -> bool {
        self.goals == [Goal::Door]
    }

    /// Removes the walls over the doors, so that chicks can be led to them.
    pub(super) fn uncover_doors(&mut self) {
        let field = &mut self.field;
        let doors = field.hidden.extract_if(.., |hidden| hidden.1 == DOOR);
        field.doors.extend(doors.map(|hidden| hidden.0));
        for index in 0..field.doors.len() {
            field.set(field.doors[index], Terrain::Floor);
        }
    }

    /// Reports the beacons that a new flame has lit.
    pub(super) fn light_beacons(&self, events: &mut Vec<Event>) {
        let lights = |flame: &&Flame| {
            flame.life == FLAME_TIME
                && self.field.floor(flame.cell) == Floor::Beacon
        };
        let flames = self.field.flames().iter().filter(lights);
        events.extend(flames.map(|flame| Event::BeaconLit(flame.cell)));
    }

    /// Drops each goal that has been met. It stays met, whatever happens later.
    /// A prediction keeps the last goal, which would clear the stage.
    pub(super) fn check_goals(
        &mut self,
        tick_kind: TickKind,
        events: &mut Vec<Event>,
    ) {
        let kept = usize::from(tick_kind == TickKind::Predicted);
        while self.goals.len() > kept
            && let Some(index) =
                self.goals.iter().position(|&goal| self.is_met(goal))
        {
            let goal = self.goals.remove(index);
            if goal == Goal::Enemies {
                events.push(Event::Field(bomberman::Event::LastEnemyKilled));
            }
            events.push(Event::GoalMet(goal));
        }
    }

    /// Whether `goal` is met at this moment.
    fn is_met(&self, goal: Goal) -> bool {
        match goal {
            Goal::Enemies => self.enemies.is_empty(),
            Goal::Survive => !self.clock.is_running(),
            Goal::Escort => {
                self.chicks.iter().all(|chick| chick.state == ChickState::Saved)
            }
            Goal::Beacons => self.are_beacons_lit_together(),
            Goal::Boss => self.boss.is_none_or(|boss| boss.health == 0),
            Goal::Door => self.is_door_open() && self.is_anybody_at_a_door(),
        }
    }

    /// Whether the last explosion has a flame on every beacon.
    fn are_beacons_lit_together(&self) -> bool {
        let field = &self.field;
        self.beacons().iter().all(|&beacon| {
            field.flames().iter().any(|flame| {
                flame.cell == beacon && flame.explosion == field.explosions
            })
        })
    }

    /// Whether a bomber stands on a door whose wall has burnt away.
    fn is_anybody_at_a_door(&self) -> bool {
        self.field.doors().iter().any(|&door| {
            self.field.terrain()[door] == Terrain::Floor
                && self.bombers.iter().any(|bomber| bomber.is_on(door))
        })
    }
}
