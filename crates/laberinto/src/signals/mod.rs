//! Requests from outside to end the program: Ctrl+C, `kill`, or a terminal that
//! closes.
//!
//! A signal normally ends the program at once, after deleting any unfinished
//! output file. While a window is open the signal is only noted, so that the
//! game can be saved first. Either way the program is finally ended by the
//! signal itself, because that is how a shell knows to stop its script too.
//! Only a server that has let its matches end exits with a status instead.

#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod system;

use std::fs::{self, File};
use std::io;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use system::Signal;

/// A signal this soon after the first is part of the same request. `timeout`,
/// for example, signals both the program and its process group.
const DUPLICATE_INTERVAL: Duration = Duration::from_millis(100);

/// A handle to the program's response to signals. Its clones share one state.
#[derive(Clone, Default)]
pub(crate) struct Signals(Arc<Mutex<State>>);

/// What the program shares with the thread that receives the signals.
#[derive(Default)]
struct State {
    /// Whether a signal waits for [`Signals::finish`].
    is_deferring: bool,
    /// The first signal that was deferred, and when it arrived.
    pending: Option<(Signal, Instant)>,
    /// Whether even a second Ctrl+C waits for [`Signals::finish`].
    is_counting: bool,
    /// Whether a separate request has followed that signal.
    is_repeated: bool,
    /// The output file that is being written, or that was written last.
    draft: Option<PathBuf>,
}

impl Signals {
    /// Starts handling the signals, except those that are being ignored.
    pub(crate) fn listen() -> Self {
        let signals = Self::default();
        // If this fails, the signals keep their default action.
        let _ = system::listen(signals.clone());
        signals
    }

    /// Makes any signal from now on wait for [`Self::finish`]. Only a second
    /// Ctrl+C still ends the program at once.
    pub(crate) fn defer(&self) {
        self.state().is_deferring = true;
    }

    /// Makes every signal from now on wait for [`Self::finish`], even a second
    /// Ctrl+C. The caller must then end soon after a second request.
    pub(crate) fn count(&self) {
        let mut state = self.state();
        (state.is_deferring, state.is_counting) = (true, true);
    }

    /// How many separate requests to end have been deferred, up to two.
    pub(crate) fn requests(&self) -> u32 {
        let state = self.state();
        u32::from(state.pending.is_some()) + u32::from(state.is_repeated)
    }

    /// Forgets the deferred signal, so that the program ends with a status.
    pub(crate) fn dismiss(&self) {
        self.state().pending = None;
    }

    /// Whether a deferred signal has asked the program to end.
    pub(crate) fn is_pending(&self) -> bool {
        self.state().pending.is_some()
    }

    /// Calls `create`, and deletes the file that it made if the program ends
    /// before that file is renamed. Only the latest such file is remembered.
    pub(crate) fn guard_draft(
        &self,
        create: impl FnOnce() -> io::Result<(File, PathBuf)>,
    ) -> io::Result<(File, PathBuf)> {
        // The lock keeps a signal from coming between these two steps.
        let mut state = self.state();
        let (file, path) = create()?;
        state.draft = Some(path.clone());
        Ok((file, path))
    }

    /// Ends the program by the deferred signal, if there is one.
    pub(crate) fn finish(&self) {
        let state = self.state();
        if let Some((signal, _)) = state.pending {
            state.end_by(signal);
        }
    }

    /// Responds to a `signal`. This runs on a thread of its own.
    fn receive(&self, signal: Signal) {
        let (mut state, now) = (self.state(), Instant::now());
        if state.must_end_at_once(signal, now) {
            state.end_by(signal);
        }
        state.is_repeated = state.would_repeat(now);
        state.pending.get_or_insert((signal, now));
    }

    /// Locks the state, which is valid even after a panic.
    fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl State {
    /// Whether a `signal` that arrives `now` cannot be deferred. Other signals
    /// than Ctrl+C often come in pairs at logout, so they may be repeated.
    fn must_end_at_once(&self, signal: Signal, now: Instant) -> bool {
        let insists = signal == system::INTERRUPT && self.would_repeat(now);
        !self.is_deferring || (insists && !self.is_counting)
    }

    /// Whether a signal that arrives `now` is a second, separate request.
    fn would_repeat(&self, now: Instant) -> bool {
        self.pending.is_some_and(|(_, first)| now - first > DUPLICATE_INTERVAL)
    }

    /// Deletes any unfinished output, and ends the program as `signal` does.
    fn end_by(&self, signal: Signal) {
        if let Some(draft) = &self.draft {
            let _ = fs::remove_file(draft);
        }
        system::end_by(signal);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_separate_second_ctrl_c_cuts_the_saving_short() {
        let (interrupt, start) = (system::INTERRUPT, Instant::now());
        let (other, later) = (interrupt + 1, start + 2 * DUPLICATE_INTERVAL);
        let mut state = State::default();
        assert!(state.must_end_at_once(other, start));
        state.is_deferring = true;
        assert!(!state.must_end_at_once(interrupt, start));
        state.pending = Some((interrupt, start));
        assert!(!state.must_end_at_once(interrupt, start));
        assert!(!state.must_end_at_once(other, later));
        assert!(state.must_end_at_once(interrupt, later));
    }
}
