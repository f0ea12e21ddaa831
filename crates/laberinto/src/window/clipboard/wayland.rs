//! The clipboard of a Wayland compositor.
#![allow(unsafe_code)]

use std::mem::ManuallyDrop;
use std::thread;
use std::time::Duration;

use winit::event_loop::ActiveEventLoop;
use winit::raw_window_handle::{HasDisplayHandle, RawDisplayHandle};

/// How many times a copied text is read back before the copy counts as failed.
const CHECKS: usize = 20;
/// The wait before each of those.
const CHECK_INTERVAL: Duration = Duration::from_millis(10);

/// The clipboard. It is never dropped, since that would talk to a display that
/// may have been lost.
pub(in crate::window) type Clipboard =
    ManuallyDrop<smithay_clipboard::Clipboard>;

/// The clipboard of the display of `events`, if that is a Wayland display.
pub(super) fn connect(events: &ActiveEventLoop) -> Option<Clipboard> {
    let handle = events.display_handle().ok()?.as_raw();
    let RawDisplayHandle::Wayland(handle) = handle else { return None };
    // SAFETY: The pointer is a `wl_display`, and it stays valid until the
    // program ends, because `Host::run_to_end` never drops the event loop.
    let clipboard =
        unsafe { smithay_clipboard::Clipboard::new(handle.display.as_ptr()) };
    Some(ManuallyDrop::new(clipboard))
}

/// Puts `text` on the `clipboard`, and returns whether that seems to have
/// worked. A compositor refuses in silence, as it may when the player has used
/// only a pad, so the clipboard is watched for a moment.
pub(super) fn store(clipboard: &Clipboard, text: String) -> bool {
    clipboard.store(text.clone());
    (0..CHECKS).any(|_| {
        thread::sleep(CHECK_INTERVAL);
        clipboard.load().is_ok_and(|stored| stored == text)
    })
}
