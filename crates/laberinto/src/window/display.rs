//! The window itself, and the showing of a canvas in it.

use std::error::Error;
use std::num::NonZeroU32;
use std::rc::Rc;

use laberinto_arcade::{SCREEN, Texts};
use laberinto_media::picture::{Canvas, Colour, Rect};
use winit::dpi::{PhysicalPosition, PhysicalSize};
use winit::event_loop::ActiveEventLoop;
#[cfg(target_os = "linux")]
use winit::platform::wayland::WindowAttributesExtWayland;
use winit::window::{Fullscreen, Icon, Window};

use super::backend::Backend;
use super::presenter::{Presenter, Size};
use super::scaling;

/// How many times the canvas a new window is, on an ordinary display.
const USUAL_SCALE: f64 = 2.0;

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
            .with_inner_size(enlarged(opening_scale(events)))
            .with_min_inner_size(enlarged(1));
        // By this name, a desktop finds the program's entry and its icon.
        #[cfg(target_os = "linux")]
        let attributes = attributes.with_name("laberinto", "laberinto");
        let window = Rc::new(events.create_window(attributes)?);
        let presenter = backend.presenter(&window, texts)?;
        let size = window.inner_size();
        let display =
            Self { window, presenter, caption, size, has_asked: false };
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

    /// The window has a new `size`, which needs a frame even on a still screen.
    pub(super) fn resize(&mut self, size: PhysicalSize<u32>) {
        self.size = size;
        self.window.request_redraw();
    }

    /// Asks the system for a new frame, under the title `caption`.
    pub(super) fn refresh(&mut self, caption: String) {
        if caption != self.caption {
            self.window.set_title(&caption);
            self.caption = caption;
        }
        self.has_asked = true;
        self.window.request_redraw();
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

    /// Shows `canvas`, as large as fits.
    pub(super) fn show(
        &mut self,
        canvas: &Canvas,
    ) -> Result<(), Box<dyn Error>> {
        let size = self.size;
        let Some((width, height)) =
            NonZeroU32::new(size.width).zip(NonZeroU32::new(size.height))
        else {
            return Ok(());
        };
        if !std::mem::take(&mut self.has_asked) {
            self.presenter.forget();
        }
        self.presenter.paint(canvas, Size::new(width, height))
    }
}

/// The usual scale for the monitor's density, or the largest that fits it.
fn opening_scale(events: &ActiveEventLoop) -> u32 {
    let monitor =
        events.primary_monitor().or_else(|| events.available_monitors().next());
    let Some(monitor) = monitor else { return USUAL_SCALE as u32 };
    let (room, one) = (monitor.size(), enlarged(1));
    let fits = (room.width / one.width).min(room.height / one.height);
    ((USUAL_SCALE * monitor.scale_factor()).round() as u32).min(fits).max(1)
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
