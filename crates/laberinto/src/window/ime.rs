//! Text that comes from the system's input method (IME).
//!
//! On macOS, a dead key such as `´` combines with the next letter only while
//! the window allows the input method. That also takes keys away from a game,
//! so it is allowed only while a name is typed. The other systems combine dead
//! keys without it.

use laberinto_arcade::App;
use winit::event::Ime;

use super::keyboard::Keyboard;

/// Whether this system needs its input method for dead keys.
const IS_NEEDED: bool = cfg!(target_os = "macos");

/// Whether the window should allow the input method now.
pub(super) fn is_wanted(app: &App) -> bool {
    IS_NEEDED && app.takes_text()
}

/// Passes an `event` of the input method to `app`.
pub(super) fn pass_on(event: &Ime, keyboard: &mut Keyboard, app: &mut App) {
    match event {
        Ime::Commit(text) => app.type_text(text),
        // winit reports no releases while a dead key waits for its letter, so a
        // key that is still down would seem to be held for ever.
        Ime::Preedit(text, _) if !text.is_empty() => keyboard.release_all(app),
        _ => {}
    }
}

#[cfg(test)]
mod tests {
    use laberinto_arcade::{Key, Launch};

    use super::*;

    /// Loses a game of Pac-Man with some points, and goes on to name entry.
    fn at_name_entry() -> App {
        let mut app = App::new(Launch::default());
        for _ in 0..200 {
            if app.takes_text() {
                return app;
            }
            assert!(!is_wanted(&app));
            app.release(Key::Left);
            app.press(Key::Enter);
            app.release(Key::Enter);
            if app.is_playing() {
                app.press(Key::Left);
            }
            (0..120).for_each(|_| app.tick());
        }
        panic!("no name was asked for: {}", app.caption());
    }

    #[test]
    fn a_dead_key_and_its_letter_type_one_accented_letter() {
        let mut app = at_name_entry();
        assert_eq!(is_wanted(&app), cfg!(target_os = "macos"));
        app.type_text("Jos");
        // These are the events that winit sends on macOS for `´` and then `e`.
        for event in [
            Ime::Enabled,
            Ime::Preedit("´".into(), Some((2, 2))),
            Ime::Preedit(String::new(), None),
            Ime::Commit("é".into()),
        ] {
            pass_on(&event, &mut Keyboard::default(), &mut app);
        }
        app.draw();
        assert!(app.writings().iter().any(|line| line.text == "José"));
    }
}
