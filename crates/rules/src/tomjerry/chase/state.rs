//! Saves, restores and resamples a game of Tom & Jerry.

use super::Chase;
use crate::{Random, Restorable, SavedState, StateError};

impl Restorable for Chase {
    const HAS_FIXED_START: bool = true;

    fn save(&self) -> Vec<u8> {
        SavedState::encode(self)
    }

    fn restore(saved: &SavedState) -> Result<Self, StateError> {
        saved.decode()
    }

    /// Each Tom keeps his target, which follows from where Jerry has been.
    fn resample(&mut self, seed: u64) {
        self.random = Random::new(seed);
        for round in [&mut self.round].into_iter().chain(&mut self.ended_round)
        {
            let tier = round.tier();
            for tom in &mut round.toms {
                tom.resample(tier, &mut self.random);
            }
        }
    }
}
