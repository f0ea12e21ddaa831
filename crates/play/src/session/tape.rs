//! Recording a game, and moving about in what has been recorded.

use std::sync::Arc;

use laberinto_rules::replay::Replay;

use super::Session;

impl Session {
    /// Records the game, so that it has a [`Session::replay`]. It does nothing
    /// after the first step.
    pub fn start_tape(&mut self) {
        if self.status().tick == 0 && self.engine.taped_ticks().is_none() {
            self.engine.start_tape();
        }
    }

    /// The game up to the current tick, if it has a tape. Whatever was on the
    /// tape after that tick is dropped.
    pub fn replay(&mut self) -> Option<Replay> {
        self.engine.replay(&self.setup)
    }
}

// These are for the arcade's screens.
#[doc(hidden)]
impl Session {
    /// How many ticks are on its tape.
    pub fn taped_ticks(&self) -> u32 {
        self.engine.taped_ticks().unwrap_or(0)
    }

    /// Goes to `tick` of the tape, or to its end if that is sooner, and drops
    /// any pauses. It does nothing if there is no tape.
    pub fn seek(&mut self, tick: u32) {
        if self.engine.taped_ticks().is_some() {
            self.engine.seek(tick);
            self.pauses.clear();
            self.ticks_without_people = 0;
        }
    }

    /// Goes back by `ticks`, and gets ready to do the same in the next frame.
    pub fn rewind(&mut self, ticks: u32) {
        self.seek(self.status().tick.saturating_sub(ticks));
        self.engine.prepare_rewind(ticks);
    }

    /// Keeps some recent states from now on. That slows each step a little, and
    /// makes [`Session::rewind`] and short seeks fast on any board.
    pub fn keep_snapshots(&mut self) {
        self.engine.keep_snapshots();
    }

    /// How many ticks seeks and rewinds have played again, which measures their
    /// cost. It is `None` until [`Session::keep_snapshots`] is called.
    pub fn replayed_ticks(&self) -> Option<u64> {
        self.engine.replayed_ticks()
    }

    /// Turns a replay into a game that is played on from the end of its tape,
    /// with a person in the first seat and bots in the others.
    #[must_use]
    pub fn continued(mut self) -> Self {
        // Players may have joined on the way, so the seats are counted last.
        self.seek(self.taped_ticks());
        let mut session =
            Self::live(self.engine, Arc::unwrap_or_clone(self.setup));
        session.skip_all_pauses();
        session
    }
}
