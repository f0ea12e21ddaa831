//! Translates the browser's key events into the arcade's keys, and decides
//! whether the browser or the arcade gets each one.

use std::collections::BTreeMap;

use laberinto_arcade::{App, Key};
use wasm_bindgen::prelude::*;

/// The function keys that are always the browser's: reload and the developer
/// tools.
const RESERVED: [Key; 2] = [Key::Function(5), Key::Function(12)];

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
}

#[wasm_bindgen]
impl Stroke {
    /// A press of one key, with no modifiers.
    #[wasm_bindgen(constructor)]
    pub fn new(place: String, printed: String) -> Self {
        Self { code: place, printed, ..Self::default() }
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

    /// Whether the press is meant for the browser. Ctrl does not start a
    /// shortcut if the player has bound it, and Shift+Tab always moves the
    /// focus.
    fn is_for_browser(&self, key: Key, app: &App) -> bool {
        let is_chord = self.meta
            || self.alt
            || self.control && key != Key::Control && !app.uses(Key::Control);
        is_chord
            || match key {
                Key::Tab => self.shift || !app.uses(key),
                Key::Function(_) => RESERVED.contains(&key) || !app.uses(key),
                _ => false,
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
    /// whether the browser's default action must be prevented.
    pub(crate) fn press(&mut self, stroke: Stroke, app: &mut App) -> bool {
        if stroke.meta {
            // While Cmd is down, macOS reports no key releases.
            let down = std::mem::take(&mut self.down);
            down.into_values().for_each(|key| app.release(key));
        }
        let Some(key) = stroke.key() else { return false };
        if key == Key::Enter && stroke.alt {
            if !stroke.repeat {
                app.toggle_fullscreen();
            }
            return true;
        }
        if stroke.is_for_browser(key, app) {
            return false;
        }
        if stroke.repeat {
            return true;
        }
        // The browser types a name into a field, since only it can compose an
        // accent with its letter.
        let is_typed =
            app.takes_text() && matches!(key, Key::Character(_) | Key::Space);
        self.release(&stroke.code, app);
        self.down.insert(stroke.code, key);
        app.press(key);
        !is_typed
    }

    /// Handles the release of the key with this `code`.
    pub(crate) fn release(&mut self, code: &str, app: &mut App) {
        if let Some(key) = self.down.remove(code) {
            app.release(key);
        }
    }
}

#[cfg(test)]
mod tests {
    use laberinto_arcade::Launch;

    use super::*;
    use crate::link;

    fn stroke(place: &str, printed: &str) -> Stroke {
        Stroke::new(place.into(), printed.into())
    }

    /// Whether the menu keeps `stroke` from the browser.
    fn is_taken(stroke: Stroke) -> bool {
        Keyboard::default().press(stroke, &mut App::new(Launch::default()))
    }

    #[test]
    fn letters_follow_the_print_and_digits_the_place() {
        for (place, printed, key) in [
            ("KeyA", "q", Some(Key::Character('q'))),
            ("KeyF", "F", Some(Key::Character('F'))),
            ("Digit2", "é", Some(Key::Character('2'))),
            ("Numpad1", "End", Some(Key::Character('1'))),
            ("NumpadEnter", "Enter", Some(Key::Enter)),
            ("F3", "F3", Some(Key::Function(3))),
            ("Quote", "Dead", None),
        ] {
            assert_eq!(stroke(place, printed).key(), key);
        }
    }

    #[test]
    fn keys_that_would_scroll_are_taken_even_as_they_repeat() {
        assert!(is_taken(stroke("Space", " ")));
        assert!(is_taken(Stroke { repeat: true, ..stroke("", "ArrowDown") }));
    }

    #[test]
    fn chords_and_the_browsers_own_keys_are_left_to_it() {
        assert!(!is_taken(Stroke { control: true, ..stroke("KeyR", "r") }));
        assert!(!is_taken(Stroke { meta: true, ..stroke("KeyL", "l") }));
        assert!(!is_taken(Stroke { alt: true, ..stroke("", "ArrowLeft") }));
        for name in ["F5", "F6", "F12", "Tab"] {
            assert!(!is_taken(stroke(name, name)), "{name}");
        }
        assert!(is_taken(stroke("F3", "F3")));
    }

    #[test]
    fn the_lobby_takes_tab_but_not_with_shift() {
        let parameter = |name: &str| match name {
            "game" => Some("bomberman".to_owned()),
            "mode" => Some("battle".to_owned()),
            _ => None,
        };
        let mut app = link::follow(parameter, Launch::default());
        let mut press = |stroke| Keyboard::default().press(stroke, &mut app);
        press(stroke("Enter", "Enter"));
        assert!(press(stroke("Tab", "Tab")));
        assert!(!press(Stroke { shift: true, ..stroke("Tab", "Tab") }));
    }
}
