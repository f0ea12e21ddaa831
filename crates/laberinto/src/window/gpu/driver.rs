//! Loads the system's OpenGL driver, and shuts it down again.

use std::ops::Deref;

use glutin::display::{Display, DisplayApiPreference};
use winit::raw_window_handle::{HasDisplayHandle, RawWindowHandle};
use winit::window::Window;

/// The connection to the driver. It must be dropped after every surface and
/// context that it made, and before the window.
pub(super) struct Driver(Display);

impl Driver {
    /// Loads the driver for the `window` that has this `handle`.
    pub(super) fn load(
        window: &Window,
        handle: RawWindowHandle,
    ) -> Option<Self> {
        #[cfg(windows)]
        let interface = DisplayApiPreference::Wgl(Some(handle));
        #[cfg(target_os = "macos")]
        let (interface, _) = (DisplayApiPreference::Cgl, handle);
        #[cfg(not(any(windows, target_os = "macos")))]
        let interface = match handle {
            // Without this library, glutin would panic.
            RawWindowHandle::Wayland(_)
                if !wayland_sys::egl::is_lib_available() =>
            {
                return None;
            }
            _ => DisplayApiPreference::Egl,
        };
        let display = window.display_handle().ok()?.as_raw();
        // SAFETY: both handles are those of `window`, which outlives the
        // driver.
        unsafe { Display::new(display, interface) }.ok().map(Self)
    }
}

impl Deref for Driver {
    type Target = Display;

    fn deref(&self) -> &Display {
        &self.0
    }
}

#[cfg(not(any(windows, target_os = "macos")))]
impl Drop for Driver {
    /// Terminates EGL, which glutin leaves running. NVIDIA's driver would
    /// otherwise clean up as the process exits, and crash on the Wayland
    /// connection, which is closed by then.
    fn drop(&mut self) {
        let Display::Egl(display) = self.0.clone();
        // SAFETY: nothing else in the program uses EGL, and all that this
        // driver made has been dropped.
        unsafe { display.terminate() };
    }
}
