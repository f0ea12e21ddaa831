//! The socket to an X server or a Wayland compositor.
#![allow(unsafe_code)]

use std::ffi::{c_int, c_void};
use std::os::fd::{BorrowedFd, OwnedFd};
use std::ptr;

use libloading::Library;
use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::net::{Shutdown, shutdown};
use wayland_sys::client::wayland_client_handle;
use winit::event_loop::EventLoop;
use winit::raw_window_handle::{HasDisplayHandle, RawDisplayHandle};

/// Xlib's `Display *`.
type XDisplay = *mut c_void;
/// Xlib calls this when a connection breaks. The default prints a message.
type ErrorHandler = extern "C" fn(XDisplay) -> c_int;
/// Xlib calls this next. The default exits.
type ExitHandler = extern "C" fn(XDisplay, *mut c_void);

/// A duplicate of the descriptor through which winit talks to the display.
pub(super) struct Socket(OwnedFd);

impl Socket {
    /// The socket of `events`. On X11, this also stops Xlib from exiting when
    /// that socket closes.
    pub(super) fn of(events: &EventLoop<()>) -> Option<Self> {
        // SAFETY: The display and its descriptor stay open while `events` is
        // borrowed, and each function gets the kind of display that it takes.
        let descriptor = unsafe {
            BorrowedFd::borrow_raw(
                match events.display_handle().ok()?.as_raw() {
                    RawDisplayHandle::Xlib(handle) => {
                        prepare_xlib(handle.display?.as_ptr())?
                    }
                    RawDisplayHandle::Wayland(handle) => {
                        let get = &wayland_client_handle().wl_display_get_fd;
                        get(handle.display.as_ptr().cast())
                    }
                    _ => return None,
                },
            )
        };
        descriptor.try_clone_to_owned().ok().map(Self)
    }

    /// Whether either end has closed the socket. This never blocks.
    pub(super) fn is_closed(&self) -> bool {
        // Errors and hang-ups are reported without being asked for.
        let mut sockets = [PollFd::new(&self.0, PollFlags::RDHUP)];
        poll(&mut sockets, Some(&Timespec::default())) == Ok(1)
    }

    /// Closes the socket, for every descriptor that refers to it.
    pub(super) fn close(&self) {
        let _ = shutdown(&self.0, Shutdown::Both);
    }
}

/// Makes Xlib's calls return silently once the connection of `display` breaks,
/// and returns the descriptor of that connection. Before version 1.7, Xlib
/// cannot be kept from exiting, and this does nothing.
///
/// # Safety
/// `display` must be an open Xlib display.
unsafe fn prepare_xlib(display: XDisplay) -> Option<c_int> {
    /// Prints nothing.
    extern "C" fn stay_silent(_: XDisplay) -> c_int {
        0
    }
    /// Does not exit.
    extern "C" fn carry_on(_: XDisplay, _: *mut c_void) {}

    type SetExit = unsafe extern "C" fn(XDisplay, ExitHandler, *mut c_void);
    type SetError = unsafe extern "C" fn(ErrorHandler) -> Option<ErrorHandler>;
    type GetDescriptor = unsafe extern "C" fn(XDisplay) -> c_int;
    // SAFETY: winit has loaded this library, and keeps it loaded. The types are
    // those of `Xlib.h`, and the caller vouches for `display`.
    unsafe {
        let xlib = Library::new("libX11.so.6").ok()?;
        let set_exit = xlib.get::<SetExit>(b"XSetIOErrorExitHandler").ok()?;
        let set_error = xlib.get::<SetError>(b"XSetIOErrorHandler").ok()?;
        let descriptor =
            xlib.get::<GetDescriptor>(b"XConnectionNumber").ok()?;
        set_exit(display, carry_on, ptr::null_mut());
        set_error(stay_silent);
        Some(descriptor(display))
    }
}
