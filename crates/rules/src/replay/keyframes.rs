//! The states that a tape keeps, so that it can go to a tick without playing
//! the game from its start.
//!
//! A state of a typical board takes a few kilobytes, and one is kept every ten
//! seconds. A state of a very large board takes a megabyte or more. So whenever
//! the states outgrow [`MAX_BYTES`], every second one is dropped, and from then
//! on they are kept half as often.

use super::CHECKSUM_INTERVAL;
use crate::Game;

/// The most memory that the keyframes of one tape may take.
const MAX_BYTES: usize = 128 << 20;

/// States of one game, at equal intervals from its first tick.
#[derive(Clone, Debug)]
pub(super) struct Keyframes<G> {
    /// The game at tick 0, at `interval`, at twice that, and so on.
    states: Vec<G>,
    /// The ticks from one state to the next.
    interval: u32,
    /// The memory that `states` take.
    bytes: usize,
}

impl<G: Game> Keyframes<G> {
    /// Keyframes that hold only `first`, a game that has not been stepped yet.
    pub(super) fn new(first: &G) -> Self {
        Self {
            states: vec![first.clone()],
            interval: CHECKSUM_INTERVAL,
            bytes: first.clone_size(),
        }
    }

    /// The ticks from one keyframe to the next.
    pub(super) fn interval(&self) -> u32 {
        self.interval
    }

    /// The last keyframe at or before `tick`.
    pub(super) fn before(&self, tick: u32) -> &G {
        let index = (tick / self.interval) as usize;
        &self.states[index.min(self.states.len() - 1)]
    }

    /// Keeps a clone of `game`, if a keyframe is due at its tick.
    pub(super) fn offer(&mut self, game: &G) {
        if game.status().tick.is_multiple_of(self.interval) {
            self.states.push(game.clone());
            self.bytes += game.clone_size();
        }
        if self.bytes > MAX_BYTES {
            self.interval *= 2;
            let interval = self.interval;
            self.states
                .retain(|state| state.status().tick.is_multiple_of(interval));
            self.bytes = self.states.iter().map(G::clone_size).sum();
        }
    }

    /// Drops the keyframes that come after `tick`.
    pub(super) fn cut(&mut self, tick: u32) {
        while let Some(state) =
            self.states.pop_if(|state| state.status().tick > tick)
        {
            self.bytes -= state.clone_size();
        }
    }
}
