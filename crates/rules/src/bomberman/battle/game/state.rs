//! Saves, restores and resamples a battle.

use std::sync::Arc;

use super::Battle;
use crate::{Random, Restorable, SavedState, StateError};

impl Restorable for Battle {
    fn save(&self) -> Vec<u8> {
        SavedState::encode(self)
    }

    fn restore(saved: &SavedState) -> Result<Self, StateError> {
        saved.decode()
    }

    fn resample(&mut self, seed: u64) {
        self.random = Random::new(seed);
        let Self { template, round, random, world, ended_round, .. } = self;
        template.resample(round, world.is_some(), seed, random);
        if let Some(ended) = ended_round.as_mut().map(Arc::make_mut) {
            ended.field.hidden.clear();
            ended.seed = seed;
        }
    }
}
