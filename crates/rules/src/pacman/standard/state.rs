//! Saves, restores and resamples a game of the standard mode.

use super::Standard;
use crate::pacman::tactics::Plan;
use crate::{Random, Restorable, SavedState, StateError};

impl Restorable for Standard {
    const HAS_FIXED_START: bool = true;

    fn save(&self) -> Vec<u8> {
        SavedState::encode(self)
    }

    fn restore(saved: &SavedState) -> Result<Self, StateError> {
        saved.decode()
    }

    /// A detour is kept, since it follows from the moves that a player has
    /// seen. How long a bump dazes a ghost is a random choice.
    fn resample(&mut self, seed: u64) {
        self.random = Random::new(seed);
        for ghost in &mut self.round.ghosts {
            if matches!(ghost.plan, Plan::Dazed { .. }) {
                ghost.plan = Plan::dazed(&mut self.random);
            }
        }
        for ghost in &mut self.last_round.ghosts {
            ghost.plan = Plan::Direct;
        }
    }
}
