//! What a window asks of each way of showing a canvas.

use std::error::Error;
use std::num::NonZeroU32;

use laberinto_media::picture::{Canvas, Rect};
use winit::dpi::PhysicalSize;

/// The size of a window that has something to show.
pub(super) type Size = PhysicalSize<NonZeroU32>;

/// Puts canvases on one window.
pub(super) trait Presenter {
    /// Shows `canvas` where `scaling` places it in a window of that `size`.
    /// It differs from the last canvas only in the `painted` areas.
    fn paint(
        &mut self,
        canvas: &Canvas,
        painted: &[Rect],
        size: Size,
    ) -> Result<(), Box<dyn Error>>;

    /// Makes the next frame whole, because the window may have lost what was
    /// painted on it, or has missed a frame.
    fn forget(&mut self) {}
}
