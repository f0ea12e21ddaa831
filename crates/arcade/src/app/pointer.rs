//! The mouse and the finger: clicks on what the last frame shows, and drags of
//! its sliders.

use laberinto_views::keys::Tap;

use super::App;
use super::stray::Origin;
use crate::input::{Control, Press};
use crate::screens::Flow;

impl App {
    /// Handles a mouse click on the pixel (`x`, `y`) of the last frame drawn.
    pub fn click(&mut self, x: i32, y: i32) {
        self.press_pointer(x, y);
        self.release_pointer();
    }

    /// Handles a touch on the pixel (`x`, `y`). `pad` is the number of the
    /// on-screen pad that the host draws.
    pub fn touch(&mut self, pad: usize, x: i32, y: i32) {
        self.prefer_pad(pad);
        self.click(x, y);
    }

    /// Handles the mouse's button or a finger going down on the pixel (`x`,
    /// `y`). On a slider, this begins a drag.
    #[doc(hidden)]
    pub fn press_pointer(&mut self, x: i32, y: i32) {
        self.release_pointer();
        if !self.stack.stray.admit(Origin::Pointer(x, y)) {
            return;
        }
        match self.surface.notes.tap_at(x, y) {
            Some(Tap::Key(key)) => self.tap(Control::Key(key)),
            Some(Tap::Button(pad, button)) => {
                self.tap(Control::Button(pad, button));
            }
            Some(Tap::Choice(index, command)) => {
                self.point(Press::pointing(Some(index), None));
                if command.is_some() {
                    self.point(Press::pointing(None, command));
                }
            }
            Some(Tap::Command(command)) => {
                self.point(Press::pointing(None, Some(command)));
            }
            Some(Tap::Slider(track)) => {
                self.cabinet.controls.gestures.start_drag(track);
                self.move_pointer(x);
                self.follow_drag();
            }
            None => self.point(Press::pointing(None, None)),
        }
    }

    /// Handles a move of the mouse or a finger to the column `x`, which may be
    /// outside the frame. A mouse can report many moves in a tick, and seeking
    /// in a replay is expensive, so a slider follows only at the next tick.
    #[doc(hidden)]
    pub fn move_pointer(&mut self, x: i32) {
        self.cabinet.controls.gestures.drag_to(x);
        // This asks for no redraw, so that a still menu stays cheap.
        self.stack.dispatch(&mut self.cabinet, |screen, _| {
            screen.hover();
            Flow::Stay
        });
    }

    /// Handles the mouse's button or a finger coming up, which ends a drag.
    #[doc(hidden)]
    pub fn release_pointer(&mut self) {
        self.follow_drag();
        self.cabinet.controls.gestures.stop_drag();
    }

    /// Moves the held slider to the pointer, if the pointer has moved.
    pub(super) fn follow_drag(&mut self) {
        if let Some((track, x)) = self.cabinet.controls.gestures.take_drag() {
            self.dispatch(|screen, cabinet| {
                screen.slide(track, x, cabinet);
                Flow::Stay
            });
        }
    }

    /// Sends a `press` of the pointer to the top screen.
    fn point(&mut self, press: Press) {
        self.dispatch(|screen, cabinet| screen.press(press, cabinet));
    }
}
