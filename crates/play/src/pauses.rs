//! The queue of pauses that keep a game waiting.

use std::collections::VecDeque;

use laberinto_rules::{Pause, PauseKind};

/// A press skips nothing in the first ticks of a pause, because it was meant
/// for the game that has just stopped.
const MIN_AGE_TO_SKIP: u32 = 12;

/// A pause that has not begun yet.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Wait {
    kind: PauseKind,
    ticks: u32,
    is_skippable: bool,
}

impl Wait {
    /// A pause that always lasts for `ticks`.
    pub(crate) const fn fixed(kind: PauseKind, ticks: u32) -> Self {
        Self { kind, ticks, is_skippable: false }
    }

    /// A pause that lasts for `ticks`, unless a player skips it.
    pub(crate) const fn skippable(kind: PauseKind, ticks: u32) -> Self {
        Self { kind, ticks, is_skippable: true }
    }
}

/// The current pause, and those that follow it.
#[derive(Clone, Debug, Default)]
pub(crate) struct Pauses {
    queue: VecDeque<Wait>,
    /// How many ticks of the first pause have passed.
    age: u32,
}

impl Pauses {
    /// Adds `waits` after those already in the queue.
    pub(crate) fn add(&mut self, waits: &[Wait]) {
        self.queue.extend(waits);
    }

    /// The current pause, if there is one.
    pub(crate) fn current(&self) -> Option<Pause> {
        let &Wait { kind, ticks, .. } = self.queue.front()?;
        Some(Pause { kind, ticks, age: self.age })
    }

    /// Advances by one tick. Returns the kind of the pause if it just began.
    pub(crate) fn advance(&mut self) -> Option<PauseKind> {
        let pause = self.current()?;
        self.age += 1;
        if self.age >= pause.ticks {
            self.end_current();
        }
        (pause.age == 0).then_some(pause.kind)
    }

    /// Ends the current pause, if a player may skip it now. Returns whether it
    /// was ended.
    pub(crate) fn skip(&mut self) -> bool {
        let can_skip = self.age >= MIN_AGE_TO_SKIP
            && self.queue.front().is_some_and(|wait| wait.is_skippable);
        if can_skip {
            self.end_current();
        }
        can_skip
    }

    /// Ends every pause. Returns whether any was a long one, which a player
    /// could have skipped.
    pub(crate) fn clear(&mut self) -> bool {
        let had_long_one = self.queue.iter().any(|wait| wait.is_skippable);
        self.queue.clear();
        self.age = 0;
        had_long_one
    }

    /// Goes on to the next pause, or back to play.
    fn end_current(&mut self) {
        self.queue.pop_front();
        self.age = 0;
    }
}
