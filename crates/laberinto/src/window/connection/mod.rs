//! Detects the loss of the display, and keeps the program alive to save.
//!
//! Xlib exits when its connection breaks, winit panics in many of its calls,
//! and softbuffer returns errors. Which of them notices first is a matter of
//! timing, so the socket itself is asked whether the display has gone.

#[cfg(target_os = "linux")]
mod linux;

use std::panic;
use std::sync::Arc;

#[cfg(target_os = "linux")]
use linux::Socket;
use winit::event_loop::EventLoop;

/// The connection to the display server, on the systems that have one.
pub(super) struct Connection(Option<Arc<Socket>>);

impl Connection {
    /// Starts watching the connection that `events` uses. Once it is lost,
    /// panics print nothing, since they are only symptoms of the loss.
    pub(super) fn watch(events: &EventLoop<()>) -> Self {
        let socket = Socket::of(events).map(Arc::new);
        if let Some(socket) = socket.as_ref().map(Arc::downgrade) {
            let print = panic::take_hook();
            panic::set_hook(Box::new(move |panic| {
                if !socket.upgrade().is_some_and(|socket| socket.is_closed()) {
                    print(panic);
                }
            }));
        }
        Self(socket)
    }

    /// Whether the display server has ended, or has closed the connection.
    pub(super) fn is_lost(&self) -> bool {
        self.0.as_ref().is_some_and(|socket| socket.is_closed())
    }

    /// Closes the connection, so that the server removes any window that is
    /// still on screen. Nothing may use the display after this.
    pub(super) fn close(&mut self) {
        if let Some(socket) = self.0.take() {
            socket.close();
        }
    }
}

/// Stands in for the socket on Windows and macOS, which have none.
#[cfg(not(target_os = "linux"))]
enum Socket {}

#[cfg(not(target_os = "linux"))]
impl Socket {
    /// Finds no socket.
    fn of(_: &EventLoop<()>) -> Option<Self> {
        None
    }

    /// Can never be called, as there is no value of this type.
    fn is_closed(&self) -> bool {
        match *self {}
    }

    /// Can never be called either.
    fn close(&self) {
        match *self {}
    }
}
