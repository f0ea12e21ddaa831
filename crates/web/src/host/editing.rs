//! What the page needs for the level editor: the other buttons of the mouse,
//! its wheel, and pinches.

use laberinto_arcade::{MouseButton, WHEEL_STEP};
use wasm_bindgen::prelude::*;

use super::Host;

#[wasm_bindgen]
impl Host {
    /// Whether the editor's board is on screen, with no menu over it.
    pub fn is_editing(&self) -> bool {
        self.app.is_editing()
    }

    /// Handles the right button going down on a pixel, or else the middle one.
    pub fn press_mouse(&mut self, is_right: bool, x: i32, y: i32) {
        let button =
            if is_right { MouseButton::Right } else { MouseButton::Middle };
        self.app.press_mouse(button, x, y);
    }

    /// Handles a wheel or two fingers that move the picture by some pixels.
    pub fn scroll(&mut self, right: i32, down: i32) {
        self.app.scroll(right, down);
    }

    /// Zooms in by this number of `steps`, which may be negative or a fraction.
    pub fn zoom(&mut self, steps: f64) {
        self.app.zoom((steps * f64::from(WHEEL_STEP)).round() as i32);
    }
}
