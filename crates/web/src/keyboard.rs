//! Translates the browser's key events into the arcade's keys, and decides
//! whether the browser or the arcade gets each one.

use std::collections::BTreeMap;

use laberinto_arcade::{App, Key};
use wasm_bindgen::prelude::*;

/// The function keys that are always the browser's: reload and the developer
/// tools.
const RESERVED: [Key; 2] = [Key::Function(5), Key::Function(12)];
/// The keys that press a button of the page, or lead from it to the next.
const BUTTON_KEYS: [Key; 4] = [Key::Enter, Key::Space, Key::Tab, Key::Shift];

/// Who acts on a key press.
#[wasm_bindgen]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Recipient {
    /// The browser does what it usually does.
    Browser,
    /// The browser types the key into the field for a name, since only it can
    /// compose an accent with its letter.
    Field,
    /// The arcade has taken the key, and the browser must do nothing.
    Arcade,
}

/// A key press.
#[wasm_bindgen]
#[derive(Default)]
pub struct Stroke {
    /// Where the key is: the event's `code`.
    code: String,
    /// What is printed on it: the event's `key`.
    printed: String,
    /// Whether the key was already down.
    pub repeat: bool,
    /// Whether Shift is down.
    pub shift: bool,
    /// Whether Ctrl is down.
    pub control: bool,
    /// Whether Alt is down.
    pub alt: bool,
    /// Whether Cmd or the Windows key is down.
    pub meta: bool,
    /// Whether a button or a slider of the page has the focus.
    pub on_button: bool,
}

#[wasm_bindgen]
impl Stroke {
    /// A press of one key, with no modifiers.
    #[wasm_bindgen(constructor)]
    pub fn new(code: String, printed: String) -> Self {
        Self { code, printed, ..Self::default() }
    }
}

impl Stroke {
    /// Identifies a digit by its position, since some layouts need Shift or Num
    /// Lock to type one, and any other key by what is printed on it.
    fn key(&self) -> Option<Key> {
        let digit = ["Digit", "Numpad"]
            .iter()
            .find_map(|row| self.code.strip_prefix(row)?.parse().ok());
        Some(match (digit, &*self.printed) {
            (Some(digit), _) => Key::Character(digit),
            // WebKitGTK has no name for Tab while Shift is down.
            _ if self.code == "Tab" => Key::Tab,
            (_, "ArrowUp") => Key::Up,
            (_, "ArrowDown") => Key::Down,
            (_, "ArrowLeft") => Key::Left,
            (_, "ArrowRight") => Key::Right,
            (_, "Enter") => Key::Enter,
            (_, "Escape") => Key::Escape,
            (_, " ") => Key::Space,
            (_, "Backspace") => Key::Backspace,
            (_, "Tab") => Key::Tab,
            (_, "Shift") => Key::Shift,
            (_, "Control") => Key::Control,
            (_, name) => match name.parse() {
                Ok(letter) => Key::Character(letter),
                Err(_) => Key::Function(name.strip_prefix('F')?.parse().ok()?),
            },
        })
    }

    /// Whether the press is one of the browser's shortcuts. Ctrl does not start
    /// one if the player has bound it. Nor do Ctrl and Alt with a key that
    /// steers, since a hand on a shared keyboard easily brushes them.
    fn is_shortcut(&self, app: &App) -> bool {
        let key = self.key();
        let has_control = self.control && !app.uses(Key::Control);
        let is_modifier = key == Some(Key::Control) || self.printed == "Alt";
        let steers = key.is_some_and(|key| app.steers_with(key));
        self.meta
            || key.is_some_and(|key| RESERVED.contains(&key))
            || (self.alt || has_control) && !is_modifier && !steers
    }

    /// Who acts on the press. A game takes every key but the shortcuts. On any
    /// other screen Shift+Tab moves the focus, so the page is never a trap.
    fn recipient(&self, app: &App) -> Recipient {
        if self.is_shortcut(app) {
            return Recipient::Browser;
        }
        if app.is_playing() {
            return Recipient::Arcade;
        }
        match self.key() {
            Some(key) if self.on_button && BUTTON_KEYS.contains(&key) => {
                Recipient::Browser
            }
            Some(Key::Tab) if app.is_stray(Key::Tab) => Recipient::Arcade,
            Some(Key::Tab) if self.shift => Recipient::Browser,
            Some(key @ (Key::Tab | Key::Function(_))) if !app.uses(key) => {
                Recipient::Browser
            }
            Some(Key::Character(_) | Key::Space) | None if app.takes_text() => {
                Recipient::Field
            }
            Some(_) => Recipient::Arcade,
            None => Recipient::Browser,
        }
    }
}

/// The keys that are down.
#[derive(Default)]
pub(crate) struct Keyboard {
    /// The key that each `code` meant when it was pressed. Shift may change its
    /// meaning before it comes up, and the original must still be released.
    down: BTreeMap<String, Key>,
}

impl Keyboard {
    /// Passes `stroke` to `app`, unless it is meant for the browser. Returns
    /// who acts on it.
    pub(crate) fn press(&mut self, stroke: Stroke, app: &mut App) -> Recipient {
        if stroke.meta {
            // While Cmd is down, macOS reports no key releases.
            let down = std::mem::take(&mut self.down);
            down.into_values().for_each(|key| app.release(key));
        }
        let key = stroke.key();
        if key == Some(Key::Enter) && stroke.alt {
            if !stroke.repeat {
                app.toggle_fullscreen();
            }
            return Recipient::Arcade;
        }
        // AltGr comes as Ctrl and Alt.
        if let Some(Key::Character(letter)) = key
            && (stroke.control || stroke.meta)
            && !stroke.alt
            && app.shortcut(letter, stroke.shift)
        {
            return Recipient::Arcade;
        }
        // A held key stays the arcade's, even if the screen has changed since.
        if stroke.repeat && self.down.contains_key(&stroke.code) {
            return Recipient::Arcade;
        }
        let recipient = stroke.recipient(app);
        if recipient == Recipient::Browser {
            return recipient;
        }
        if stroke.repeat {
            return Recipient::Arcade;
        }
        if let Some(key) = key {
            self.release(&stroke.code, app);
            self.down.insert(stroke.code, key);
            app.press(key);
        }
        recipient
    }

    /// Handles the release of the key with this `code`.
    pub(crate) fn release(&mut self, code: &str, app: &mut App) {
        if let Some(key) = self.down.remove(code) {
            app.release(key);
        }
    }
}

#[cfg(test)]
mod tests;
