//! The window itself, and the showing of a canvas in it.

use std::error::Error;
use std::num::NonZeroU32;
use std::rc::Rc;
use std::time::Duration;

use laberinto_arcade::{SCREEN, Texts};
use laberinto_media::picture::{Canvas, Colour, Rect};
use winit::dpi::{PhysicalPosition, PhysicalSize};
use winit::event_loop::ActiveEventLoop;
#[cfg(target_os = "linux")]
use winit::platform::wayland::WindowAttributesExtWayland;
use winit::raw_window_handle::{HasDisplayHandle, RawDisplayHandle};
use winit::window::{Fullscreen, Icon, Window};

use super::backend::Backend;
use super::presenter::{Presenter, Size};
use super::scaling;

/// How many times the canvas a new window is, on an ordinary display.
const USUAL_SCALE: f64 = 2.0;
/// The percentages of the monitor's width and height that a new window may
/// take. The rest is left for its title bar and the desktop's panels.
const MAX_PERCENT: (u32, u32) = (90, 85);
/// How often the monitor's rate is read. No event says that it has changed, or
/// on Wayland that the window is on another monitor.
const RATE_CHECK_INTERVAL: Duration = Duration::from_secs(1);

/// A window, and a way to paint it.
pub(super) struct Display {
    /// The window.
    window: Rc<Window>,
    /// What puts the canvas on it.
    presenter: Box<dyn Presenter>,
    /// Its title as last set.
    caption: String,
    /// As the system last told it. Asking would cost a round trip a frame.
    size: PhysicalSize<u32>,
    /// Whether the next frame is one that we asked for, and not the system.
    has_asked: bool,
    /// Whether the window is on X11, which does not time frames. To wait for
    /// one there would only cost another turn of the event loop.
    is_x11: bool,
    /// Whether the input method is allowed.
    allows_ime: bool,
    /// The time between two refreshes of the window's monitor, if it is known.
    period: Option<Duration>,
    /// When to read that again.
    next_rate_check: Duration,
}

impl Display {
    /// Opens a window, or covers the display at its present resolution.
    pub(super) fn open(
        events: &ActiveEventLoop,
        caption: String,
        fullscreen: bool,
        backend: Backend,
        texts: &Texts,
    ) -> Result<Self, Box<dyn Error>> {
        let attributes = Window::default_attributes()
            .with_title(&caption)
            .with_window_icon(icon())
            .with_inner_size(opening_size(events))
            .with_min_inner_size(enlarged(1));
        // By this name, a desktop finds the program's entry and its icon.
        #[cfg(target_os = "linux")]
        let attributes = attributes.with_name("laberinto", "laberinto");
        let window = Rc::new(events.create_window(attributes)?);
        let presenter = backend.presenter(&window, texts)?;
        let (size, system) =
            (window.inner_size(), events.display_handle()?.as_raw());
        let display = Self {
            window,
            presenter,
            caption,
            size,
            has_asked: false,
            is_x11: matches!(system, RawDisplayHandle::Xlib(_)),
            allows_ime: false,
            period: None,
            next_rate_check: Duration::ZERO,
        };
        if fullscreen {
            display.set_fullscreen(true);
        }
        Ok(display)
    }

    /// Covers the display, with no change of video mode, or stops doing so.
    pub(super) fn set_fullscreen(&self, on: bool) {
        self.window.set_fullscreen(on.then_some(Fullscreen::Borderless(None)));
        self.window.set_cursor_visible(!on);
    }

    /// Takes the window off the screen, except on Wayland, which cannot.
    pub(super) fn hide(&self) {
        self.window.set_visible(false);
    }

    /// Allows the system's input method, or forbids it.
    pub(super) fn allow_ime(&mut self, is_allowed: bool) {
        if self.allows_ime != is_allowed {
            self.allows_ime = is_allowed;
            self.window.set_ime_allowed(is_allowed);
        }
    }

    /// The window has a new `size`, which needs a frame even on a still screen.
    pub(super) fn resize(&mut self, size: PhysicalSize<u32>) {
        self.size = size;
        self.window.request_redraw();
    }

    /// Makes `caption` the window's title.
    pub(super) fn set_caption(&mut self, caption: String) {
        if caption != self.caption {
            self.window.set_title(&caption);
            self.caption = caption;
        }
    }

    /// Asks for a new frame. Returns whether to draw it at once, in place of
    /// waiting for the system to say when.
    pub(super) fn ask_for_frame(&mut self) -> bool {
        self.has_asked = true;
        if !self.is_x11 {
            self.window.request_redraw();
        }
        self.is_x11
    }

