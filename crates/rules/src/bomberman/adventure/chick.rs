//! The chicks that must be led to a door. Nothing kills them, but they are
//! easily scared.

use serde::{Deserialize, Serialize};

use super::{Event, Round};
use crate::board::{Body, CELL, Cell, Direction, Speed};
use crate::bomberman::Field;
use crate::checksum::{hash_fields, hash_variants};

/// How fast a chick follows, which is a little slower than a bomber.
const FOLLOWING_SPEED: Speed = Speed::tenths(35);
/// How fast a scared chick flies home.
const FLEEING_SPEED: Speed = Speed::tenths(80);
/// From how many cells away a chick goes to a door by itself.
const DOOR_DISTANCE: i32 = 2;

/// One chick.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Chick {
    /// Where it is.
    pub body: Body,
    /// Where it starts, and where it returns when it is scared.
    pub nest: Cell,
    /// What it is doing.
    pub state: ChickState,
}

hash_fields! { Chick: body, nest, state; }

/// What a [`Chick`] is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum ChickState {
    /// It sits on its nest, where it is safe, until a bomber touches it.
    Waiting,
    /// It walks after the nearest bomber, but not through warp holes.
    Following,
    /// It flies back to its nest, over the walls.
    Scared,
    /// It has gone through a door.
    Saved,
}

hash_variants! {
    ChickState: Waiting = 0, Following = 1, Scared = 2, Saved = 3
}

impl Chick {
    /// A chick that waits on its `nest`.
    pub(super) const fn new(nest: Cell) -> Self {
        Self { body: Body::at(nest), nest, state: ChickState::Waiting }
    }
}

impl Round {
    /// All the chicks, also those that have been saved.
    pub fn chicks(&self) -> &[Chick] {
        &self.chicks
    }

    /// Moves each chick for one tick.
    pub(super) fn move_chicks(&mut self, events: &mut Vec<Event>) {
        for index in 0..self.chicks.len() {
            let mut chick = self.chicks[index];
            self.walk_chick(&mut chick);
            let cell = chick.body.cell;
            let state = self.next_state(&chick);
            events.extend(match state {
                _ if state == chick.state => None,
                ChickState::Waiting => None,
                ChickState::Following => Some(Event::ChickFollowed(cell)),
                ChickState::Scared => Some(Event::ChickScared(cell)),
                ChickState::Saved => Some(Event::ChickSaved(cell)),
            });
            self.chicks[index] = Chick { state, ..chick };
        }
    }

    /// Moves `chick` as its state asks.
    fn walk_chick(&mut self, chick: &mut Chick) {
        let (size, nest) = (self.field.size(), chick.nest);
        match chick.state {
            ChickState::Following => {
                let leader = self.nearest_bomber(chick.body.cell);
                chick.body.patrol(FOLLOWING_SPEED, size, |body| {
                    way_to_follow(body.cell, leader, &mut self.field)
                });
            }
            ChickState::Scared => {
                chick.body.patrol(FLEEING_SPEED, size, |body| {
                    body.cell.steps_towards(nest).into_iter().flatten().next()
                });
            }
            ChickState::Waiting | ChickState::Saved => {}
        }
    }

    /// The state that `chick` has after what is round it now.
    fn next_state(&self, chick: &Chick) -> ChickState {
        let (body, size) = (&chick.body, self.field.size());
        let is_home = body.cell == chick.nest;
        let is_touched = self
            .standing()
            .any(|(_, bomber)| bomber.body.touches(body, CELL, size));
        let is_in_danger =
            self.field.is_burning(body.cell) || self.is_hit_by_world(body);
        match chick.state {
            ChickState::Waiting if is_touched && !is_in_danger => {
                ChickState::Following
            }
            ChickState::Following
                if self.field.doors().contains(&body.cell) =>
            {
                ChickState::Saved
            }
            ChickState::Following if is_in_danger => ChickState::Scared,
            ChickState::Scared if is_home && body.is_centred() => {
                ChickState::Waiting
            }
            state => state,
        }
    }
}

/// The next step of a chick on `cell`: to a door that is near, or else after
/// its `leader`. It stops one cell behind him.
fn way_to_follow(
    cell: Cell,
    leader: Cell,
    field: &mut Field,
) -> Option<Direction> {
    let is_near = |door: &Cell| door.distance(cell) <= DOOR_DISTANCE;
    let door = field.doors().iter().copied().find(is_near);
    door.and_then(|door| field.way_to(cell, door, false)).or_else(|| {
        let is_behind = field.size().distance(cell, leader) > 1;
        is_behind.then(|| field.way_to(cell, leader, false))?
    })
}
