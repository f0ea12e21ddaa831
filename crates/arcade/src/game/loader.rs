//! Loads a replay a little at a time, so that a window can stay responsive.

use std::time::Duration;

use laberinto_play::Loader;
use laberinto_rules::replay::{Replay, ReplayError};

use super::{Recording, ViewedSession};
use crate::catalogue::{Mode, Title, find_mode};

/// How many ticks are played between two checks of the clock. On the slowest
/// boards they take about three milliseconds.
const TICKS_PER_BATCH: u32 = 8;

/// A replay that has been read, and is being verified against its checksums.
pub struct ReplayLoader {
    pub(crate) title: &'static Title,
    mode: &'static Mode,
    pub(crate) replay: Replay,
    loader: Loader,
}

impl ReplayLoader {
    /// Parses a replay's file, without playing any of it yet.
    ///
    /// # Errors
    /// If it is not a complete replay of a mode that this release knows.
    pub fn read(bytes: &[u8]) -> Result<Self, ReplayError> {
        let replay = Replay::read(bytes)?;
        let (title, mode) = find_mode(replay.game(), replay.mode())
            .ok_or(ReplayError::Newer)?;
        let loader = laberinto_play::Mode::load(&replay)?;
        Ok(Self { title, mode, replay, loader })
    }

    /// How many ticks have been verified, and how many there are in all.
    pub fn progress(&self) -> (u32, u32) {
        self.loader.progress()
    }

    /// Verifies more ticks, for about `time` as measured by `clock`. Returns
    /// whether it has reached the end.
    ///
    /// # Errors
    /// If the game differs from the recorded one.
    pub fn work_for(
        &mut self,
        time: Duration,
        clock: fn() -> Duration,
    ) -> Result<bool, ReplayError> {
        let deadline = clock() + time;
        loop {
            self.loader.advance(TICKS_PER_BATCH)?;
            let (done, all) = self.progress();
            if done == all || clock() >= deadline {
                return Ok(done == all);
            }
        }
    }

    /// Verifies all that is left.
    ///
    /// # Errors
    /// If the game differs from the recorded one.
    pub fn finish(self) -> Result<Recording, ReplayError> {
        let Self { title, mode, replay, loader } = self;
        let game = ViewedSession::watch(loader.finish()?);
        Ok(Recording { title, mode, replay, game })
    }
}
