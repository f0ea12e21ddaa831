//! Second keys, W, A, S and D, and the left-hand preset.

use std::rc::Rc;

use laberinto_arcade::{App, Key, Language, Storage, Texts, Title};
use serde_json::{Value, json};

use super::{Disk, FIXTURES, Hand, KEYS, PAD, ranked};
use crate::layout::check_frame;
use crate::support::Visit;

/// Each of W, A, S and D, with the arrow that goes the same way.
const WASD: [(&str, &str); 4] =
    [("w", "up"), ("a", "left"), ("s", "down"), ("d", "right")];

/// A disk whose options file has these `fields`.
fn with_options(mut fields: Value) -> Rc<Disk> {
    fields["version"] = 1.into();
    Disk::with("options.json", fields.to_string())
}

/// In a game of the mode with this index.
fn playing(disk: &Rc<Disk>, game: &str, mode: usize) -> Visit {
    let mut visit = disk.launch(|launch| {
        launch.choice = Some(ranked(game));
        launch.entropy = 1;
    });
    visit.tap(&"right ".repeat(mode));
    while visit.place() != "Playing" {
        visit.tap("enter");
    }
    visit.wait_for_control();
    visit
}

/// The replay of a game in which `key` is tapped and then held. It has every
/// input that the rules got.
fn inputs(disk: &Rc<Disk>, game: &str, mode: usize, key: &str) -> Vec<u8> {
    let mut visit = playing(disk, game, mode);
    visit.tap(key);
    visit.wait(5);
    visit.hold(key);
    visit.wait(10);
    visit.replay().unwrap().1
}

/// On the bindings of `device`, with the cursor on the row of `action`.
fn on_row(disk: &Rc<Disk>, hand: Hand, device: &str, action: &str) -> Visit {
    let mut visit = disk.menu();
    visit.choose(hand, "Options");
    visit.choose(hand, device);
    visit.point_at(hand, action);
    visit
}

/// The labels of the two controls on the row of `action`.
fn controls(visit: &mut Visit, action: &str) -> String {
    let lines = visit.lines();
    let row = lines.iter().position(|line| line == action).unwrap();
    lines[row + 1..row + 3].join(" ")
}

/// Whether `disk` has a copy of a damaged options file.
fn was_damaged(disk: &Disk) -> bool {
    disk.read("options.damaged-1.json").unwrap().is_some()
}

#[test]
fn wasd_steers_as_the_arrows_do_in_modes_with_no_buttons() {
    for (game, mode) in [("pacman", 0), ("pacman", 1), ("tomjerry", 0)] {
        let inputs = |key| inputs(&Disk::new(), game, mode, key);
        for (letter, arrow) in WASD {
            assert_eq!(inputs(letter), inputs(arrow), "{game} {letter}");
            assert_ne!(inputs(letter), inputs(""));
        }
    }
}

#[test]
fn in_bomberman_d_detonates_and_none_of_wasd_steers() {
    let moved = with_options(json!({"keyboard": {"detonate": "x"}}));
    for mode in [0, 1] {
        let usual = |key| inputs(&Disk::new(), "bomberman", mode, key);
        assert_eq!(usual("d"), inputs(&moved, "bomberman", mode, "x"));
        assert_ne!(usual("d"), usual(""));
        for key in ["w", "a", "s"] {
            assert_eq!(usual(key), usual(""), "{key}");
        }
        assert_eq!(inputs(&moved, "bomberman", mode, "w"), usual("up"));
    }
}

#[test]
fn wasd_works_the_menus_even_over_bomberman() {
    let mut visit = playing(&Disk::new(), "bomberman", 0);
    assert!(!visit.uses(Key::Character('w')));
    visit.tap("p");
    assert!(visit.uses(Key::Character('W')));
    visit.choose(KEYS, "Options");
    visit.tap("s s s w a a a d");
    assert_eq!(visit.value("Music"), "80%");
}

#[test]
fn the_left_hand_preset_steers_in_bomberman_and_detonates_with_e() {
    let disk = with_options(json!({"keyboard": {"mute": "n", "pause": "e"}}));
    on_row(&disk, KEYS, "Keyboard", "Left hand").tap("enter");
    for mode in [0, 1] {
        let usual = |key| inputs(&Disk::new(), "bomberman", mode, key);
        let preset = |key| inputs(&disk, "bomberman", mode, key);
        for (letter, arrow) in WASD {
            assert_eq!(preset(letter), usual(arrow));
            assert_eq!(preset(arrow), usual(arrow));
        }
        assert_eq!(preset("e"), usual("d"));
    }
    let saved = &disk.json("options.json")["keyboard"];
    assert!(saved["mute"] == "n" && saved["pause"] == "p", "{saved}");
}

#[test]
fn start_pages_and_manuals_name_wasd_only_where_it_steers() {
    for title in Title::all() {
        let steers = title.name() != "bomberman";
        for mode in 0..title.modes().len() {
            let mut visit = Disk::new().start_page(ranked(title.name()));
            visit.tap(&"right ".repeat(mode));
            assert_eq!(visit.says("W A S D Also move"), steers);
            visit.tap("h left");
            assert_eq!(visit.says("W A S D Also move"), steers);
            assert_eq!(visit.says("Keyboard → Left hand"), !steers);
        }
    }
}

