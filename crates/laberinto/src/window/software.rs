//! Shows a canvas with no GPU: the processor writes the pixels that change.

use std::error::Error;
use std::num::NonZeroU32;
use std::rc::Rc;

use laberinto_media::picture::{Canvas, Rect};
use softbuffer::{Context, SoftBufferError, Surface};
use winit::window::Window;

use super::damage::Damage;
use super::presenter::{Presenter, Size};
use super::scaling;

/// One frame in this many is shown whole. If the system loses part of the
/// window just as a frame is asked for, nothing tells of the loss.
const WHOLE_EVERY: u8 = 120;

/// A buffer of pixels behind a window.
pub(super) struct Software {
    /// The pixels, and the window.
    surface: Surface<Rc<Window>, Rc<Window>>,
    /// What has changed on the canvas.
    damage: Damage,
    /// The window's size in the last frame.
    size: Option<Size>,
    /// How many frames in a row the window has kept at that size.
    kept: u8,
    /// How many frames have been shown, counted round [`WHOLE_EVERY`].
    frames: u8,
}

impl Software {
    /// Puts a buffer behind `window`.
    pub(super) fn new(window: &Rc<Window>) -> Result<Self, SoftBufferError> {
        let context = Context::new(window.clone())?;
        Ok(Self {
            surface: Surface::new(&context, window.clone())?,
            damage: Damage::default(),
            size: None,
            kept: 0,
            frames: 0,
        })
    }
}

impl Presenter for Software {
    fn paint(
        &mut self,
        canvas: &Canvas,
        painted: &[Rect],
        size: Size,
    ) -> Result<(), Box<dyn Error>> {
        let window = self.surface.window().clone();
        self.surface.resize(size.width, size.height)?;
        let mut buffer = self.surface.buffer_mut()?;
        self.damage.follow(canvas, painted);
        if self.size.replace(size) != Some(size) {
            self.kept = 0;
        }
        // The buffer still holds the frame of `age` frames ago, unless that is
        // 0.
        let (age, width) = (buffer.age(), size.width.get() as usize);
        let can_patch = (1..=self.kept.min(2)).contains(&age);
        self.kept = self.kept.saturating_add(1);
        self.frames = (self.frames + 1) % WHOLE_EVERY;
        window.pre_present_notify();
        if !can_patch {
            scaling::fit(canvas, &mut buffer, width);
            return Ok(buffer.present()?);
        }
        let patch = |area| scaling::fit_part(canvas, area, &mut buffer, width);
        let patches: Vec<_> = self
            .damage
            .areas(age.into())
            .map(patch)
            .filter_map(convert)
            .collect();
        if self.frames == 0 {
            return Ok(buffer.present()?);
        }
        Ok(buffer.present_with_damage(&patches)?)
    }

    fn forget(&mut self) {
        self.damage = Damage::default();
        self.kept = 0;
    }
}

/// An `area` as softbuffer takes it, unless it is empty.
fn convert(area: Rect) -> Option<softbuffer::Rect> {
    Some(softbuffer::Rect {
        x: area.x as u32,
        y: area.y as u32,
        width: NonZeroU32::new(area.width as u32)?,
        height: NonZeroU32::new(area.height as u32)?,
    })
}
