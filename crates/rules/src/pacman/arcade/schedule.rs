//! The clock by which the ghosts attack in waves.

use serde::{Deserialize, Serialize};

use super::Tier;
use crate::Timer;
use crate::checksum::hash_fields;

/// What the ghosts do when they are not blue.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Wave {
    /// Each goes to its own corner.
    Scatter,
    /// Each hunts in its own way.
    Chase,
}

/// How far a round has come through its level's waves.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Schedule {
    /// How many waves are over.
    past: u8,
    /// The time left of this wave. It is zero in the last, which never ends.
    left: Timer,
}

hash_fields! { Schedule: past, left; }

impl Schedule {
    /// The schedule at the start of the first scatter.
    pub(super) fn new(tier: &Tier) -> Self {
        Self { past: 0, left: tier.waves()[0] }
    }

    /// The current wave.
    pub fn wave(&self) -> Wave {
        if self.past % 2 == 1 { Wave::Chase } else { Wave::Scatter }
    }

    /// The time left of the current wave, or `None` if it never ends.
    pub fn left(&self) -> Option<Timer> {
        Some(self.left).filter(|left| left.is_running())
    }

    /// Lets a tick pass. Returns whether a new wave has begun.
    pub(super) fn advance(&mut self, tier: &Tier) -> bool {
        let is_over = self.left.count_down();
        if is_over {
            self.past += 1;
            let next = tier.waves().get(usize::from(self.past)).copied();
            self.left = next.unwrap_or(Timer::DONE);
        }
        is_over
    }
}
