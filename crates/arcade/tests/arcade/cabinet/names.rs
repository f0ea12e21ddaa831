//! Name entry: a name is only ever text, and the score does not wait for it.

use laberinto_arcade::Key;

use super::Disk;
use crate::support::{SECOND, Visit};

/// Types `text` as a keyboard does: each key goes down, and gives its letter.
fn type_keys(visit: &mut Visit, text: &str) {
    for letter in text.chars().map(String::from) {
        visit.tap(if letter == " " { "space" } else { &letter });
        visit.type_text(&letter);
    }
}

#[test]
fn a_name_is_plain_text_on_screen_and_in_the_file() {
    for (typed, kept) in [
        ("Ñandú Güé¡¿", "Ñandú Güé¡¿"),
        (r#"O'Ry "x" \n"#, r#"O'Ry "x" \n"#),
        ("<b>&lt;</b>", "<b>&lt;</b>"),
        ("{ $score }", "{ $score }"),
        (r#""version":9"#, r#""version":9"#),
        ("\x1b[2J\x07\u{9b}0m\r\n\t\x7f", "[2J0m"),
        ("a\u{202e}b\u{61c}c\u{feff}d\u{e0041}", "abcd"),
        ("  Ana  ", "Ana"),
        ("ÁÉÍÓÚáéíóúñüXYZ", "ÁÉÍÓÚáéíóúñü"),
    ] {
        let disk = Disk::new();
        let mut visit = disk.signing();
        visit.type_text(typed);
        visit.tap("enter");
        assert_eq!(disk.json("scores.json")["scores"][0]["name"], kept);
        let mut visit = disk.menu();
        visit.tap("enter");
        assert!(visit.shows(&format!("Best: 30 · {kept}")), "{kept}");
        visit.tap("t");
        assert!(visit.shows(kept), "{kept}");
    }
}

#[test]
fn the_letters_of_hotkeys_set_nothing_off() {
    let disk = Disk::new();
    let mut visit = disk.signing();
    type_keys(&mut visit, "HMPQRT hpqrt");
    assert_eq!(visit.place(), "Your name");
    assert_eq!(visit.take_requests(), []);
    assert!(visit.shows("12 / 12"));
    visit.tap("enter");
    assert_eq!(disk.table("pacman"), ["HMPQRT hpqrt 30"]);
    assert!(visit.hears(SECOND), "the M turned the sound off");
}

#[test]
fn the_score_is_on_disk_before_the_name_is_asked_for() {
    let disk = Disk::new();
    let mut visit = disk.scoring();
    visit.wait_for("Game over");
    assert_eq!(disk.table("pacman"), ["Player 30"]);
    visit.wait_for("Your name");
    assert!(visit.shows("Rank 1!") && visit.shows("25 Dec 2026"));
}

#[test]
fn the_last_name_is_offered_and_a_letter_replaces_it() {
    let disk = Disk::new();
    for typed in ["Ana", "", "Bo"] {
        let mut visit = disk.signing();
        type_keys(&mut visit, typed);
        visit.tap("enter");
    }
    assert_eq!(disk.table("pacman"), ["Ana 30", "Ana 30", "Bo 30"]);
}

#[test]
fn a_skipped_or_empty_name_leaves_the_score_under_the_one_shown() {
    let disk = Disk::new();
    let mut visit = disk.signing();
    visit.type_text("Ana");
    visit.tap("esc");
    let mut visit = disk.signing();
    visit.type_text("B");
    visit.press(Key::Backspace);
    assert_eq!(
        visit.lines().iter().filter(|line| *line == "Player").count(),
        2
    );
    visit.tap("enter");
    assert_eq!(disk.table("pacman"), ["Player 30", "Player 30"]);
}

#[test]
fn closing_the_window_keeps_the_name_typed_so_far() {
    let disk = Disk::new();
    let mut visit = disk.signing();
    visit.type_text("An");
    visit.shut_down();
    assert_eq!(disk.table("pacman"), ["An 30"]);
}

#[test]
fn no_hint_offers_a_letter_as_a_key_while_a_name_is_typed() {
    assert!(Disk::new().scoring().shows("Pause"));
    assert!(!Disk::new().signing().shows("Pause"));
}
