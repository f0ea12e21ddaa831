//! Random numbers that repeat from a seed, the same on every platform.

use rand_core::{RngCore, SeedableRng};
use rand_pcg::Pcg32;
use serde::{Deserialize, Serialize};

use crate::checksum::{Digest, StableHash};

/// A seeded generator. Each game keeps its own as part of its state. Bots and
/// visual effects keep others, so that they never change what the game will do.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Random(Pcg32);

impl StableHash for Random {
    fn hash_into(&self, digest: &mut Digest) {
        digest.add(&self.0);
    }
}

impl Random {
    /// A generator that starts from `seed`. Equal seeds give equal sequences.
    pub fn new(seed: u64) -> Self {
        Self(Pcg32::seed_from_u64(seed))
    }

    /// A number from 0 up to but not including `limit`; 0 if `limit` is 0.
    pub fn below(&mut self, limit: u32) -> u32 {
        ((u64::from(self.0.next_u32()) * u64::from(limit)) >> 32) as u32
    }

    /// Puts `items` in a random order.
    pub(crate) fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last as u32 + 1) as usize);
        }
    }

    /// One of `choices`, each as likely as the others.
    pub fn pick<T>(
        &mut self,
        mut choices: impl Iterator<Item = T> + Clone,
    ) -> Option<T> {
        match choices.clone().count() {
            0 | 1 => choices.next(),
            count => choices.nth(self.below(count as u32) as usize),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Every stored replay depends on this sequence.
    #[test]
    fn the_sequence_of_a_seed_never_changes() {
        let mut random = Random::new(7);
        let drawn: Vec<u32> = (0..6).map(|_| random.below(1000)).collect();
        assert_eq!(drawn, [568, 96, 638, 820, 552, 318]);
    }
}
