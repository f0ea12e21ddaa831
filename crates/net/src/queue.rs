//! The inputs of one seat that wait for their ticks.
//!
//! The server and the seat's own client each have one, and so they agree on
//! what the player does unless a message is late.

use std::collections::VecDeque;

use crate::protocol::PackedInput;

/// The most changes that wait. Any more are merged into the last.
const MAX_CHANGES: usize = 128;

/// What a player holds, and the changes that are still to come.
#[derive(Clone, Debug, Default)]
pub(crate) struct InputQueue {
    /// The directions that are held if nothing changes.
    held: PackedInput,
    /// Each change, with the tick that it is meant for.
    changes: VecDeque<(u32, PackedInput)>,
}

impl InputQueue {
    /// Adds an `input` that is meant for `tick`. Older changes that were meant
    /// for later ticks are moved to that one, so that they do not delay it.
    pub(crate) fn push(&mut self, tick: u32, input: PackedInput) {
        let later = self.changes.iter_mut().rev().take_while(|it| it.0 > tick);
        later.for_each(|change| change.0 = tick);
        let is_full = self.changes.len() >= MAX_CHANGES;
        match self.changes.back_mut() {
            Some(last) if is_full => last.1 = last.1.followed_by(input),
            _ => self.changes.push_back((tick, input)),
        }
    }

    /// Takes the input for `tick`. With no change, the directions are repeated
    /// and no button is pressed. A press that is late counts now.
    pub(crate) fn take(&mut self, tick: u32) -> PackedInput {
        let mut input = self.held;
        while let Some(change) = self.changes.pop_front_if(|it| it.0 <= tick) {
            input = input.followed_by(change.1);
        }
        self.held = input.held();
        input
    }
}
