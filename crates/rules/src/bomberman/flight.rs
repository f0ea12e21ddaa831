//! Bombs in the air, after a punch or a throw.
//!
//! A flight is a series of hops, over everything and round the edges of the
//! board. The first hop is long. If the bomb comes down where it cannot stay,
//! it bounces on, one cell at a time.

use serde::{Deserialize, Serialize};

use super::{Bomb, Bomber, Event, Field};
use crate::Timer;
use crate::board::{Cell, Direction, Size};
use crate::checksum::hash_fields;

/// How many cells a punch throws a bomb.
const PUNCH_CELLS: u32 = 3;
/// How many ticks any hop takes, besides [`TICKS_PER_CELL`].
const HOP_TICKS: u32 = 4;
/// How many ticks each cell adds to a hop.
const TICKS_PER_CELL: u32 = 6;

/// A bomb in the air. Its fuse burns, but it goes off only on the ground.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Flight {
    /// The bomb. Its cell is where this hop comes down.
    pub bomb: Bomb,
    /// Where this hop began.
    pub from: Cell,
    /// The direction of the flight.
    pub way: Direction,
    /// The length of this hop, in cells.
    pub cells: u32,
    /// How many ticks this hop takes in all.
    pub ticks: u32,
    /// The time until it comes down.
    pub left: Timer,
    /// How many times it has bounced.
    bounces: i32,
}

hash_fields! { Flight: bomb, from, way, cells, ticks, left, bounces; }

impl Flight {
    /// The hop that takes `bomb` this many `cells` from where it is.
    fn hop(bomb: Bomb, way: Direction, cells: u32, size: Size) -> Self {
        let cell = (0..cells).fold(bomb.cell, |cell, _| size.step(cell, way));
        let ticks = HOP_TICKS + cells * TICKS_PER_CELL;
        Self {
            bomb: Bomb { cell, slide: None, ..bomb },
            from: bomb.cell,
            way,
            cells,
            ticks,
            left: Timer::ticks(ticks),
            bounces: 0,
        }
    }

    /// The hop after a bounce, or `None` once the bomb has tried every cell of
    /// its row or column.
    fn bounced(self, size: Size) -> Option<Self> {
        let lap = if self.way.is_vertical() { size.height } else { size.width };
        let bounces = self.bounces + 1;
        let next = Self { bounces, ..Self::hop(self.bomb, self.way, 1, size) };
        (bounces < lap).then_some(next)
    }
}

impl Field {
    /// The bombs in the air.
    pub fn flights(&self) -> &[Flight] {
        &self.flights
    }

    /// Throws `bomb`, which is not on the field, this many `cells`.
    pub(super) fn throw(&mut self, bomb: Bomb, way: Direction, cells: u32) {
        self.flights.push(Flight::hop(bomb, way, cells, self.size()));
    }

    /// Throws the bomb that lies on `cell`, if there is one.
    pub(super) fn punch(
        &mut self,
        (cell, way): (Cell, Direction),
        events: &mut Vec<Event>,
    ) {
        if let Some(bomb) = self.remove_bomb(cell) {
            self.throw(bomb, way, PUNCH_CELLS);
            events.push(Event::Punched(cell));
        }
    }

    /// Moves every flying bomb for one tick. One that comes down stays if its
    /// cell is free and no other comes down there in the same tick.
    pub(super) fn fly_bombs(
        &mut self,
        bombers: &mut [Bomber],
        events: &mut Vec<Event>,
    ) {
        if self.flights.is_empty() {
            return;
        }
        let mut claims = std::mem::take(&mut self.claims);
        let mut flights = std::mem::take(&mut self.flights);
        for (index, flight) in flights.iter_mut().enumerate() {
            if flight.left.count_down() {
                claims.push((index, flight.bomb.cell));
            }
        }
        for &(index, cell) in &claims {
            let claimants = claims.iter().filter(|claim| claim.1 == cell);
            if claimants.count() == 1 && self.is_free(cell, bombers) {
                self.lay(flights[index].bomb);
                events.push(Event::BombLanded(cell));
                continue;
            }
            for (number, bomber) in bombers.iter_mut().enumerate() {
                if bomber.is_on(cell) && bomber.stun() {
                    events.push(Event::Stunned(number));
                }
            }
            match flights[index].bounced(self.size()) {
                Some(next) => {
                    flights[index] = next;
                    events.push(Event::BombBounced(cell));
                }
                None => events.push(Event::BombFizzled(cell)),
            }
        }
        flights.retain(|flight| flight.left.is_running());
        claims.clear();
        (self.claims, self.flights) = (claims, flights);
    }
}
