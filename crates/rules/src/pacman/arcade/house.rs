//! Who leaves the ghost house, and when.
//!
//! The ghosts inside form a queue, and the first of them counts the dots that
//! Pac-Man eats. After a death they share one counter instead, so that they do
//! not all rush out on the counts that they had. If he stops eating, the first
//! leaves after a timeout.

use serde::{Deserialize, Serialize};

use super::{Ghost, Tier};
use crate::Timer;
use crate::checksum::hash_fields;
use crate::pacman::{Kind, Phase};

/// The counts of the shared counter that free a ghost. They must match exactly.
const SHARED_LIMITS: [(u32, Kind); 2] = [(7, Kind::Pinky), (17, Kind::Inky)];
/// If Clyde is still inside at this count, the shared counter is turned off.
const SHARED_END: u32 = 32;

/// The counters that all the ghosts share. Each ghost also has its own.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct HouseCounters {
    /// The dots eaten since a death, while those count for everybody.
    pub shared: Option<u32>,
    /// The time until the first ghost in the queue leaves, if no dot is eaten.
    pub patience: Timer,
}

hash_fields! { HouseCounters: shared, patience; }

impl HouseCounters {
    /// The counters at the start of a level.
    pub(super) fn new(tier: &Tier) -> Self {
        Self { shared: None, patience: tier.release_timeout() }
    }

    /// Counts a dot that has been eaten.
    pub(super) fn count_dot(&mut self, ghosts: &mut [Ghost], tier: &Tier) {
        self.patience = tier.release_timeout();
        if let Some(shared) = &mut self.shared {
            *shared += 1;
        } else if let Some(first) = first_in_queue(ghosts) {
            first.dots += 1;
        }
    }

    /// Lets a tick pass, and sends out whoever is due.
    pub(super) fn release(&mut self, ghosts: &mut [Ghost], tier: &Tier) {
        let is_overdue = !self.patience.is_running();
        if is_overdue {
            self.patience = tier.release_timeout();
        }
        self.patience.count_down();
        if self.shared == Some(SHARED_END) && holds(ghosts, Kind::Clyde) {
            self.shared = None;
        }
        if let Some(first) = first_in_queue(ghosts) {
            let has_counted = first.dots >= tier.dot_limit(first.kind);
            if is_overdue || self.shared.is_none() && has_counted {
                first.phase = Phase::Leaving;
            }
        }
        for ghost in ghosts.iter_mut().filter(|ghost| is_waiting(ghost)) {
            let is_called =
                |count| SHARED_LIMITS.contains(&(count, ghost.kind));
            if ghost.kind == Kind::Blinky || self.shared.is_some_and(is_called)
            {
                ghost.phase = Phase::Leaving;
            }
        }
    }
}

/// Whether a ghost of `kind` waits in the house.
pub(super) fn holds(ghosts: &[Ghost], kind: Kind) -> bool {
    ghosts.iter().any(|ghost| ghost.kind == kind && is_waiting(ghost))
}

/// The order of leaving: a ghost with a lower rank leaves sooner.
pub(super) const fn rank(kind: Kind) -> u8 {
    match kind {
        Kind::Blinky => 0,
        Kind::Pinky => 1,
        Kind::Inky => 2,
        Kind::Clyde => 3,
    }
}

/// The next ghost to leave. Blinky never queues.
fn first_in_queue(ghosts: &mut [Ghost]) -> Option<&mut Ghost> {
    ghosts
        .iter_mut()
        .filter(|ghost| is_waiting(ghost) && ghost.kind != Kind::Blinky)
        .min_by_key(|ghost| rank(ghost.kind))
}

/// Whether `ghost` is in the house, and has not been told to leave.
fn is_waiting(ghost: &Ghost) -> bool {
    ghost.phase == Phase::Waiting
}
