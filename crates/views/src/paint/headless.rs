//! Draws frames where there is no window, and so no player's options.

use laberinto_media::picture::Canvas;

use super::{Context, Painter, Surface};
use crate::keys::KeyLabels;
use crate::{Language, Texts};

/// A canvas, the texts of one language and the default keys of a `K`. Creating
/// them is more expensive than drawing a frame, so reuse them.
pub struct Headless<K> {
    texts: Texts,
    keys: K,
    surface: Surface,
}

impl<K: KeyLabels + Default> Headless<K> {
    /// Prepares to draw frames in `language`.
    pub fn new(language: Language) -> Self {
        Self {
            texts: Texts::new(language),
            keys: K::default(),
            surface: Surface::default(),
        }
    }

    /// The language of its frames.
    pub fn language(&self) -> Language {
        self.texts.language()
    }

    /// The frame that `draw` paints.
    pub fn frame(&mut self, draw: impl FnOnce(&mut Painter)) -> &Canvas {
        draw(&mut self.surface.painter(Context::new(&self.texts, &self.keys)));
        &self.surface.canvas
    }
}
