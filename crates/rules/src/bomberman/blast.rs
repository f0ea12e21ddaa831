//! Explosions: where the flames go, and what they break.
//!
//! A chain of bombs is one explosion, worked out in two passes. The first
//! traces every arm over the field as it stood, and the second breaks what was
//! struck. So no arm slips through a wall that another has just felled, and
//! nothing is struck twice.

use serde::Serialize;

use super::legend::DOOR;
use super::{Bomb, Event, Field, Terrain, Wall};
use crate::Timer;
use crate::board::{Cell, Direction};

/// How long a flame burns, and kills.
pub const FLAME_TIME: Timer = Timer::ticks(30);
/// The explosions that a steel wall falls at.
const STEEL_STRENGTH: u8 = 3;
/// How far a mega bomb's arms reach, whatever the range.
const MEGA_RANGE: u32 = 4;
/// The wall at which a mega bomb's arm ends.
const MEGA_WALLS: u32 = 3;

/// One explosion's fire on one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Flame {
    /// Where it burns.
    pub cell: Cell,
    /// Until it is out.
    pub life: Timer,
    /// Whether it came from a mega bomb.
    pub mega: bool,
    /// A bit for each direction in which its arm goes on.
    joins: u8,
    /// The number of its explosion.
    pub(super) explosion: u32,
}

impl Flame {
    /// Whether the fire goes on from here towards `direction`. A tip joins one
    /// way, the middle of an arm two, and a bomb's own cell all four.
    pub const fn joins(&self, direction: Direction) -> bool {
        self.joins & 1 << direction as u8 != 0
    }
}

/// A cell that an arm of a blast comes to.
#[derive(Clone, Copy)]
struct Strike {
    /// Which.
    cell: Cell,
    /// As in [`Flame`].
    joins: u8,
    /// Whether a mega bomb's arm did.
    mega: bool,
}

impl Field {
    /// The cells that `bomb` would strike if it went off now, by itself.
    pub fn reach_of(
        &self,
        &bomb: &Bomb,
    ) -> impl Iterator<Item = Cell> + use<'_> {
        let arms =
            Direction::ALL.into_iter().flat_map(move |way| self.arm(bomb, way));
        [bomb.cell].into_iter().chain(arms)
    }

    /// Sets off the first bomb that is due: its fuse is out, or it lies in a
    /// flame. Returns the number of the explosion, or none if no bomb was due.
    pub(super) fn explode_next(
        &mut self,
        events: &mut Vec<Event>,
    ) -> Option<u32> {
        let is_due = |bomb: &&Bomb| {
            !bomb.fuse.is_running() || self.is_burning(bomb.cell)
        };
        let first = *self.bombs.iter().find(is_due)?;
        self.explosions += 1;
        for strike in self.trace(first.cell, events) {
            if self.strike(strike, events) {
                let Strike { cell, joins, mega } = strike;
                self.flames.push(Flame {
                    cell,
                    life: FLAME_TIME,
                    mega,
                    joins,
                    explosion: self.explosions,
                });
            }
        }
        Some(self.explosions)
    }

    /// Takes up the bomb on `origin` and all that it sets off, and returns each
    /// cell that their arms come to, once.
    fn trace(&mut self, origin: Cell, events: &mut Vec<Event>) -> Vec<Strike> {
        let mut strikes = vec![Strike { cell: origin, joins: 0, mega: false }];
        while let Some(bomb) = self.take_struck_bomb(&strikes) {
            events.push(Event::Exploded(bomb.cell, bomb.charge));
            let mega = bomb.charge.mega;
            note(&mut strikes, Strike { cell: bomb.cell, joins: 0b1111, mega });
            for way in Direction::ALL {
                let mut arm = self.arm(bomb, way).peekable();
                while let Some(cell) = arm.next() {
                    let onwards = u8::from(arm.peek().is_some()) << way as u8;
                    note(
                        &mut strikes,
                        Strike {
                            cell,
                            joins: onwards | 1 << way.opposite() as u8,
                            mega,
                        },
                    );
                }
            }
        }
        strikes
    }

    /// Takes up the oldest bomb that has been struck. A remote bomb never goes
    /// before its owner's older ones, so those are taken first.
    fn take_struck_bomb(&mut self, strikes: &[Strike]) -> Option<Bomb> {
        let is_struck = |bomb: &&Bomb| {
            strikes.iter().any(|strike| strike.cell == bomb.cell)
        };
        let struck = *self.bombs.iter().find(is_struck)?;
        let goes_first = |bomb: &Bomb| {
            *bomb == struck
                || struck.charge.remote
                    && bomb.charge.remote
                    && bomb.owner == struck.owner
        };
        let bomb = self.bombs.remove(self.bombs.iter().position(goes_first)?);
        self.set(bomb.cell, Terrain::Floor);
        Some(bomb)
    }

    /// The cells of one arm of `bomb`, outwards, up to what stops it.
    fn arm(&self, bomb: Bomb, way: Direction) -> impl Iterator<Item = Cell> {
        let mega = bomb.charge.mega;
        let (range, mut walls_left) =
            if mega { (MEGA_RANGE, MEGA_WALLS) } else { (bomb.range, 1) };
        let mut cell = bomb.cell;
        (0..range).map_while(move |_| {
            cell = self.size().step(cell, way);
            let in_border = || self.size().edges(cell).next().is_some();
            let stops = match self.terrain()[cell] {
                _ if walls_left == 0 => return None,
                Terrain::Wall(Wall::Hard) if !mega || in_border() => {
                    return None;
                }
                Terrain::Burning(_) if !mega => return None,
                Terrain::Wall(_) | Terrain::Burning(_) => true,
                Terrain::Floor => !mega && !self.is_bare(cell),
                Terrain::Bomb => false,
            };
            walls_left -= u32::from(stops);
            Some(cell)
        })
    }

    /// Does to a cell what a blast does. Says whether a flame stays on it.
    fn strike(
        &mut self,
        Strike { cell, mega, .. }: Strike,
        events: &mut Vec<Event>,
    ) -> bool {
        match self.terrain()[cell] {
            Terrain::Wall(Wall::Steel(hits))
                if !mega && hits + 1 < STEEL_STRENGTH =>
            {
                self.set(cell, Terrain::Wall(Wall::Steel(hits + 1)));
                events.push(Event::SteelCracked(cell));
                return false;
            }
            Terrain::Wall(wall) => {
                self.set(cell, Terrain::Burning(wall));
                events.push(Event::WallBroken(cell, wall));
                if self
                    .uncover(cell, |symbol| (symbol == DOOR).then_some(()))
                    .is_some()
                {
                    self.doors.push(cell);
                    events.push(Event::DoorUncovered(cell));
                }
            }
            Terrain::Floor if self.doors.contains(&cell) => {
                events.push(Event::DoorBurnt(cell))
            }
            _ => events.extend(self.lift(cell).map(|_| Event::TileBurnt(cell))),
        }
        true
    }
}

/// Adds `strike` to `strikes`, or merges it with the one on its cell.
fn note(strikes: &mut Vec<Strike>, strike: Strike) {
    match strikes.iter_mut().find(|noted| noted.cell == strike.cell) {
        Some(noted) => {
            noted.joins |= strike.joins;
            noted.mega |= strike.mega;
        }
        None => strikes.push(strike),
    }
}
