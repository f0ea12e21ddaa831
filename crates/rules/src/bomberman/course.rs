//! Where a moving bomb will go, for a bot that wants to know beforehand.
//!
//! The bomb is played forward, alone, on a copy of the field. The same code
//! moves it as in a real tick, so the answer cannot disagree with the rules.

use super::{Bomb, Bomber, Event, Field, Flight, Terrain};
use crate::board::{Cell, Direction};

/// A bomb, and what sets it moving. The bomb need not be on the field yet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Motion {
    /// It is on the floor, where it may already slide or be carried.
    Lying(Bomb),
    /// It is kicked in this direction.
    Kicked(Bomb, Direction),
    /// It is punched in this direction.
    Punched(Bomb, Direction),
    /// It is thrown in this direction, this many cells.
    Thrown(Bomb, Direction, u32),
    /// It is already in the air.
    Flying(Flight),
}

impl Motion {
    /// The bomb that moves.
    pub const fn bomb(self) -> Bomb {
        match self {
            Self::Lying(bomb)
            | Self::Kicked(bomb, _)
            | Self::Punched(bomb, _)
            | Self::Thrown(bomb, ..)
            | Self::Flying(Flight { bomb, .. }) => bomb,
        }
    }
}

/// A cell that a moving bomb touches.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Waypoint {
    /// The cell.
    pub cell: Cell,
    /// In how many ticks the bomb gets there.
    pub tick: u32,
    /// Whether it only bounces there, and flies on.
    pub is_bounce: bool,
}

impl Field {
    /// The cells after `cell` in that direction, up to the first that has a
    /// wall, a bomb, a tile or one of the `bombers` on it. A bomb can be kicked
    /// over these cells, and a line of bombs laid on them.
    #[doc(hidden)]
    pub fn free_cells_from(
        &self,
        cell: Cell,
        way: Direction,
        bombers: &[Bomber],
    ) -> impl Iterator<Item = Cell> {
        let cells = self.size().ray(self.size().step(cell, way), way);
        cells.take_while(move |&next| {
            next != cell && self.is_free(next, bombers)
        })
    }

    /// The cells that the bomb of `motion` touches, in order, if the `bombers`
    /// stand still and nothing explodes. The course ends when the bomb rests,
    /// or is on the floor after `ticks`. A bomb in the air is followed until it
    /// lands or fizzles out.
    #[doc(hidden)]
    pub fn course(
        &self,
        motion: Motion,
        bombers: &[Bomber],
        ticks: u32,
    ) -> Vec<Waypoint> {
        let (mut bombers, mut events) = (bombers.to_vec(), Vec::new());
        let mut field = self.with_only(motion, &bombers);
        let mut course: Vec<Waypoint> = Vec::new();
        for tick in 0.. {
            if let Some(&Bomb { cell, slide, .. }) = field.bombs.first() {
                if course.last().is_none_or(|last| last.cell != cell) {
                    course.push(Waypoint { cell, tick, is_bounce: false });
                }
                field.slide_bombs(&bombers, &mut events);
                let is_resting = slide.is_none()
                    && field.bombs.iter().all(|bomb| bomb.slide.is_none());
                if is_resting || tick >= ticks {
                    break;
                }
            } else if field.flights.is_empty() {
                break;
            } else {
                field.fly_bombs(&mut bombers, &mut events);
            }
            course.extend(events.drain(..).filter_map(|event| match event {
                Event::BombBounced(cell) => {
                    Some(Waypoint { cell, tick: tick + 1, is_bounce: true })
                }
                _ => None,
            }));
        }
        course
    }

    /// A copy in which only the bomb of `motion` moves. The bombs that rest are
    /// left as obstacles, and those that move are gone.
    fn with_only(&self, motion: Motion, bombers: &[Bomber]) -> Self {
        let (mut field, events) = (self.clone(), &mut Vec::new());
        field.bombs.clear();
        field.flights.clear();
        for bomb in self.bombs.iter().filter(|bomb| bomb.slide.is_some()) {
            field.set(bomb.cell, Terrain::Floor);
        }
        match motion {
            Motion::Lying(bomb) => field.lay(bomb),
            Motion::Kicked(bomb, way) => {
                field.lay(bomb);
                field.kick((bomb.cell, way), bombers, events);
            }
            Motion::Punched(bomb, way) => {
                field.lay(bomb);
                field.punch((bomb.cell, way), events);
            }
            Motion::Thrown(bomb, way, cells) => field.throw(bomb, way, cells),
            Motion::Flying(flight) => field.flights.push(flight),
        }
        field
    }
}
