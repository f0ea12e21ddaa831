//! The floors that have a rhythm: the foundry's presses and the volcano's lava.
//!
//! They have no state. What each does follows from the age of the round.

use super::{Event, Round};
use crate::Timer;
use crate::board::Cell;
use crate::bomberman::{Beat, Floor};

/// One cycle of a floor, in ticks. It is quiet, then warns, and then kills.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Rhythm {
    /// The length of the whole cycle.
    pub period: u32,
    /// The length of the warning.
    pub warning: u32,
    /// How long it kills.
    pub deadly: u32,
}

/// The part of its cycle that a floor is in, with the ticks since that began.
/// No variant will be added.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pulse {
    /// It is safe.
    Quiet(u32),
    /// It is still safe, and shows that it will not be for long.
    Warning(u32),
    /// It kills.
    Deadly(u32),
}

impl Rhythm {
    /// The rhythm of a press.
    pub const PRESS: Self = Self { period: 180, warning: 48, deadly: 24 };
    /// The rhythm of a lava vent.
    pub const LAVA: Self = Self { period: 300, warning: 60, deadly: 75 };

    /// What a floor of the group `beat` does at this `tick` of a round.
    fn pulse(self, beat: Beat, tick: u32) -> Pulse {
        let lead = if beat == Beat::First { 0 } else { self.period / 2 };
        let age = (tick % self.period + lead) % self.period;
        let quiet = self.period - self.warning - self.deadly;
        match age.checked_sub(quiet) {
            None => Pulse::Quiet(age),
            Some(age) if age < self.warning => Pulse::Warning(age),
            Some(age) => Pulse::Deadly(age - self.warning),
        }
    }
}

impl Round {
    /// What `floor` will be doing in `ticks_ahead`, if it has a rhythm.
    pub fn pulse(&self, floor: Floor, ticks_ahead: u32) -> Option<Pulse> {
        let tick = self.age.saturating_add(ticks_ahead);
        match floor {
            Floor::Press(beat) => Some(Rhythm::PRESS.pulse(beat, tick)),
            Floor::Lava(beat) => Some(Rhythm::LAVA.pulse(beat, tick)),
            _ => None,
        }
    }

    /// Whether a press is down on `cell`, or lava has risen on it.
    pub fn is_floor_deadly(&self, cell: Cell) -> bool {
        matches!(self.pulse(self.field.floor(cell), 0), Some(Pulse::Deadly(_)))
    }

    /// Reports each warning and strike, and applies the strikes to the bombs.
    pub(super) fn run_presses_and_lava(&mut self, events: &mut Vec<Event>) {
        for &floor in &self.stage.rhythmic_floors {
            match self.pulse(floor, 0) {
                Some(Pulse::Warning(0)) => {
                    events.push(Event::FloorWarned(floor))
                }
                Some(Pulse::Deadly(0)) => {
                    events.push(Event::FloorStruck(floor))
                }
                _ => {}
            }
        }
        for index in (0..self.field.bombs.len()).rev() {
            let cell = self.field.bombs[index].cell;
            if !self.is_floor_deadly(cell) {
                continue;
            }
            if let Floor::Lava(_) = self.field.floor(cell) {
                let bomb = &mut self.field.bombs[index];
                (bomb.charge.mega, bomb.fuse) = (true, Timer::DONE);
            } else {
                self.field.remove_bomb(cell);
                events.push(Event::BombCrushed(cell));
            }
        }
    }
}