    /// The time between two refreshes of the monitor that the window is on
    /// `now`, if the system tells it.
    pub(super) fn period(&mut self, now: Duration) -> Option<Duration> {
        if now >= self.next_rate_check {
            self.next_rate_check = now + RATE_CHECK_INTERVAL;
            let monitor = self.window.current_monitor();
            self.period = monitor
                .and_then(|monitor| monitor.refresh_rate_millihertz())
                .and_then(|rate| Duration::from_secs(1000).checked_div(rate));
        }
        self.period
    }

    /// The pixel of the canvas that is shown at a `point` of the window.
    pub(super) fn pixel_at(&self, point: PhysicalPosition<f64>) -> (i32, i32) {
        let size = self.size;
        let window = Rect::new(
            0,
            0,
            size.width.max(1) as i32,
            size.height.max(1) as i32,
        );
        let picture = scaling::place(SCREEN, window);
        (
            (point.x as i32 - picture.x) * SCREEN.width / picture.width.max(1),
            (point.y as i32 - picture.y) * SCREEN.height
                / picture.height.max(1),
        )
    }

    /// Shows `canvas`, as large as fits. It differs from the last one only in
    /// the `painted` areas.
    pub(super) fn show(
        &mut self,
        canvas: &Canvas,
        painted: &[Rect],
    ) -> Result<(), Box<dyn Error>> {
        let size = self.size;
        let Some((width, height)) =
            NonZeroU32::new(size.width).zip(NonZeroU32::new(size.height))
        else {
            self.presenter.forget();
            return Ok(());
        };
        if !std::mem::take(&mut self.has_asked) {
            self.presenter.forget();
        }
        self.presenter.paint(canvas, painted, Size::new(width, height))
    }
}

/// Whether files can be dropped on a window. winit 0.30 does not report them on
/// Wayland.
pub(super) fn can_drop_files(events: &ActiveEventLoop) -> bool {
    let system = events.display_handle().map(|handle| handle.as_raw());
    !matches!(system, Ok(RawDisplayHandle::Wayland(_)))
}

/// The size of a new window on the main monitor.
fn opening_size(events: &ActiveEventLoop) -> PhysicalSize<u32> {
    let monitor =
        events.primary_monitor().or_else(|| events.available_monitors().next());
    match monitor {
        Some(monitor) => size_on(monitor.size(), monitor.scale_factor()),
        None => enlarged(USUAL_SCALE as u32),
    }
}

/// The size of a new window on a `monitor` of this `density`: the usual scale,
/// or the largest whole one that fits. On a small monitor that would be tiny,
/// so there the window takes all the room that it may.
fn size_on(monitor: PhysicalSize<u32>, density: f64) -> PhysicalSize<u32> {
    let width = (monitor.width * MAX_PERCENT.0 / 100).max(1);
    let height = (monitor.height * MAX_PERCENT.1 / 100).max(1);
    let room = Rect::new(0, 0, width as i32, height as i32);
    match scaling::scale(SCREEN, room) {
        (1, 1) => {
            let picture = scaling::place(SCREEN, room);
            PhysicalSize::new(picture.width as u32, picture.height as u32)
        }
        (largest, _) => {
            let usual = (USUAL_SCALE * density).round() as u32;
            enlarged(usual.clamp(1, largest as u32))
        }
    }
}

/// The size of a window that shows the canvas `scale` times enlarged.
fn enlarged(scale: u32) -> PhysicalSize<u32> {
    PhysicalSize::new(SCREEN.width as u32 * scale, SCREEN.height as u32 * scale)
}

/// The program's icon, as the window system wants it.
fn icon() -> Option<Icon> {
    let canvas = laberinto_arcade::icon();
    let opaque =
        |&pixel: &u32| Colour(pixel).channels().into_iter().chain([u8::MAX]);
    let bytes = canvas.pixels().iter().flat_map(opaque).collect();
    Icon::from_rgba(
        bytes,
        canvas.bounds().width as u32,
        canvas.bounds().height as u32,
    )
    .ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn size(monitor: (u32, u32), density: f64) -> (u32, u32) {
        size_on(monitor.into(), density).into()
    }

    #[test]
    fn a_new_window_leaves_room_for_its_title_bar_and_the_panels() {
        for density in [1.0, 1.25, 1.5, 2.0] {
            assert_eq!(size((1920, 1080), density), (1280, 720));
        }
        assert_eq!(size((2560, 1440), 2.0), (1920, 1080));
    }

    #[test]
    fn a_new_window_grows_with_the_density() {
        assert_eq!(size((3840, 2160), 1.0), (1280, 720));
        assert_eq!(size((3840, 2160), 2.0), (2560, 1440));
    }

    #[test]
    fn a_small_monitor_gets_all_that_fits_but_never_less_than_the_canvas() {
        assert_eq!(size((1366, 768), 1.0), (1159, 651));
        assert_eq!(size((640, 480), 1.0), (640, 360));
        assert_eq!(size((0, 0), 1.0), (640, 360));
    }
}
