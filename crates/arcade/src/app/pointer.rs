//! The mouse and the finger: clicks on what the last frame shows, drags of its
//! sliders, and swipes that turn its pages.
//!
//! A click acts when it is released, and only if it is still on what it was
//! pressed on. So a player who has missed can slide away.

use laberinto_rules::board::Direction;
use laberinto_views::keys::{Command, Tap};

use super::App;
use super::stray::Origin;
use crate::input::{Control, MouseButton, PointerEvent, PointerPress, Press};
use crate::screens::Flow;

/// How many pixels a pointer must move sideways to turn a page.
const SWIPE_DISTANCE: u32 = 32;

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
        self.cancel_pointer();
        if !self.stack.stray.admit(Origin::Pointer(x, y)) {
            return;
        }
        let gestures = &mut self.cabinet.controls.gestures;
        match self.surface.notes.tap_at(x, y) {
            Some(Tap::Slider(track)) => {
                gestures.start_drag(track);
                self.move_pointer(x, y);
                self.follow_drag();
            }
            Some(Tap::Board) => self.press_mouse(MouseButton::Left, x, y),
            tap => {
                gestures.pointer =
                    Some(PointerPress { tap, from: (x, y), to: (x, y) })
            }
        }
    }

    /// Handles a move of the mouse or a finger to the pixel (`x`, `y`), which
    /// may be outside the frame. A mouse can report many moves in a tick, and
    /// seeking in a replay is expensive, so a slider follows only at the next
    /// tick.
    #[doc(hidden)]
    pub fn move_pointer(&mut self, x: i32, y: i32) {
        let gestures = &mut self.cabinet.controls.gestures;
        gestures.drag_to(x);
        if let Some(pointer) = &mut gestures.pointer {
            pointer.to = (x, y);
        }
        self.hover();
        self.point(PointerEvent::Move((x, y)));
    }

    /// Tells the top screen that somebody is there, though nothing is pressed.
    #[doc(hidden)]
    pub fn hover(&mut self) {
        // This asks for no redraw, so that a still menu stays cheap.
        self.stack.dispatch(&mut self.cabinet, |screen, _| {
            screen.hover();
            Flow::Stay
        });
    }

    /// Handles the mouse's button or a finger coming up, which ends a click, a
    /// swipe or a drag.
    #[doc(hidden)]
    pub fn release_pointer(&mut self) {
        self.leave_board(PointerEvent::Up);
        let pointer = self.cabinet.controls.gestures.pointer;
        self.cancel_pointer();
        let Some(PointerPress { tap, from, to }) = pointer else { return };
        let moved = (to.0.saturating_sub(from.0), to.1.saturating_sub(from.1));
        let notes = &self.surface.notes;
        // Half of a page is one target, which a finger cannot slide off.
        let has_slid = notes.tap_at(to.0, to.1) != tap
            || notes.has_pages && moved.1.unsigned_abs() >= SWIPE_DISTANCE;
        if !self.swipe(moved.0, moved.1) && (from == to || !has_slid) {
            self.act_on(tap);
        }
    }

    /// Forgets a pointer that is down, with no click.
    #[doc(hidden)]
    pub fn cancel_pointer(&mut self) {
        self.leave_board(PointerEvent::Cancel);
        self.follow_drag();
        self.cabinet.controls.gestures.stop_drag();
        self.cabinet.controls.gestures.pointer = None;
    }

    /// Handles a pointer that was lifted this many pixels to the `right` of
    /// where it went down, and this many `down`. Returns whether that turned a
    /// page. The page moves with the finger, so a swipe to the left shows the
    /// next one.
    #[doc(hidden)]
    pub fn swipe(&mut self, right: i32, down: i32) -> bool {
        let turns = self.surface.notes.has_pages
            && right.unsigned_abs() >= SWIPE_DISTANCE.max(down.unsigned_abs());
        if turns {
            let way =
                if right < 0 { Direction::Right } else { Direction::Left };
            self.act_on(Some(Tap::Command(Command::Go(way))));
        }
        turns
    }

    /// Does what `tap` stands for. `None` is a tap on nothing in particular.
    pub(super) fn act_on(&mut self, tap: Option<Tap>) {
        match tap {
            Some(Tap::Key(key)) => self.tap(Control::Key(key)),
            Some(Tap::Button(pad, button)) => {
                self.tap(Control::Button(pad, button));
            }
            Some(Tap::Choice(index, command)) => {
                self.deliver(Press::pointing(Some(index), None));
                if command.is_some() {
                    self.deliver(Press::pointing(None, command));
                }
            }
            Some(Tap::Command(command)) => {
                self.deliver(Press::pointing(None, Some(command)));
            }
            Some(Tap::Action(action)) => {
                let action = Some(action);
                self.deliver(Press { action, ..Press::pointing(None, None) });
            }
            Some(Tap::DismissNotice(index)) => {
                self.cabinet.notices.dismiss(index);
                self.invalidate_frame();
            }
            Some(Tap::Slider(_) | Tap::Board) | None => {
                self.deliver(Press::pointing(None, None))
            }
        }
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
}
