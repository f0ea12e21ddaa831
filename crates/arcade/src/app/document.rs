//! Methods for a host that shows each frame's document, as the web page does on
//! a small screen, and not only its canvas.

use laberinto_views::keys::{Command, Key, Tap, Track};
use laberinto_views::paint::{Document, Playfield};

use super::App;
use super::stray::Origin;
use crate::input::Control;
use crate::saved::BoardView;
use crate::screens::Flow;

#[doc(hidden)]
impl App {
    /// Sets whether frames are described as well as drawn.
    pub fn set_described(&mut self, is_described: bool) {
        self.surface.notes.document = is_described.then(Document::default);
        self.cabinet.is_described = is_described;
        self.invalidate_frame();
    }

    /// The description of the last frame drawn, if frames are described.
    pub fn document(&self) -> Option<&Document> {
        self.surface.notes.document.as_ref()
    }

    /// The name of the text that is the top screen's caption, such as `paused`.
    /// The menu and the start pages have none.
    pub fn screen_name(&self) -> Option<&'static str> {
        self.stack.top()?.caption()
    }

    /// Where the board is on the last frame drawn, if that was described.
    pub fn playfield(&self) -> Option<&Playfield> {
        self.surface.notes.playfield.as_ref()
    }

    /// How much of the playfield the player wants to see.
    pub fn board_view(&self) -> BoardView {
        self.cabinet.options().view
    }

    /// Handles a tap on the document's button that does `tap`. (`x`, `y`) is
    /// where the finger was, in the host's own pixels.
    pub fn choose(&mut self, tap: Tap, x: i32, y: i32) {
        self.invalidate_frame();
        let (finger, screen) = (Origin::Finger(x, y), self.caption());
        if self.stack.stray.admit(finger) || self.is_playing() {
            self.act_on(Some(tap));
        }
        if self.caption() != screen {
            self.stack.stray.ignore_double_tap(finger);
        }
    }

    /// Records that a finger is on the host's own controls at (`x`, `y`). If
    /// the game ends and a button appears there, its next taps are ignored.
    pub fn record_finger(&mut self, x: i32, y: i32) {
        self.stack.stray.admit(Origin::Finger(x, y));
    }

    /// Moves the slider of the `choice` with this number to `value` out of
    /// `max`.
    pub fn set_slider(&mut self, choice: usize, value: i32, max: i32) {
        self.dispatch(|screen, cabinet| {
            screen.slide(Track { choice, left: 0, right: max }, value, cabinet);
            Flow::Stay
        });
    }

    /// Replaces all that has been typed in the document's field with `text`.
    pub fn set_text(&mut self, text: &str) {
        self.dispatch(|screen, cabinet| {
            screen.set_text(text, cabinet);
            Flow::Stay
        });
    }

    /// Handles Enter in the document's field. A phone's own keyboard has that
    /// key too, so this does not make the hints show a keyboard.
    pub fn submit_text(&mut self) {
        if self.stack.stray.admit(Origin::Control(Control::Key(Key::Enter))) {
            self.act_on(Some(Tap::Command(Command::Confirm)));
        }
    }
}
