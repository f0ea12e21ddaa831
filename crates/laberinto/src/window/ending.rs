//! Ends a run in the same way, whatever the cause: the player, a signal, the
//! loss of the display, an error or a panic.
//!
//! Saving can take seconds, so the window is removed first.

use std::mem;
use std::panic::{self, AssertUnwindSafe};

use winit::event_loop::EventLoop;
use winit::platform::run_on_demand::EventLoopExtRunOnDemand;

use super::Host;
use crate::error::{self, CommandError};

impl Host<'_> {
    /// Runs the event loop until it ends, and then saves everything.
    pub(super) fn run_to_end(
        mut self,
        mut events: EventLoop<()>,
    ) -> Result<(), CommandError> {
        self.signals.defer();
        let ended = panic::catch_unwind(AssertUnwindSafe(|| {
            events.run_app_on_demand(&mut self)
        }));
        let is_lost = self.connection.is_lost();
        // Destructors that talk to the display may hang or crash without it.
        // The program is about to end, so nothing needs to be freed.
        mem::forget((self.display.take(), events));
        self.connection.close();
        self.shut_down();
        let texts = self.texts;
        let window_error = match ended {
            _ if is_lost => Some(texts.get("failure.display-lost")),
            Err(panic) => panic::resume_unwind(panic),
            Ok(ended) => {
                self.error.or(ended.err().map(Box::from)).map(|reason| {
                    texts.with("failure.window", &[("reason", &reason)])
                })
            }
        };
        let errors = [
            self.record_error,
            self.replay_error,
            window_error.map(CommandError::new),
        ];
        error::report_all(errors.into_iter().flatten(), texts)
    }

    /// Leaves the event loop by unwinding, if the display is lost. An ordinary
    /// exit would make more calls to Xlib, which prints errors or crashes.
    pub(super) fn escape_if_lost(&self) {
        if self.connection.is_lost() {
            panic::resume_unwind(Box::new(()));
        }
    }

    /// Removes the window, as the event loop ends.
    pub(super) fn close_window(&mut self) {
        self.escape_if_lost();
        // Windows destroys a dropped window only while the loop runs.
        if let Some(display) = &self.display {
            display.hide();
        }
        self.display = None;
        // After Cmd+Q, macOS exits without returning from the event loop.
        if cfg!(target_os = "macos") {
            self.shut_down();
        }
    }

    /// Saves the game, and writes the `--record` file. Only the first call does
    /// anything.
    fn shut_down(&mut self) {
        if self.is_shut_down {
            return;
        }
        self.is_shut_down = true;
        self.speakers = None;
        for warning in self.app.shut_down() {
            error::warn(warning, self.texts);
        }
        self.handle_requests();
        if let Some(recorder) = self.recorder.take() {
            self.record_error = recorder.finish(self.signals, self.texts).err();
        }
    }
}
