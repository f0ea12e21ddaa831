//! The ways in which the program is stopped from outside.

use anyhow::{Result, ensure};
use rustix::process::Signal;

use super::process::Exit;

/// A way to stop the program without touching its window.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Stop {
    /// The program is sent this signal.
    Signal(Signal),
    /// The X server closes the program's connection, as `xkill` asks it to.
    CutConnection,
    /// The X server itself ends.
    KillDisplay,
}

impl Stop {
    /// Ctrl+C in the program's terminal.
    pub(super) const INTERRUPT: Self = Self::Signal(Signal::INT);
    /// SIGKILL, which gives the program no chance to save.
    pub(super) const KILL: Self = Self::Signal(Signal::KILL);
    /// Every way after which the program must have saved everything.
    pub(super) const GRACEFUL: [Self; 5] = [
        Self::INTERRUPT,
        Self::Signal(Signal::TERM),
        Self::Signal(Signal::HUP),
        Self::CutConnection,
        Self::KillDisplay,
    ];

    /// Fails unless `exit` is how a program in English ends when it is stopped
    /// in this way: silently by the signal, or with one line about the display.
    pub(super) fn check(self, exit: &Exit) -> Result<()> {
        let is_right = match self {
            Self::Signal(signal) => {
                exit.signal == Some(signal.as_raw()) && exit.errors.is_empty()
            }
            Self::CutConnection | Self::KillDisplay => {
                exit.status == Some(1)
                    && exit.errors
                        == "error: the connection to the display was lost\n"
            }
        };
        ensure!(is_right && exit.output.is_empty(), "{self:?} gave {exit:?}");
        Ok(())
    }
}
