//! The input that the level editor needs besides clicks and keys: the other
//! buttons of the mouse, its wheel, a pinch, and shortcuts such as Ctrl+Z.

use laberinto_rules::board::Direction;
use laberinto_views::keys::{Command, Tap};

use super::App;
use crate::catalogue::Choice;
use crate::input::{MouseButton, PointerEvent, Press, Shortcut};
use crate::screens::{Flow, Screen, editor};

#[doc(hidden)]
impl App {
    /// Opens the editor over the present screen, on the file or the level of
    /// `choice`. With neither, it offers the ways to begin a new level, unless
    /// `is_copy` asks for a copy of the built-in level at the choice's stage.
    pub fn edit(&mut self, choice: &Choice, is_copy: bool) {
        let is_new = !is_copy && !choice.has_own_level();
        let open = if is_new { editor::open_new } else { editor::open };
        self.dispatch(|_, cabinet| open(choice, cabinet));
    }

    /// Whether the top screen is the editor's board.
    pub fn is_editing(&self) -> bool {
        self.stack.top().is_some_and(Screen::is_editor)
    }

    /// Sets how much space a host that shows documents has for the picture, in
    /// its own pixels. The editor gives its board that shape.
    pub fn set_picture_size(&mut self, width: i32, height: i32) {
        self.cabinet.picture_size = (width, height);
    }

    /// Handles any `button` of the mouse going down on the pixel (`x`, `y`), if
    /// that is on the editor's board.
    pub fn press_mouse(&mut self, button: MouseButton, x: i32, y: i32) {
        let gestures = &mut self.cabinet.controls.gestures;
        if self.surface.notes.tap_at(x, y) == Some(Tap::Board)
            && gestures.pointer.is_none()
            && !gestures.is_on_board
        {
            gestures.is_on_board = true;
            self.point(PointerEvent::Down(button, (x, y)));
        }
    }

    /// Handles a button other than the left one coming up.
    pub fn release_mouse(&mut self) {
        self.leave_board(PointerEvent::Up);
    }

    /// Handles a wheel or two fingers that move the picture by these numbers of
    /// pixels. In a menu, that moves the cursor.
    pub fn scroll(&mut self, right: i32, down: i32) {
        if self.is_editing() {
            return self.point(PointerEvent::Scroll(right, down));
        }
        let gestures = &mut self.cabinet.controls.gestures;
        let Some(is_up) = gestures.wheel_step(down) else { return };
        let way = if is_up { Direction::Up } else { Direction::Down };
        let press = Press::pointing(None, Some(Command::Go(way)));
        // Like a held key, a wheel stops at the end of a list.
        let press = Press { is_repeat: true, ..press };
        if self.stack.top().is_some_and(|top| top.repeats(press)) {
            self.deliver(press);
        }
    }

    /// Handles a wheel or a pinch that zooms in by `distance`, or out if that
    /// is negative. [`WHEEL_STEP`](crate::WHEEL_STEP) makes one step.
    pub fn zoom(&mut self, distance: i32) {
        let gestures = &mut self.cabinet.controls.gestures;
        if let Some(is_closer) = gestures.wheel_step(distance) {
            self.point(PointerEvent::Zoom(is_closer));
        }
    }

    /// Handles `letter` pressed with Ctrl or Cmd. Returns whether that is a
    /// shortcut of the top screen. If not, it is an ordinary press.
    pub fn shortcut(&mut self, letter: char, has_shift: bool) -> bool {
        let shortcut = Shortcut::of(letter, has_shift);
        let Some(shortcut) = shortcut.filter(|_| self.is_editing()) else {
            return false;
        };
        self.dispatch(|screen, cabinet| screen.shortcut(shortcut, cabinet));
        true
    }
}

impl App {
    /// Passes `event` to the top screen, and redraws if that has a use for it.
    pub(super) fn point(&mut self, event: PointerEvent) {
        let mut has_changed = false;
        self.stack.dispatch(&mut self.cabinet, |screen, cabinet| {
            has_changed = screen.point(event, cabinet);
            Flow::Stay
        });
        if has_changed {
            self.invalidate_frame();
        }
    }

    /// Ends a press on the editor's board with `event`, if there is one.
    pub(super) fn leave_board(&mut self, event: PointerEvent) {
        let gestures = &mut self.cabinet.controls.gestures;
        if gestures.is_on_board {
            gestures.is_on_board = false;
            self.point(event);
        }
    }
}
