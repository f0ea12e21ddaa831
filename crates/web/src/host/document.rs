//! What the page needs to show screens as HTML, and to work them.

use laberinto_views::paint::Content;
use wasm_bindgen::prelude::*;

use super::Host;
use crate::picture::Picture;

#[wasm_bindgen]
impl Host {
    /// Sets whether the page shows documents, and not only the canvas.
    pub fn set_described(&mut self, is_described: bool) {
        self.app.set_described(is_described);
    }

    /// The document of the last frame drawn as JSON, if it has changed since
    /// the last call.
    pub fn document(&mut self) -> Option<String> {
        self.shown.update(&self.app)
    }

    /// The pixels of the picture with this `id` in that document.
    pub fn picture(&self, id: usize) -> Option<Picture> {
        self.shown.picture(id).map(Picture::of)
    }

    /// Handles a press of the button with this `id`. (`x`, `y`) is the
    /// pointer's place on the page.
    pub fn choose(&mut self, id: usize, x: i32, y: i32) {
        if let Some(tap) = self.shown.press(id) {
            self.app.choose(tap, x, y);
        }
    }

    /// Handles a move of the slider with this `id` to `value`.
    pub fn set_slider(&mut self, id: usize, value: i32) {
        if let Some(&Content::Slider { choice, max, .. }) =
            self.shown.content(id)
        {
            self.app.set_slider(choice, value, max as i32);
            self.shown.is_edited = true;
        }
    }

    /// Handles a change of the `text` in the document's field.
    pub fn set_text(&mut self, text: &str) {
        self.app.set_text(text);
        self.shown.is_edited = true;
    }

    /// Handles Enter in the document's field.
    pub fn submit_text(&mut self) {
        self.app.submit_text();
    }

    /// Handles a finger that has moved across the document, and been lifted.
    pub fn swipe(&mut self, right: i32, down: i32) {
        self.app.swipe(right, down);
    }

    /// Handles a finger that goes down at (`x`, `y`) on the page.
    pub fn record_finger(&mut self, x: i32, y: i32) {
        self.app.hover();
        if self.app.is_playing() {
            self.app.record_finger(x, y);
        }
    }
}
