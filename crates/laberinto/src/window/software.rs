//! Shows a canvas with no GPU: the processor writes every pixel of the window.

use std::error::Error;
use std::rc::Rc;

use laberinto_media::picture::Canvas;
use softbuffer::{Context, SoftBufferError, Surface};
use winit::window::Window;

use super::painter::{Painter, Size};
use super::scaling;

/// A buffer of pixels behind a window.
pub(super) struct Software {
    /// The pixels, and the window.
    surface: Surface<Rc<Window>, Rc<Window>>,
}

impl Software {
    /// Puts a buffer behind `window`.
    pub(super) fn new(window: &Rc<Window>) -> Result<Self, SoftBufferError> {
        let context = Context::new(window.clone())?;
        Ok(Self { surface: Surface::new(&context, window.clone())? })
    }
}

impl Painter for Software {
    fn paint(
        &mut self,
        canvas: &Canvas,
        size: Size,
    ) -> Result<(), Box<dyn Error>> {
        let window = self.surface.window().clone();
        self.surface.resize(size.width, size.height)?;
        let mut buffer = self.surface.buffer_mut()?;
        scaling::fit(canvas, &mut buffer, size.width.get() as usize);
        window.pre_present_notify();
        Ok(buffer.present()?)
    }
}
