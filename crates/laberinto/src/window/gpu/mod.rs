//! Shows a canvas with OpenGL: the processor hands over the canvas alone, and
//! the GPU enlarges it, in step with the display.
//!
//! This module holds most of the project's `unsafe` code, since every call to
//! a driver is. Two facts make it sound. A [`Gpu`] keeps its window alive for
//! longer than all that refers to it. And its context, the only one, is current
//! from first to last on the one thread that can reach it.
#![allow(unsafe_code)]

mod driver;
mod quad;

use std::error::Error;
use std::num::NonZeroU32;
use std::rc::Rc;

use glutin::config::{ColorBufferType, Config, ConfigTemplateBuilder};
use glutin::context::{
    ContextApi, ContextAttributesBuilder, NotCurrentContext,
    PossiblyCurrentContext, Version,
};
use glutin::display::Display;
use glutin::prelude::*;
use glutin::surface::{
    Surface, SurfaceAttributesBuilder, SwapInterval, WindowSurface,
};
use laberinto_media::picture::{Canvas, Rect};
use winit::raw_window_handle::{HasWindowHandle, RawWindowHandle};
use winit::window::Window;

use super::presenter::{Presenter, Size};
use driver::Driver;
use quad::Quad;

/// The kinds of OpenGL that can be used, in the order that they are tried.
const KINDS: [ContextApi; 2] = [
    ContextApi::OpenGl(Some(Version::new(3, 2))),
    ContextApi::Gles(Some(Version::new(3, 0))),
];

/// Why the GPU cannot be used.
#[derive(Clone, Copy)]
pub(super) enum Fault {
    /// There is no driver.
    Missing,
    /// It is too old, or only imitates a GPU.
    Unsuitable,
    /// It gave an error.
    Failed,
}

/// OpenGL on a window. The fields are dropped in their order.
pub(super) struct Gpu {
    /// What is drawn.
    quad: Quad,
    /// What it is drawn on.
    target: Target,
    /// The driver, which is shut down after those two.
    _driver: Driver,
    /// The size of the last frame.
    size: Option<Size>,
    /// Whether a swap waits for the display, once that has been set.
    waits: Option<bool>,
    /// Whether the window is on Wayland.
    is_wayland: bool,
    /// Outlives the rest.
    window: Rc<Window>,
}

/// A surface, and the context that is current on it.
struct Target {
    /// The driver's state.
    context: PossiblyCurrentContext,
    /// The window's buffers.
    surface: Surface<WindowSurface>,
}

impl Gpu {
    /// Starts OpenGL on `window`, if the driver of that name `is_wanted`.
    pub(super) fn new(
        window: &Rc<Window>,
        is_wanted: fn(&str) -> bool,
    ) -> Result<Self, Fault> {
        let handle = window.window_handle().or(Err(Fault::Failed))?.as_raw();
        let driver = Driver::load(window, handle).ok_or(Fault::Missing)?;
        let config = choose_config(&driver, handle).ok_or(Fault::Unsuitable)?;
        let context = create_context(&driver, &config, handle)
            .ok_or(Fault::Unsuitable)?;
        let size = window.inner_size();
        let [width, height] = [size.width, size.height]
            .map(|length| NonZeroU32::new(length).unwrap_or(NonZeroU32::MIN));
        let attributes = SurfaceAttributesBuilder::<WindowSurface>::new()
            .with_srgb(Some(false))
            .build(handle, width, height);
        // SAFETY: the handle is that of `window`, which outlives the surface.
        let surface =
            unsafe { driver.create_window_surface(&config, &attributes) }
                .or(Err(Fault::Failed))?;
        let context = context.make_current(&surface).or(Err(Fault::Failed))?;
        let target = Target { context, surface };
        // SAFETY: the context is current, and stays so until `target` is
        // dropped, which is after the quad.
        let quad = unsafe { Quad::new(&driver, is_wanted) }?;
        Ok(Self {
            quad,
            target,
            _driver: driver,
            size: None,
            waits: None,
            is_wayland: matches!(handle, RawWindowHandle::Wayland(_)),
            window: window.clone(),
        })
    }

    /// Turns vsync on while the window has the focus. A hidden window may be
    /// given one frame a second, or none, and waiting for it would hold up the
    /// game. Wayland needs no wait: it never tears, and after
    /// `pre_present_notify` winit asks for frames at the display's pace.
    fn update_vsync(&mut self) {
        let waits = !self.is_wayland && self.window.has_focus();
        if self.waits.replace(waits) != Some(waits) {
            let interval = match waits {
                true => SwapInterval::Wait(NonZeroU32::MIN),
                false => SwapInterval::DontWait,
            };
            // A driver that ignores this still shows the picture.
            let Target { context, surface } = &self.target;
            let _ = surface.set_swap_interval(context, interval);
        }
    }
}

impl Presenter for Gpu {
    fn paint(
        &mut self,
        canvas: &Canvas,
        _painted: &[Rect],
        size: Size,
    ) -> Result<(), Box<dyn Error>> {
        self.update_vsync();
        let Target { context, surface } = &self.target;
        if self.size.replace(size) != Some(size) {
            surface.resize(context, size.width, size.height);
            // Some drivers change their buffers only after the next swap.
            self.window.request_redraw();
        }
        self.quad.draw(canvas, size)?;
        self.window.pre_present_notify();
        Ok(surface.swap_buffers(context)?)
    }
}

impl Drop for Target {
    /// A surface that is still current would keep its hold on the window.
    fn drop(&mut self) {
        let _ = self.context.make_not_current_in_place();
    }
}

/// The plainest format of pixels for the window: the canvas's own, if it can.
fn choose_config(driver: &Display, handle: RawWindowHandle) -> Option<Config> {
    let template = ConfigTemplateBuilder::new()
        .with_alpha_size(0)
        .with_depth_size(0)
        .with_stencil_size(0)
        .compatible_with_native_window(handle);
    // SAFETY: the handle is that of a live window.
    let configs = unsafe { driver.find_configs(template.build()) }.ok()?;
    let bytes = ColorBufferType::Rgb { r_size: 8, g_size: 8, b_size: 8 };
    configs.min_by_key(|config| {
        let differs = config.color_buffer_type() != Some(bytes);
        (!config.hardware_accelerated(), differs, config.num_samples())
    })
}

/// A context of the first of the [`KINDS`] that the driver has.
fn create_context(
    driver: &Display,
    config: &Config,
    handle: RawWindowHandle,
) -> Option<NotCurrentContext> {
    KINDS.into_iter().find_map(|kind| {
        let attributes = ContextAttributesBuilder::new().with_context_api(kind);
        // SAFETY: the handle is that of a window that outlives the context.
        unsafe {
            driver.create_context(config, &attributes.build(Some(handle)))
        }
        .ok()
    })
}
