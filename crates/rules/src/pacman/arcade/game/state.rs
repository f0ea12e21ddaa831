//! Saves, restores and resamples a game of the arcade mode.

use super::{Arcade, course_at};
use crate::{Random, Restorable, SavedState, StateError};

impl Restorable for Arcade {
    const HAS_FIXED_START: bool = true;

    fn save(&self) -> Vec<u8> {
        SavedState::encode(self)
    }

    fn restore(saved: &SavedState) -> Result<Self, StateError> {
        saved.decode()
    }

    /// Ghosts that are not blue keep their plans, which follow from rules that
    /// a player can know.
    fn resample(&mut self, seed: u64) {
        (self.seed, self.random) = (seed, Random::new(!seed));
        let course = course_at(&self.courses, self.status.stage);
        self.round.resample(course, seed);
        // It may have been played in another maze, but it is never stepped.
        self.last_round.resample(course, seed);
    }
}
