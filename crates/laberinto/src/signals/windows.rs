//! Receives Ctrl+C, Ctrl+Break and the closing of the console.
//!
//! The `ctrlc` crate is no use here: its handler returns at once, and Windows
//! then ends a program whose console is closing before it can save.

use std::sync::OnceLock;
use std::{io, process, thread};

use windows_sys::Win32::Foundation::{STATUS_CONTROL_C_EXIT, TRUE};
use windows_sys::Win32::System::Console::{
    CTRL_BREAK_EVENT, CTRL_C_EVENT, SetConsoleCtrlHandler,
};
use windows_sys::core::BOOL;

use super::Signals;

/// The number of a console event.
pub(super) type Signal = u32;

/// The event that Ctrl+C sends.
pub(super) const INTERRUPT: Signal = CTRL_C_EVENT;

/// Where the events go. It is global because the handler takes no context.
static RECEIVER: OnceLock<Signals> = OnceLock::new();

/// Has Windows pass each console event to `signals`.
#[allow(unsafe_code)]
pub(super) fn listen(signals: Signals) -> io::Result<()> {
    RECEIVER.get_or_init(|| signals);
    // SAFETY: `handle` has the required signature, and may run on any thread.
    match unsafe { SetConsoleCtrlHandler(Some(handle), TRUE) } {
        0 => Err(io::Error::last_os_error()),
        _ => Ok(()),
    }
}

/// Ends the program with the status that Windows gives after any such event.
pub(super) fn end_by(_: Signal) {
    process::exit(STATUS_CONTROL_C_EXIT);
}

/// Handles one `event`. Windows calls this on a new thread each time.
extern "system" fn handle(event: Signal) -> BOOL {
    if let Some(signals) = RECEIVER.get() {
        signals.receive(event);
    }
    if matches!(event, CTRL_C_EVENT | CTRL_BREAK_EVENT) {
        return TRUE;
    }
    // Returning would end the program, so wait for the main thread to end it.
    loop {
        thread::park();
    }
}
