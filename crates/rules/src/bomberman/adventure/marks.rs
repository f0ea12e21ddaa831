//! Marks on the floor, which announce what is about to happen on a cell.

use serde::{Deserialize, Serialize};

use super::{Event, Round};
use crate::Timer;
use crate::board::Cell;
use crate::bomberman::Kind;
use crate::checksum::{hash_fields, hash_variants};

/// How long a mark stays once its delay is over. A strike kills all that time,
/// and a charging boss takes that long to pass over a cell.
const MARK_TIME: Timer = Timer::ticks(24);

/// A warning on one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Mark {
    /// Where it is.
    pub cell: Cell,
    /// What it announces.
    pub kind: MarkKind,
    /// The time until that happens.
    pub delay: Timer,
    /// How long it then lasts. It counts down once the delay is over.
    pub life: Timer,
    /// The enemy that will appear. A player cannot see which it is.
    pub(super) enemy: Option<Kind>,
}

hash_fields! { Mark: cell, kind, delay, life, enemy; }

/// What a [`Mark`] announces.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum MarkKind {
    /// The boss's body will be here. The mark itself does no harm.
    Path,
    /// An attack of the boss will strike here.
    Strike,
    /// An enemy will appear here.
    Spawn,
}

hash_variants! { MarkKind: Path = 0, Strike = 1, Spawn = 2 }

impl Mark {
    /// How many ticks a mark stays once its delay is over.
    #[doc(hidden)]
    pub const TICKS: u32 = MARK_TIME.left();

    /// Enough marks for any attack on a board that fits the screen.
    pub(super) const PREALLOCATED: usize = 256;

    /// A mark of this `kind`, whose delay is `ticks`.
    pub(super) const fn new(cell: Cell, kind: MarkKind, ticks: u32) -> Self {
        let delay = Timer::ticks(ticks);
        Self { cell, kind, delay, life: MARK_TIME, enemy: None }
    }

    /// A mark on which an `enemy` appears after `ticks`.
    pub(super) const fn spawn(cell: Cell, enemy: Kind, ticks: u32) -> Self {
        Self { enemy: Some(enemy), ..Self::new(cell, MarkKind::Spawn, ticks) }
    }

    /// Whether it kills a bomber on its cell now.
    pub fn is_deadly(&self) -> bool {
        self.kind == MarkKind::Strike && !self.delay.is_running()
    }
}

impl Round {
    /// The marks, oldest first. A cell may have several.
    pub fn marks(&self) -> &[Mark] {
        &self.marks
    }

    /// Lets a tick pass for the marks.
    pub(super) fn age_marks(&mut self, events: &mut Vec<Event>) {
        self.marks.retain_mut(|mark| {
            if !mark.delay.is_running() {
                return !mark.life.count_down();
            }
            mark.delay.count_down();
            if mark.is_deadly() {
                events.push(Event::Struck(mark.cell));
            }
            true
        });
    }
}
