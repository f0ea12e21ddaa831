//! Keeps Xlib from reading a table of dead keys that nothing uses.
//!
//! On X11, winit has two libraries read the system's table of compose
//! sequences: xkbcommon, which turns `´` and `e` into `é`, and Xlib, which is
//! never given a key. Xlib's reading takes a quarter of the time to the first
//! picture. If `XCOMPOSEFILE` names no file, Xlib reads nothing, whereas
//! xkbcommon goes on to the user's own table and to the system's.
#![allow(unsafe_code)]

use std::{env, fs};

/// The variable that names a table to read in place of the usual ones.
const VARIABLE: &str = "XCOMPOSEFILE";

/// Sets that variable to no file, unless the user has set it. It does nothing
/// once a second thread has started, or outside Linux.
pub(crate) fn skip_unused_compose_table() {
    let is_alone =
        || fs::read_dir("/proc/self/task").is_ok_and(|all| all.count() == 1);
    if cfg!(target_os = "linux")
        && env::var_os(VARIABLE).is_none()
        && is_alone()
    {
        // SAFETY: There is no other thread that could read the environment.
        unsafe { env::set_var(VARIABLE, "") };
    }
}
