//! A canvas that is kept from frame to frame, and what a painter needs to draw
//! on it.

use laberinto_media::picture::Canvas;

use super::{Notes, Painter, SCREEN};
use crate::Texts;
use crate::keys::KeyLabels;

/// Everything that a painter knows about the rest of the program.
#[derive(Clone, Copy)]
pub struct Context<'a> {
    /// The texts, in the player's language.
    pub texts: &'a Texts,
    /// What is printed on the player's keys or buttons.
    pub keys: &'a dyn KeyLabels,
    /// Whether the player wants less flashing and shaking.
    pub is_calm: bool,
    /// Whether games draw quiet floors, and outline actors and dangers.
    pub is_high_contrast: bool,
    /// Whether games show their debug view.
    pub is_debug: bool,
    /// Counts ticks, even while no game runs. It paces [`Painter::beat`].
    pub clock: u32,
    /// How much of the present tick has passed, from 0 to 1, if frames are
    /// drawn between ticks.
    pub phase: Option<f32>,
}

impl<'a> Context<'a> {
    /// Creates a context with the default options and a stopped clock.
    pub fn new(texts: &'a Texts, keys: &'a dyn KeyLabels) -> Self {
        Self {
            texts,
            keys,
            is_calm: false,
            is_high_contrast: false,
            is_debug: false,
            clock: 0,
            phase: None,
        }
    }
}

/// The last frame that was drawn. The next frame reuses its memory.
pub struct Surface {
    /// The frame's pixels, the size of [`SCREEN`].
    pub canvas: Canvas,
    /// The frame's text, and the areas that can be tapped.
    pub notes: Notes,
}

impl Default for Surface {
    fn default() -> Self {
        Self {
            canvas: Canvas::new(SCREEN.width, SCREEN.height),
            notes: Notes::default(),
        }
    }
}

impl Surface {
    /// Begins a new frame.
    pub fn painter<'a>(&'a mut self, context: Context<'a>) -> Painter<'a> {
        self.notes.clear();
        Painter::new(&mut self.canvas, context, &mut self.notes)
    }
}
