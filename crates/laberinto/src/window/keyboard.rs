//! Translates the window system's key events into the arcade's keys.

use std::collections::HashMap;

use laberinto_arcade::{App, Key};
use winit::event::KeyEvent;
use winit::keyboard::{self, KeyCode, ModifiersState, NamedKey, PhysicalKey};

/// The keys from F1 to F12.
const FUNCTION_KEYS: [NamedKey; 12] = {
    use NamedKey::*;
    [F1, F2, F3, F4, F5, F6, F7, F8, F9, F10, F11, F12]
};

/// The keys that are down.
#[derive(Default)]
pub(super) struct Keyboard {
    /// Shift, Alt and the like.
    pub(super) modifiers: ModifiersState,
    /// The key that each physical key meant when it was pressed. Shift may
    /// change its meaning before it comes up, and the original must still be
    /// released.
    down: HashMap<PhysicalKey, Key>,
}

impl Keyboard {
    /// Passes a press or a release to `app`. Repeats are ignored.
    pub(super) fn pass_on(&mut self, event: &KeyEvent, app: &mut App) {
        if self.pass_shortcut(event, app) {
            return;
        }
        if !event.state.is_pressed() {
            if let Some(key) = self.down.remove(&event.physical_key) {
                app.release(key);
            }
        } else if !event.repeat
            && let Some(key) =
                identify(event.physical_key, &event.logical_key, self.modifiers)
        {
            if is_fullscreen_chord(key, self.modifiers) {
                return app.toggle_fullscreen();
            }
            self.down.insert(event.physical_key, key);
            app.press(key);
        }
        if let Some(text) = event
            .text
            .as_ref()
            .filter(|_| event.state.is_pressed() && !event.repeat)
        {
            app.type_text(text);
        }
    }

    /// Passes on a letter that is pressed with Ctrl or Cmd. Returns whether
    /// `app` took it as a shortcut. Windows reports AltGr as Ctrl and Alt.
    fn pass_shortcut(&self, event: &KeyEvent, app: &mut App) -> bool {
        let held = self.modifiers;
        let letter =
            event.logical_key.to_text().and_then(|own| own.parse().ok());
        event.state.is_pressed()
            && (held.control_key() || held.super_key())
            && !held.alt_key()
            && letter.is_some_and(|own| app.shortcut(own, held.shift_key()))
    }

    /// Releases every key that is down.
    pub(super) fn release_all(&mut self, app: &mut App) {
        self.down.drain().for_each(|(_, key)| app.release(key));
    }
}

/// Whether this is Alt+Enter, which toggles full screen with any bindings.
fn is_fullscreen_chord(key: Key, modifiers: ModifiersState) -> bool {
    key == Key::Enter && modifiers.alt_key()
}

/// Identifies a digit by its position, since some layouts need Shift or Num
/// Lock to type one, and any other key by what is printed on it.
fn identify(
    position: PhysicalKey,
    printed: &keyboard::Key,
    modifiers: ModifiersState,
) -> Option<Key> {
    if let Some(digit) = digit_at(position) {
        return Some(Key::Character(digit));
    }
    let keyboard::Key::Named(name) = printed else {
        return printed.to_text()?.chars().next().map(Key::Character);
    };
    Some(match name {
        NamedKey::ArrowUp => Key::Up,
        NamedKey::ArrowDown => Key::Down,
        NamedKey::ArrowLeft => Key::Left,
        NamedKey::ArrowRight => Key::Right,
        NamedKey::Enter => Key::Enter,
        NamedKey::Escape => Key::Escape,
        NamedKey::Space => Key::Space,
        NamedKey::Backspace => Key::Backspace,
        NamedKey::Shift => Key::Shift,
        NamedKey::Control => Key::Control,
        // With Alt, the rest belong to the desktop: Alt+Tab, Alt+F4.
        _ if modifiers.alt_key() => return None,
        NamedKey::Tab => Key::Tab,
        _ => Key::Function(
            (1..).zip(FUNCTION_KEYS).find(|found| found.1 == *name)?.0,
        ),
    })
}

/// The digit of a key in the top row or on the keypad.
fn digit_at(position: PhysicalKey) -> Option<char> {
    use KeyCode::*;
    let row = [
        Digit0, Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8,
        Digit9,
    ];
    let pad = [
        Numpad0, Numpad1, Numpad2, Numpad3, Numpad4, Numpad5, Numpad6, Numpad7,
        Numpad8, Numpad9,
    ];
    let mut digits = ('0'..='9').zip(row.into_iter().zip(pad));
    digits
        .find(|&(_, (row, pad))| position == row || position == pad)
        .map(|found| found.0)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn typed(position: KeyCode, printed: &str) -> Option<Key> {
        identify(
            position.into(),
            &keyboard::Key::Character(printed.into()),
            ModifiersState::empty(),
        )
    }

    #[test]
    fn on_azerty_letters_follow_the_print_and_digits_need_no_shift() {
        assert_eq!(typed(KeyCode::KeyA, "q"), Some(Key::Character('q')));
        assert_eq!(typed(KeyCode::Digit2, "é"), Some(Key::Character('2')));
    }

    #[test]
    fn the_keypad_gives_digits_without_num_lock() {
        let key = identify(
            KeyCode::Numpad1.into(),
            &NamedKey::End.into(),
            ModifiersState::empty(),
        );
        assert_eq!(key, Some(Key::Character('1')));
    }

    #[test]
    fn a_key_whose_release_a_dead_key_hides_can_be_pressed_again() {
        let mut app = App::new(laberinto_arcade::Launch::default());
        let (mut keyboard, key) = (Keyboard::default(), Key::Function(11));
        keyboard.down.insert(KeyCode::F11.into(), key);
        app.press(key);
        assert!(app.is_fullscreen());
        let dead_key = winit::event::Ime::Preedit("´".into(), None);
        crate::window::ime::pass_on(&dead_key, &mut keyboard, &mut app);
        app.press(key);
        assert!(!app.is_fullscreen());
    }

    #[test]
    fn alt_and_enter_is_the_full_screen_chord() {
        assert!(is_fullscreen_chord(Key::Enter, ModifiersState::ALT));
        assert!(!is_fullscreen_chord(Key::Enter, ModifiersState::empty()));
    }
}