#[test]
fn the_hints_follow_the_preset_and_still_fit() {
    let disk = Disk::new();
    on_row(&disk, KEYS, "Keyboard", "Left hand").tap("enter");
    for &language in Language::ALL {
        let texts = Texts::new(language);
        let mut visit = disk.launch(|launch| {
            launch.choice = Some(ranked("bomberman"));
            launch.language = language;
        });
        for keys in ["down", "h left"] {
            visit.tap(keys);
            check_frame(&mut visit, &texts, &["E"]);
            assert!(visit.says(&format!("W A S D {}", texts.get("hint-move"))));
            assert!(visit.shows(&texts.get("hint-also-move")));
        }
        assert!(!visit.shows(&texts.get("rebind.left-hand-offer")));
    }
}

#[test]
fn a_saved_binding_wins_over_a_default_second_key() {
    let old = json!({"keyboard": {"pause": "w"}});
    let edited = json!({
        "keyboard": {"pause": "w"}, "keyboard_alternates": {"up": "w"},
    });
    for disk in [old, edited].map(with_options) {
        let mut visit = playing(&disk, "pacman", 0);
        visit.tap("w");
        assert_eq!(visit.place(), "Paused");
        visit.tap("w");
        assert_eq!(visit.place(), "Playing");
        assert!(!disk.start_page(ranked("pacman")).shows("Also move"));
        assert!(!was_damaged(&disk));
    }
}

#[test]
fn a_second_control_is_set_used_and_cleared_by_keyboard_and_pad() {
    let clear_by_key: Hand = |visit, _| visit.press(Key::Backspace);
    for (hand, clear, device, new, shown) in [
        (KEYS, clear_by_key, "Keyboard", "o", "P O"),
        (PAD, PAD, "Gamepad", "rt", "Start RT"),
    ] {
        let disk = Disk::new();
        let place_after = |control| {
            let mut visit = playing(&disk, "pacman", 0);
            hand(&mut visit, control);
            visit.place()
        };
        let mut visit = on_row(&disk, hand, device, "Pause");
        hand(&mut visit, &format!("right enter {new}"));
        assert_eq!(controls(&mut visit, "Pause"), shown);
        assert_eq!([place_after("p"), place_after(new)], ["Paused", "Paused"]);
        assert!(visit.shows("Clear"));
        clear(&mut visit, "x");
        assert!(!visit.shows("Clear"));
        assert_eq!([place_after("p"), place_after(new)], ["Paused", "Playing"]);
    }
}

#[test]
fn the_mouse_sets_and_clears_a_second_key_and_that_lasts() {
    let disk = Disk::new();
    let mut visit = on_row(&disk, KEYS, "Keyboard", "Up");
    let mut click = |text: &str, key| {
        visit.draw();
        let (x, y) = visit.find(|own| own.text == text).unwrap().area.centre();
        App::click(&mut visit, x, y);
        visit.tap(key);
    };
    click("×", "");
    click("S", "k");
    let mut visit = on_row(&disk, KEYS, "Keyboard", "Up");
    assert_eq!(controls(&mut visit, "Up"), "↑ +");
    assert_eq!(controls(&mut visit, "Down"), "↓ K");
    let bomberman = |key| inputs(&disk, "bomberman", 0, key);
    assert_eq!(bomberman("k"), bomberman("down"));
    visit.choose(KEYS, "Restore all");
    assert_eq!(controls(&mut visit, "Up"), "↑ W");
}

#[test]
fn a_key_that_is_in_use_is_refused_taken_or_swapped_and_the_screen_says_so() {
    for (action, keys, row, shown, advice) in [
        ("Bomb", "right enter p", "Bomb", "Space +", "P is already the main"),
        ("Bomb", "right enter w", "Up", "↑ +", "\"Up\" no longer has"),
        ("Pause", "enter w", "Up", "↑ +", "\"Up\" no longer has"),
        ("Up", "enter w", "Up", "W ↑", "D is also \"Detonate\""),
    ] {
        let mut visit = on_row(&Disk::new(), KEYS, "Keyboard", action);
        visit.tap(keys);
        assert_eq!(controls(&mut visit, row), shown);
        assert!(visit.says(advice), "{advice}");
    }
}

#[test]
fn second_keys_leave_the_tables_of_the_first_release_as_they_were() {
    let (name, released) = FIXTURES[1];
    let disk = Disk::with(name, released);
    let mut visit = disk.launch(|launch| launch.insists_on_language = true);
    for label in ["Options", "Keyboard"] {
        visit.choose(KEYS, label);
    }
    visit.tap("right enter f9");
    let saved = disk.json(name);
    assert_eq!(saved["keyboard_alternates"]["up"], "f9");
    let released: Value = serde_json::from_str(released).unwrap();
    for (field, value) in released.as_object().unwrap() {
        assert_eq!(saved[field], *value, "{field}");
    }
    assert!(!was_damaged(&disk));
}

#[test]
fn bad_second_keys_are_set_aside_and_the_good_ones_kept() {
    for bad in ["p", "no such key", "escape"] {
        let alternates = json!({"bomb": "b", "mega": bad});
        let disk = with_options(json!({"keyboard_alternates": alternates}));
        disk.menu();
        assert!(was_damaged(&disk), "{bad}");
        let saved = disk.json("options.json");
        assert_eq!(saved["keyboard_alternates"], json!({"bomb": "b"}));
    }
}
