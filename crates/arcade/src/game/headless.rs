//! Draws frames where there is no window, and so no player's options.

use laberinto_media::picture::Canvas;
use laberinto_views::paint::{Context, Painter, Surface};
use laberinto_views::{Language, Texts};

use crate::input::Layout;

/// A canvas, the texts of one language and the default keys. Creating them is
/// more expensive than drawing a frame, so reuse them.
pub(super) struct Headless {
    texts: Texts,
    layout: Layout,
    surface: Surface,
}

impl Headless {
    /// Prepares to draw frames in `language`.
    pub(super) fn new(language: Language) -> Self {
        Self {
            texts: Texts::new(language),
            layout: Layout::default(),
            surface: Surface::default(),
        }
    }

    /// The language of its frames.
    pub(super) fn language(&self) -> Language {
        self.texts.language()
    }

    /// The frame that `draw` paints.
    pub(super) fn frame(&mut self, draw: impl FnOnce(&mut Painter)) -> &Canvas {
        draw(
            &mut self.surface.painter(Context::new(&self.texts, &self.layout)),
        );
        &self.surface.canvas
    }
}
