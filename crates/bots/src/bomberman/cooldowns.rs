//! The cells on which a bot plans no bomb for a while.

use laberinto_rules::Timer;
use laberinto_rules::board::Cell;

/// How long a bot avoids a bomb site that was too dangerous when it arrived.
pub(super) const UNSAFE_SITE_COOLDOWN: Timer = Timer::seconds(3);

/// Some cells, each with the time for which it is still avoided.
#[derive(Clone, Debug, Default)]
pub(super) struct Cooldowns(Vec<(Cell, Timer)>);

impl Cooldowns {
    /// Avoids `cell` for this much `time`.
    pub(super) fn add(&mut self, cell: Cell, time: Timer) {
        self.0.push((cell, time));
    }

    /// Lets a tick pass, and forgets the cells whose time is over.
    pub(super) fn count_down(&mut self) {
        self.0.retain_mut(|(_, time)| !time.count_down());
    }

    /// The cells that are avoided now.
    pub(super) fn cells(&self) -> impl Iterator<Item = Cell> {
        self.0.iter().map(|&(cell, _)| cell)
    }

    /// Whether `cell` is one of them.
    pub(super) fn contains(&self, cell: Cell) -> bool {
        self.cells().any(|own| own == cell)
    }
}
