//! Time, counted in ticks.

use serde::{Deserialize, Serialize};

use crate::checksum::{Digest, StableHash};

/// How many ticks make a second of play.
pub const TICKS_PER_SECOND: u32 = 60;

/// A countdown that stops at zero.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize,
)]
pub struct Timer(u32);

impl StableHash for Timer {
    fn hash_into(&self, digest: &mut Digest) {
        digest.add(&self.0);
    }
}

impl Timer {
    /// A timer that has run out.
    pub const DONE: Self = Self(0);

    /// A timer that runs for `ticks`.
    pub const fn ticks(ticks: u32) -> Self {
        Self(ticks)
    }

    /// A timer that runs for `seconds`.
    pub const fn seconds(seconds: u32) -> Self {
        Self(seconds * TICKS_PER_SECOND)
    }

    /// How many ticks are left.
    pub const fn left(self) -> u32 {
        self.0
    }

    /// Whether any time is left.
    pub const fn is_running(self) -> bool {
        self.0 > 0
    }

    /// Adds the whole of `more` to what is left.
    pub const fn extend(&mut self, more: Self) {
        self.0 = self.0.saturating_add(more.0);
    }

    /// Lets a tick pass. Returns whether that was the last one.
    pub const fn count_down(&mut self) -> bool {
        let last = self.0 == 1;
        self.0 = self.0.saturating_sub(1);
        last
    }
}
