//! The input events that a host passes on, and the shortcuts that work on every
//! screen.

use laberinto_views::keys::{Action, Key};

use super::App;
use super::stray::Origin;
use crate::cabinet::Cabinet;
use crate::input::{Control, PadEvent, Press};
use crate::screens::Flow;

impl App {
    /// Handles a key press. Further presses are ignored until the key is
    /// released: where a held key repeats, [`App::tick`] repeats it.
    pub fn press(&mut self, key: Key) {
        self.press_control(Control::of_key(key));
    }

    /// Handles a key release.
    pub fn release(&mut self, key: Key) {
        self.invalidate_frame();
        self.cabinet.controls.release(Control::of_key(key));
    }

    /// Handles typed `text`, including accents. Only name entry uses it.
    pub fn type_text(&mut self, text: &str) {
        for letter in text.chars() {
            // The key that opened the screen types its letter too.
            let key = Control::of_key(Key::Character(letter));
            if !self.stack.stray.is_stray(Origin::Control(key)) {
                self.dispatch(|screen, cabinet| {
                    screen.type_letter(letter, cabinet);
                    Flow::Stay
                });
            }
        }
    }

    /// Handles an `event` from the pad that the host numbers `pad`.
    pub fn pad(&mut self, pad: usize, event: PadEvent) {
        self.invalidate_frame();
        let Cabinet { controls, notices, texts, .. } = &mut self.cabinet;
        let pushed = match event {
            PadEvent::Pressed(button) => Some(Control::Button(pad, button)),
            PadEvent::Stick(across, down) => {
                controls.move_stick(pad, |stick| *stick = (across, down))
            }
            PadEvent::StickAcross(lean) => {
                controls.move_stick(pad, |stick| stick.0 = lean)
            }
            PadEvent::StickDown(lean) => {
                controls.move_stick(pad, |stick| stick.1 = lean)
            }
            PadEvent::Released(button) => {
                return controls.release(Control::Button(pad, button));
            }
            PadEvent::Plugged => {
                return notices.post_about_pad(texts.get("pad.plugged"));
            }
            PadEvent::Unplugged => {
                controls.unplug(pad);
                notices.post_about_pad(texts.get("pad.unplugged"));
                // The other players' bombs must not resume the game.
                if self.is_playing() {
                    self.stack.stray.ignore_all();
                }
                return self
                    .dispatch(|screen, cabinet| screen.interrupt(cabinet));
            }
        };
        if let Some(control) = pushed {
            self.press_control(control);
        }
    }

    /// Handles the loss of the keyboard focus, which pauses a game.
    pub fn lose_focus(&mut self) {
        self.has_focus = false;
        self.cabinet.controls.release_all();
        self.dispatch(|screen, cabinet| screen.interrupt(cabinet));
    }

    /// Handles the return of the keyboard focus.
    pub fn gain_focus(&mut self) {
        self.has_focus = true;
    }

    /// Handles a press of a real `control`, unless it is a stray one.
    pub(super) fn press_control(&mut self, control: Control) {
        let is_meant = self.cabinet.controls.is_held(control)
            || self.stack.stray.admit(Origin::Control(control))
            || self.is_playing();
        if is_meant {
            self.send_press(control);
        }
    }

    /// Records that `control` is down, and delivers its press.
    fn send_press(&mut self, control: Control) {
        self.invalidate_frame();
        let layout = self.stack.layout(&self.cabinet);
        if let Some(press) = self.cabinet.controls.press(control, &layout) {
            self.deliver(press);
        }
    }

    /// Sends `press` to the top screen, unless it is a global shortcut.
    pub(super) fn deliver(&mut self, press: Press) {
        self.invalidate_frame();
        let layout = self.stack.layout(&self.cabinet);
        let Some(top) = self.stack.top() else { return };
        let press = match self.stack.shared_command(press.control, &layout) {
            _ if top.is_game() => press,
            Some(command) => press.as_command(command),
            None => press.in_menu(),
        };
        match press.action.filter(|_| !top.claims(press.control, &layout)) {
            Some(Action::Mute) => self.cabinet.toggle_mute(),
            Some(Action::Fullscreen) => self.cabinet.toggle_fullscreen(),
            Some(Action::Debug) => self.cabinet.debug = !self.cabinet.debug,
            _ => self.dispatch(|screen, cabinet| {
                if screen.repeats(press) {
                    cabinet.controls.gestures.start_repeat(press);
                }
                screen.press(press, cabinet)
            }),
        }
    }

    /// Sends a held control to the top screen again, if a repeat is due and the
    /// screen still wants it.
    pub(super) fn repeat_held_control(&mut self) {
        if let Some(press) = self.cabinet.controls.next_repeat()
            && self.stack.top().is_some_and(|top| top.repeats(press))
        {
            self.dispatch(|screen, cabinet| screen.press(press, cabinet));
        }
    }

    /// Presses `control` and releases it.
    pub(super) fn tap(&mut self, control: Control) {
        self.send_press(control);
        self.cabinet.controls.release(control);
    }
}
