//! Receives SIGINT, SIGTERM and SIGHUP.

use std::{io, mem, ptr, thread};

use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};
use signal_hook::{iterator, low_level};

use super::Signals;

/// The number of a signal.
pub(super) type Signal = libc::c_int;

/// The signal that Ctrl+C sends.
pub(super) const INTERRUPT: Signal = SIGINT;

/// Starts a thread that passes each signal to `signals`.
pub(super) fn listen(signals: Signals) -> io::Result<()> {
    let mut incoming = iterator::Signals::new::<_, Signal>([])?;
    let handle = incoming.handle();
    // The thread comes first, so that no signal is caught with nobody to act.
    thread::Builder::new().spawn(move || {
        incoming.forever().for_each(|signal| signals.receive(signal));
    })?;
    [SIGINT, SIGTERM, SIGHUP]
        .into_iter()
        .filter(|&signal| !is_ignored(signal))
        .try_for_each(|signal| handle.add_signal(signal))
}

/// Ends the program as if it had never handled `signal`.
pub(super) fn end_by(signal: Signal) {
    let _ = low_level::emulate_default_handler(signal);
}

/// Whether the program was started with `signal` ignored, as `nohup` does.
#[allow(unsafe_code)]
fn is_ignored(signal: Signal) -> bool {
    // SAFETY: All zeros is a valid `sigaction`. With a null pointer as the new
    // action, the call changes nothing and only fills in the current one.
    unsafe {
        let mut action: libc::sigaction = mem::zeroed();
        libc::sigaction(signal, ptr::null(), &mut action) == 0
            && action.sa_sigaction == libc::SIG_IGN
    }
}
