//! Passes the page's keys, pads and pointers on to the arcade.

use laberinto_arcade::PadEvent;
use wasm_bindgen::prelude::*;

use super::Host;
use crate::keyboard::{Recipient, Stroke};
use crate::pads::Reading;

#[wasm_bindgen]
impl Host {
    /// Handles a key press. Returns who acts on it.
    pub fn press(&mut self, stroke: Stroke) -> Recipient {
        self.keyboard.press(stroke, &mut self.app)
    }

    /// Handles the release of the key with this `code`.
    pub fn release(&mut self, code: &str) {
        self.keyboard.release(code, &mut self.app);
    }

    /// Whether a name is being asked for.
    pub fn takes_text(&self) -> bool {
        self.app.takes_text()
    }

    /// Handles typed `text`, including accents.
    pub fn type_text(&mut self, text: &str) {
        self.app.type_text(text);
    }

    /// Handles the pad numbered `pad` being plugged in or unplugged.
    pub fn plug(&mut self, pad: usize, is_plugged: bool) {
        self.pads.forget(pad);
        let event =
            if is_plugged { PadEvent::Plugged } else { PadEvent::Unplugged };
        self.app.pad(pad, event);
    }

    /// Updates a pad from the buttons that are `down`, as indices on a standard
    /// pad, from the tilt of its stick, and from its `hat` if it may have one.
    /// Other windows get its presses too, so they count only while this one has
    /// the focus.
    pub fn read_pad(
        &mut self,
        pad: usize,
        down: Vec<u8>,
        across: f32,
        downwards: f32,
        hat: Option<f32>,
    ) {
        let reading = Reading { down, across, downwards, hat };
        let events = self.pads.read(pad, reading);
        for event in events.into_iter().filter(|_| self.has_focus) {
            self.app.pad(pad, event);
        }
    }

    /// Makes prompts show the buttons of `pad`, before any has been pressed.
    pub fn prefer_pad(&mut self, pad: usize) {
        self.app.prefer_pad(pad);
    }

    /// Handles the mouse's button or a finger going down on a pixel.
    pub fn press_pointer(&mut self, x: i32, y: i32) {
        self.app.press_pointer(x, y);
    }

    /// Handles a move of the mouse or a finger to a pixel.
    pub fn move_pointer(&mut self, x: i32, y: i32) {
        self.app.move_pointer(x, y);
    }

    /// Forgets a pointer that the browser has taken over, as for scrolling.
    pub fn cancel_pointer(&mut self) {
        self.app.cancel_pointer();
    }

    /// Handles the mouse's button or the finger coming up.
    pub fn release_pointer(&mut self) {
        self.app.release_pointer();
    }
}
