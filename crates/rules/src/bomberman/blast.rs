//! Explosions: where the flames go, and what they break.
//!
//! A chain of bombs is one explosion, worked out in two passes. The first
//! traces every arm over the field as it stood, and the second breaks what was
//! struck. So no arm slips through a wall that another has just broken, and
//! nothing is struck twice.

use serde::{Deserialize, Serialize};

use super::legend::DOOR;
use super::{Bomb, Event, Field, Terrain, Wall};
use crate::Timer;
use crate::board::{Cell, Direction};
use crate::checksum::hash_fields;

/// How long a flame burns, and kills.
pub const FLAME_TIME: Timer = Timer::ticks(30);
/// How far a mega bomb's arms reach, whatever the range.
pub(super) const MEGA_RANGE: u32 = 4;
/// How many walls a mega bomb's arm hits before it ends.
const MEGA_WALLS: u32 = 3;

/// One explosion's fire on one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Flame {
    /// Where it burns.
    pub cell: Cell,
    /// The time until it goes out.
    pub life: Timer,
    /// Whether it came from a mega bomb.
    pub mega: bool,
    /// A bit for each direction in which its arm goes on.
    joins: u8,
    /// The number of its explosion.
    pub(super) explosion: u32,
    /// A bit for each player whose bomb's arm came here. It is not part of the
    /// checksum, because released replays were recorded without it.
    pub(super) owners: u8,
}

hash_fields! {
    Flame: cell, life, mega, joins, explosion;
    ignored: owners;
}

impl Flame {
    /// Whether the fire goes on from here towards `direction`. A tip joins one
    /// way, the middle of an arm two, and a bomb's own cell all four.
    pub const fn joins(&self, direction: Direction) -> bool {
        self.joins & 1 << direction as u8 != 0
    }

    /// Whether an arm of one of `player`'s bombs came here.
    pub const fn is_from(&self, player: usize) -> bool {
        player < u8::BITS as usize && self.owners & 1 << player != 0
    }
}

/// A cell that an arm of a blast reaches.
#[derive(Clone, Copy, Debug)]
pub(super) struct Strike {
    cell: Cell,
    /// A bit for each direction in which the arm goes on.
    joins: u8,
    /// Whether the arm is from a mega bomb.
    mega: bool,
    /// A bit for each player whose bomb's arm came here.
    owners: u8,
}

impl Strike {
    /// What `bomb` does to its own cell.
    fn under(bomb: &Bomb) -> Self {
        Self {
            cell: bomb.cell,
            joins: 0b1111,
            mega: bomb.charge.mega,
            owners: 1 << bomb.owner,
        }
    }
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
    /// flame. Returns the number of the explosion, or `None` if no bomb was
    /// due.
    pub(super) fn explode_next(
        &mut self,
        events: &mut Vec<Event>,
    ) -> Option<u32> {
        self.is_any_due().then(|| self.explode(1, events))
    }

    /// Sets off all the bombs that are due as one explosion, so that it does
    /// not matter which was laid first.
    pub(super) fn explode_together(&mut self, events: &mut Vec<Event>) {
        if self.is_any_due() {
            self.explode(usize::MAX, events);
        }
    }

    /// Makes one explosion from at most `limit` of the bombs that are due, and
    /// all the bombs that they set off. Returns its number.
    fn explode(&mut self, limit: usize, events: &mut Vec<Event>) -> u32 {
        let mut strikes = std::mem::take(&mut self.strikes);
        let due = self.bombs.iter().filter(|bomb| self.is_due(bomb));
        strikes.extend(due.take(limit).map(Strike::under));
        self.explosions += 1;
        self.trace(&mut strikes, events);
        for strike in strikes.drain(..) {
            if self.strike(strike, events) {
                let Strike { cell, joins, mega, owners } = strike;
                self.flames.push(Flame {
                    cell,
                    life: FLAME_TIME,
                    mega,
                    joins,
                    explosion: self.explosions,
                    owners,
                });
            }
        }
        self.strikes = strikes;
        self.explosions
    }

    /// Whether any bomb must go off now.
    fn is_any_due(&self) -> bool {
        self.bombs.iter().any(|bomb| self.is_due(bomb))
    }

    /// Whether the fuse of `bomb` is out, or it lies in a flame.
    fn is_due(&self, bomb: &Bomb) -> bool {
        !bomb.fuse.is_running() || self.is_burning(bomb.cell)
    }

    /// Removes the bombs under `strikes` and all the bombs that they set off.
    /// Adds each cell that their arms reach to `strikes`, once.
    fn trace(&mut self, strikes: &mut Vec<Strike>, events: &mut Vec<Event>) {
        while let Some(bomb) = self.take_struck_bomb(strikes) {
            events.push(Event::Exploded(bomb.cell, bomb.charge));
            let middle = Strike::under(&bomb);
            note(strikes, middle);
            for way in Direction::ALL {
                let mut arm = self.arm(bomb, way).peekable();
                while let Some(cell) = arm.next() {
                    let onwards = u8::from(arm.peek().is_some()) << way as u8;
                    let joins = onwards | 1 << way.opposite() as u8;
                    note(strikes, Strike { cell, joins, ..middle });
                }
            }
        }
    }

    /// Removes the oldest bomb that has been struck. A remote bomb never
    /// explodes before its owner's older ones, so those are removed first.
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
            let stops = match self.terrain()[cell] {
                _ if walls_left == 0 => return None,
                Terrain::Wall(Wall::Soft) | Terrain::Burning(Wall::Soft)
                    if bomb.charge.pierce =>
                {
                    false
                }
                Terrain::Wall(Wall::Hard) if !mega || self.is_border(cell) => {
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

    /// Applies a blast to one cell. Returns whether a flame stays on it.
    fn strike(
        &mut self,
        Strike { cell, mega, .. }: Strike,
        events: &mut Vec<Event>,
    ) -> bool {
        match self.terrain()[cell] {
            Terrain::Wall(Wall::Steel(hits))
                if !mega && hits + 1 < Wall::STEEL_STRENGTH =>
            {
                self.set(cell, Terrain::Wall(Wall::Steel(hits + 1)));
                events.push(Event::SteelCracked(cell));
                return false;
            }
            Terrain::Wall(wall) => {
                self.set(cell, Terrain::Burning(wall));
                events.push(Event::WallBroken(cell, wall));
                let door =
                    self.uncover(cell, |symbol| (symbol == DOOR).then_some(()));
                if door.is_some() {
                    self.doors.push(cell);
                    events.push(Event::DoorUncovered(cell));
                }
            }
            Terrain::Floor if self.doors.contains(&cell) => {
                events.push(Event::DoorBurnt(cell))
            }
            _ => {
                let tile = self.remove_tile(cell);
                if tile.is_some() {
                    events.push(Event::TileBurnt(cell));
                }
            }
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
            noted.owners |= strike.owners;
        }
        None => strikes.push(strike),
    }
}
