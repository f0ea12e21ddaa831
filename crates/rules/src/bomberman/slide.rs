//! Bombs that move along the floor, because of a kick or a conveyor.
//!
//! All of them move at once, in two passes. In the first, each moves inside its
//! own cell, and may claim the next. In the second, each takes the cell that it
//! claimed, unless another bomb claimed it too. So the order in which they were
//! laid decides nothing.

use serde::{Deserialize, Serialize};

use super::floor::CONVEYOR_SPEED;
use super::{Bomber, Event, Field, Floor, Terrain};
use crate::board::{CELL, Cell, Direction, Speed};
use crate::checksum::hash_fields;

/// How fast a kicked bomb slides.
const KICK_SPEED: Speed = Speed::tenths(100);

/// How a bomb moves along the floor.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Slide {
    /// The direction in which it moves.
    pub way: Direction,
    /// How far past the middle of its cell it is, where a cell is [`CELL`].
    pub along: i32,
    /// Whether it slides until something stops it. If not, a conveyor is
    /// carrying it to the next cell.
    pub is_kicked: bool,
}

hash_fields! { Slide: way, along, is_kicked; }

impl Slide {
    /// How far the bomb moves in a tick.
    const fn stride(self) -> i32 {
        if self.is_kicked { KICK_SPEED } else { CONVEYOR_SPEED }.stride()
    }
}

impl Field {
    /// Sends the bomb on `cell` sliding, unless it already slides or there is
    /// no room in that direction.
    pub(super) fn kick(
        &mut self,
        (cell, way): (Cell, Direction),
        bombers: &[Bomber],
        events: &mut Vec<Event>,
    ) {
        let has_room = self.slide_target(cell, way, bombers).is_some();
        let Some(bomb) = self.bombs.iter_mut().find(|bomb| bomb.cell == cell)
        else {
            return;
        };
        if has_room && !bomb.slide.is_some_and(|slide| slide.is_kicked) {
            let along = bomb.body().along(way);
            bomb.slide = Some(Slide { way, along, is_kicked: true });
            events.push(Event::Kicked(cell));
        }
    }

    /// Whether a bomb is sliding, or the field may have a conveyor.
    pub(super) fn may_slide_bombs(&self) -> bool {
        !self.has_plain_floors()
            || self.bombs.iter().any(|bomb| bomb.slide.is_some())
    }

    /// Moves every kicked or carried bomb for one tick.
    pub(super) fn slide_bombs(
        &mut self,
        bombers: &[Bomber],
        events: &mut Vec<Event>,
    ) {
        let mut claims = std::mem::take(&mut self.claims);
        for index in 0..self.bombs.len() {
            let target = self.slide_in_cell(index, bombers, events);
            claims.extend(target.map(|cell| (index, cell)));
        }
        for &(index, cell) in &claims {
            if claims.iter().filter(|claim| claim.1 == cell).count() == 1 {
                self.slide_into(index, cell, events);
            } else {
                self.stop_bomb(index, events);
            }
        }
        claims.clear();
        self.claims = claims;
    }

    /// Moves the bomb at `index` inside its cell. Returns the cell that it
    /// claims, if it has reached the edge of its own.
    fn slide_in_cell(
        &mut self,
        index: usize,
        bombers: &[Bomber],
        events: &mut Vec<Event>,
    ) -> Option<Cell> {
        let (cell, slide) = (self.bombs[index].cell, self.bombs[index].slide);
        let mut slide = slide.or_else(|| match self.floor(cell) {
            Floor::Conveyor(way) => {
                Some(Slide { way, along: 0, is_kicked: false })
            }
            _ => None,
        })?;
        if slide.along < 0 {
            slide.along = 0.min(slide.along + slide.stride());
            self.bombs[index].slide = match slide.along {
                0 => self.pass_middle(cell, slide, events),
                _ => Some(slide),
            };
            return None;
        }
        let Some(target) = self.slide_target(cell, slide.way, bombers) else {
            self.stop_bomb(index, events);
            return None;
        };
        slide.along += slide.stride();
        self.bombs[index].slide = Some(slide);
        (slide.along >= CELL / 2).then_some(target)
    }

    /// How a bomb goes on once its `slide` has reached the middle of `cell`.
    fn pass_middle(
        &self,
        cell: Cell,
        slide: Slide,
        events: &mut Vec<Event>,
    ) -> Option<Slide> {
        match self.floor(cell) {
            Floor::Arrow(way) if slide.is_kicked && way != slide.way => {
                events.push(Event::BombTurned(cell));
                Some(Slide { way, ..slide })
            }
            Floor::Ice => Some(Slide { is_kicked: true, ..slide }),
            _ => slide.is_kicked.then_some(slide),
        }
    }

    /// The cell that a bomb on `cell` would slide to, unless a wall, a bomb, a
    /// tile or a bomber is in its way.
    fn slide_target(
        &self,
        cell: Cell,
        way: Direction,
        bombers: &[Bomber],
    ) -> Option<Cell> {
        let next = self.size().step(cell, way);
        let is_free = |&cell: &Cell| self.is_free(cell, bombers);
        let through_hole = self.hole_exit(next).filter(is_free);
        is_free(&next).then(|| through_hole.unwrap_or(next))
    }

    /// Moves the bomb at `index` to the `target` that it has claimed.
    fn slide_into(
        &mut self,
        index: usize,
        target: Cell,
        events: &mut Vec<Event>,
    ) {
        let (size, bomb) = (self.size(), &mut self.bombs[index]);
        let from = std::mem::replace(&mut bomb.cell, target);
        if let Some(slide) = &mut bomb.slide {
            let next = size.step(from, slide.way);
            slide.along -= CELL;
            if next != target {
                slide.along = 0;
                slide.is_kicked = true;
                events.push(Event::Warped { from: next, to: target });
            }
        }
        self.set(from, Terrain::Floor);
        self.set(target, Terrain::Bomb);
    }

    /// Leaves the bomb at `index` resting in the middle of its cell.
    fn stop_bomb(&mut self, index: usize, events: &mut Vec<Event>) {
        let bomb = &mut self.bombs[index];
        if bomb.slide.take().is_some_and(|slide| slide.is_kicked) {
            events.push(Event::BombStopped(bomb.cell));
        }
    }
}
