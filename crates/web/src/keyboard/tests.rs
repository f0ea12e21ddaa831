//! Which keys the arcade takes, and which it leaves to the browser.

use laberinto_arcade::Launch;

use super::*;
use crate::link;

fn stroke(place: &str, printed: &str) -> Stroke {
    Stroke::new(place.into(), printed.into())
}

/// A key whose place and print have the same name.
fn named(name: &str) -> Stroke {
    stroke(name, name)
}

fn shift_tab() -> Stroke {
    Stroke { shift: true, ..named("Tab") }
}

/// The arcade, and the keyboard in front of it.
struct Desk(App, Keyboard);

impl Desk {
    fn menu() -> Self {
        Self(App::new(Launch::default()), Keyboard::default())
    }

    fn start_page(game: &str, mode: &str) -> Self {
        let parameter = |name: &str| match name {
            "game" => vec![game.to_owned()],
            "mode" => vec![mode.to_owned()],
            _ => Vec::new(),
        };
        Self(link::follow(parameter, Launch::default()), Keyboard::default())
    }

    fn lobby() -> Self {
        let mut desk = Self::start_page("bomberman", "battle");
        desk.tap(named("Enter"));
        desk
    }

    /// In a battle of two people who share the keyboard.
    fn battle() -> Self {
        let mut desk = Self::lobby();
        desk.tap(named("Tab"));
        desk.tap(named("Enter"));
        assert!(desk.0.is_playing());
        desk
    }

    /// Presses a key and leaves it down.
    fn hold(&mut self, stroke: Stroke) -> Recipient {
        self.1.press(stroke, &mut self.0)
    }

    fn tap(&mut self, stroke: Stroke) -> Recipient {
        let place = stroke.code.clone();
        let recipient = self.hold(stroke);
        self.1.release(&place, &mut self.0);
        recipient
    }

    /// Whether a tap of the key is kept from the browser.
    fn takes(&mut self, stroke: Stroke) -> bool {
        self.tap(stroke) == Recipient::Arcade
    }
}

#[test]
fn letters_follow_the_print_and_digits_the_place() {
    for (place, printed, key) in [
        ("KeyA", "q", Some(Key::Character('q'))),
        ("KeyF", "F", Some(Key::Character('F'))),
        ("Digit2", "é", Some(Key::Character('2'))),
        ("Numpad1", "End", Some(Key::Character('1'))),
        ("NumpadEnter", "Enter", Some(Key::Enter)),
        ("Tab", "Unidentified", Some(Key::Tab)),
        ("F3", "F3", Some(Key::Function(3))),
        ("Quote", "Dead", None),
    ] {
        assert_eq!(stroke(place, printed).key(), key);
    }
}

#[test]
fn keys_that_would_scroll_are_taken_even_as_they_repeat() {
    let mut desk = Desk::menu();
    assert!(desk.takes(stroke("Space", " ")));
    assert!(desk.takes(Stroke { repeat: true, ..named("ArrowDown") }));
}

#[test]
fn a_menu_leaves_chords_and_the_keys_that_it_does_not_use_to_the_browser() {
    let mut desk = Desk::menu();
    assert!(!desk.takes(Stroke { control: true, ..stroke("KeyR", "r") }));
    assert!(!desk.takes(Stroke { meta: true, ..stroke("KeyL", "l") }));
    assert!(!desk.takes(Stroke { alt: true, ..named("ArrowLeft") }));
    for name in ["F5", "F6", "F12", "Tab", "PageDown", "Alt"] {
        assert!(!desk.takes(named(name)), "{name}");
    }
    assert!(desk.takes(named("F3")));
}

#[test]
fn the_lobby_takes_tab_but_not_with_shift() {
    let mut desk = Desk::lobby();
    assert!(desk.takes(named("Tab")));
    assert!(!desk.takes(shift_tab()));
}

#[test]
fn a_game_takes_every_key_that_a_hand_may_hit() {
    let mut desk = Desk::battle();
    let names = "Tab ' / Backspace ArrowUp PageDown Home End Dead ContextMenu";
    for name in names.split(' ').chain([" ", "F1", "F6", "F7", "F10"]) {
        assert!(desk.takes(named(name)), "{name}");
        assert!(desk.takes(Stroke { shift: true, ..named(name) }), "{name}");
    }
    assert!(desk.takes(Stroke { alt: true, ..named("Alt") }));
    for name in ["ArrowLeft", "d", "s", " "] {
        assert!(desk.takes(Stroke { alt: true, ..named(name) }), "{name}");
        assert!(desk.takes(Stroke { control: true, ..named(name) }), "{name}");
    }
    assert!(desk.0.is_playing() && !desk.0.is_fullscreen());
}

#[test]
fn a_game_leaves_deliberate_shortcuts_to_the_browser() {
    let mut desk = Desk::battle();
    for name in ["r", "l", "+", "Tab"] {
        assert!(!desk.takes(Stroke { control: true, ..named(name) }), "{name}");
    }
    assert!(!desk.takes(Stroke { alt: true, ..named("F4") }));
    assert!(!desk.takes(Stroke { meta: true, ..named("w") }));
    assert!(!desk.takes(named("F5")) && !desk.takes(named("F12")));
}

#[test]
fn a_focused_button_keeps_its_keys_only_outside_a_game() {
    let mut desk = Desk::battle();
    let on_button = |name| Stroke { on_button: true, ..named(name) };
    let names = [" ", "Enter", "Tab", "Shift"];
    assert_eq!(names.map(|name| desk.takes(on_button(name))), [true; 4]);
    desk.tap(named("Escape"));
    assert_eq!(names.map(|name| desk.takes(on_button(name))), [false; 4]);
    assert!(desk.0.caption().starts_with("Paused"));
    assert!(desk.takes(on_button("ArrowDown")));
}

#[test]
fn the_pause_menu_lets_the_focus_go_both_ways() {
    let mut desk = Desk::battle();
    desk.tap(named("Escape"));
    assert!(!desk.takes(named("Tab")) && !desk.takes(shift_tab()));
}

#[test]
fn a_tab_that_is_held_since_the_game_does_not_move_the_focus() {
    let mut desk = Desk::battle();
    desk.hold(named("Tab"));
    desk.tap(named("Escape"));
    assert!(desk.takes(Stroke { repeat: true, ..named("Tab") }));
}

#[test]
fn a_tab_that_is_being_tapped_as_the_game_ends_is_taken_until_it_rests() {
    let mut desk = Desk::start_page("pacman", "standard");
    desk.tap(named("Enter"));
    while desk.0.is_playing() {
        desk.tap(named("Tab"));
        desk.0.tick();
    }
    assert!(desk.takes(named("Tab")) && desk.takes(shift_tab()));
    (0..60).for_each(|_| desk.0.tick());
    assert!(!desk.takes(shift_tab()));
}

#[test]
fn name_entry_has_letters_and_accents_typed_into_the_field() {
    let mut desk = Desk::start_page("pacman", "standard");
    desk.tap(named("Enter"));
    desk.hold(named("ArrowLeft"));
    while !desk.0.takes_text() {
        desk.0.tick();
    }
    for name in ["m", " ", "Dead"] {
        assert_eq!(desk.tap(named(name)), Recipient::Field, "{name}");
    }
    assert_eq!(desk.tap(shift_tab()), Recipient::Browser);
    assert!(desk.takes(named("Backspace")));
}
