//! What the page needs for a game on a small screen: the part of the frame to
//! show, and the touch controls.

use laberinto_arcade::SCREEN;
use wasm_bindgen::prelude::*;

use super::Host;
use crate::framing::{self, Crop, Fit, Room};
use crate::picture;

#[wasm_bindgen]
impl Host {
    /// Draws the current frame into the `bytes` of an `ImageData`. Returns
    /// the part of it to show in a room of `width` by `height` of the device's
    /// pixels, with `density` of them to a CSS pixel.
    pub fn draw_and_crop(
        &mut self,
        bytes: &mut [u8],
        width: f64,
        height: f64,
        density: f64,
    ) -> Crop {
        self.app.set_picture_size(
            (width / density) as i32,
            (height / density) as i32,
        );
        picture::copy(self.app.draw(), bytes);
        let Some(field) = self.app.playfield() else {
            self.framing.reset();
            let is_small_screen = self.app.document().is_some();
            return Crop::new(SCREEN, Fit::new(width, height, is_small_screen));
        };
        let room = Room { size: (width, height), density };
        let crop = self.framing.crop(field, self.app.board_view(), room);
        framing::draw_warnings(field, &crop, bytes);
        crop
    }

    /// The names of the touch controls to show, with spaces between them.
    pub fn touch_controls(&self) -> String {
        self.app.touch_controls().join(" ")
    }

    /// Handles a finger going down on, or coming off, the button for the action
    /// with this `name`.
    pub fn touch_button(&mut self, name: &str, is_down: bool) {
        self.app.touch_button(name, is_down);
    }

    /// Handles a thumb at (`x`, `y`) from the middle of the cross, measured in
    /// its radii. Returns the name of the arm to light.
    pub fn touch_cross(&mut self, x: f32, y: f32) -> Option<String> {
        self.app.touch_cross(x, y).map(String::from)
    }

    /// Handles a finger that lands on, or moves to, a point of the page.
    pub fn swipe_to(&mut self, x: f32, y: f32) {
        self.app.swipe_to(x, y);
    }

    /// Handles that finger being lifted.
    pub fn end_swipe(&mut self) {
        self.app.end_swipe();
    }
}
