//! The garden's hedges, which grow back after they have burnt.
//!
//! A hedge never hurts anybody. It waits while something is on its cell, and
//! while it would leave a bomber with no place to hide from his own bomb.

use serde::{Deserialize, Serialize};

use super::{Event, Round};
use crate::Timer;
use crate::board::{Body, CELL, Cell, Direction, Size};
use crate::bomberman::{self, Bomber, Floor, Terrain, Wall};
use crate::checksum::hash_fields;

/// The time from the blast that burns a hedge until it stands again.
pub const REGROWTH_TIME: Timer = Timer::seconds(8);

/// What is left of a hedge that has fallen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Stump {
    /// Where it is.
    pub cell: Cell,
    /// The time until it grows back, if nothing is in its way then.
    pub regrowth: Timer,
}

hash_fields! { Stump: cell, regrowth; }

impl Round {
    /// The hedges that have fallen, and have not grown back yet.
    pub fn stumps(&self) -> &[Stump] {
        &self.stumps
    }

    /// Grows back the hedges that are due, and leaves a stump for each that has
    /// fallen in this tick.
    pub(super) fn grow_hedges(&mut self, events: &mut Vec<Event>) {
        for index in (0..self.stumps.len()).rev() {
            self.stumps[index].regrowth.count_down();
            let Stump { cell, regrowth } = self.stumps[index];
            if !regrowth.is_running() && self.has_room_for_hedge(cell) {
                self.stumps.remove(index);
                self.field.set(cell, Terrain::Wall(Wall::Soft));
                events.push(Event::HedgeGrew(cell));
            }
        }
        for &event in events.iter() {
            if let Event::Field(bomberman::Event::WallBroken(cell, _)) = event
                && self.field.floor(cell) == Floor::Roots
            {
                self.stumps.push(Stump { cell, regrowth: REGROWTH_TIME });
            }
        }
    }

    /// Whether a hedge on `cell` would be in nobody's way.
    fn has_room_for_hedge(&self, cell: Cell) -> bool {
        let mut bodies = (self.bombers.iter().map(|bomber| &bomber.body))
            .chain(self.enemies.iter().map(|enemy| &enemy.body))
            .chain(self.chicks.iter().map(|chick| &chick.body));
        let size = self.field.size();
        self.field.is_bare(cell)
            && !self.field.is_burning(cell)
            && !bodies.any(|body| body.touches(&Body::at(cell), CELL, size))
            && !self.boss.is_some_and(|boss| boss.covers(cell))
            && !self.marks.iter().any(|mark| mark.cell == cell)
            && !self.bombers.iter().any(|it| self.would_shut_in(it, cell))
    }

    /// Whether a `hedge` would take the last shelter from `bomber`.
    fn would_shut_in(&self, bomber: &Bomber, hedge: Cell) -> bool {
        let (terrain, size) = (self.field.terrain(), self.field.size());
        let is_open = |cell| !matches!(terrain[cell], Terrain::Wall(_));
        has_shelter(bomber, size, is_open)
            && !has_shelter(bomber, size, |cell| cell != hedge && is_open(cell))
    }
}

/// Whether `bomber` could lay a bomb where he stands, and then get round a
/// corner or out of its range.
fn has_shelter(
    bomber: &Bomber,
    size: Size,
    is_open: impl Fn(Cell) -> bool,
) -> bool {
    Direction::ALL.into_iter().any(|way| {
        let has_corner = |cell| {
            let is_across =
                |side: &Direction| side.is_vertical() != way.is_vertical();
            let mut sides = Direction::ALL.into_iter().filter(is_across);
            sides.any(|side| is_open(size.step(cell, side)))
        };
        let line = size.ray(bomber.body.cell, way).skip(1);
        (1..)
            .zip(line.take_while(|&cell| is_open(cell)))
            .any(|(steps, cell)| steps > bomber.kit.range || has_corner(cell))
    })
}
