//! The record of an episode, from which it can be played again.

use serde::{Deserialize, Serialize};

use super::Pace;
use crate::game::Action;

/// The byte that stands for [`Entry::Advance`].
const ADVANCE: u8 = u8::MAX;

/// An episode's seed and pace, and all that its agents have done. The games and
/// their bots are deterministic, so that is enough to play it again.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Log {
    seed: u64,
    pace: Pace,
    /// A byte for each entry. An action has its seat in the upper four bits.
    entries: Vec<u8>,
}

/// One call on an episode.
#[derive(Clone, Copy)]
pub(crate) enum Entry {
    /// The agent in this seat began this action.
    Act(usize, Action),
    /// Time passed, until a move ended.
    Advance,
}

impl Log {
    /// The log of an episode that has just begun.
    pub(super) const fn new(seed: u64, pace: Pace) -> Self {
        Self { seed, pace, entries: Vec::new() }
    }

    /// The seed of the game.
    pub const fn seed(&self) -> u64 {
        self.seed
    }

    /// How long each action lasts.
    pub const fn pace(&self) -> Pace {
        self.pace
    }

    /// Adds `entry` at the end.
    pub(super) fn push(&mut self, entry: Entry) {
        self.entries.push(match entry {
            Entry::Act(seat, action) => (seat as u8) << 4 | action as u8,
            Entry::Advance => ADVANCE,
        });
    }

    /// Its entries, oldest first.
    pub(crate) fn entries(&self) -> impl Iterator<Item = Entry> {
        self.entries.iter().map(|&byte| {
            match Action::ALL.get(usize::from(byte & 0xF)) {
                Some(&action) => Entry::Act(usize::from(byte >> 4), action),
                None => Entry::Advance,
            }
        })
    }
}
