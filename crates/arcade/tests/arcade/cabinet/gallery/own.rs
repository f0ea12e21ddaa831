//! What the gallery does with the player's own levels.

use serde_json::json;

use super::{Home, KEYS, PAD, SHUT_IN, TO_OWN, TWO_DOTS};
use crate::levels::{level_file, with_level_folder};
use crate::support::SECOND;

/// The file of the level that [`Home::with_level`] has.
const FILE: &str = "levels/pacman/mine.txt";

#[test]
fn a_renamed_level_stays_selected_and_keeps_its_result() {
    let home =
        Home::with(&[("pacman/a.txt", "#P.#"), ("pacman/mine.txt", TWO_DOTS)]);
    let mut visit = home.on_own_level("pacman");
    visit.tap("enter enter");
    visit.clear("right");
    visit.finish();
    visit.tap("enter up enter");
    assert!(visit.shows("mine"), "the old name is suggested");
    visit.type_text("¡Ñu <b>!");
    visit.tap("enter");
    assert_eq!(visit.selected(), "¡Ñu <b>!");
    assert!(visit.says("Best: 20"));
    assert_eq!(home.text(FILE), None);
}

#[test]
fn an_empty_name_is_refused_and_esc_changes_nothing() {
    let home = Home::with_level(TWO_DOTS);
    let mut visit = home.on_own_level("pacman");
    visit.click_words("Rename");
    visit.set_text("  ");
    visit.tap("enter");
    assert!(visit.says("at least one character"));
    visit.type_text("Other");
    visit.tap("esc");
    assert_eq!(visit.selected(), "mine.txt");
    assert_eq!(home.text(FILE).unwrap(), TWO_DOTS);
}

#[test]
fn a_copy_is_selected_and_has_the_result_of_its_original() {
    let home = Home::with_level(TWO_DOTS);
    let mut visit = home.on_own_level("pacman");
    visit.tap("enter enter");
    visit.clear("right");
    visit.finish();
    visit.click_words("Copy");
    assert_eq!(visit.selected(), "mine (copy)");
    assert!(visit.says("Best: 20") && visit.shows("mine.txt"));
    assert_eq!(home.text(FILE).unwrap(), TWO_DOTS);
}

#[test]
fn a_level_is_deleted_only_after_a_yes() {
    for hand in [KEYS, PAD] {
        let home = Home::with_level(TWO_DOTS);
        let mut visit = home.on_own_level("pacman");
        hand(&mut visit, "enter left enter");
        assert!(visit.shows("Delete this level?") && visit.shows("mine.txt"));
        hand(&mut visit, "enter");
        assert!(home.text(FILE).is_some());
        hand(&mut visit, "enter left enter up enter");
        assert_eq!(home.text(FILE), None);
        assert!(visit.place() == "Levels" && !visit.shows("mine.txt"));
    }
}

#[test]
fn a_built_in_level_cannot_be_renamed_or_deleted() {
    let mut visit = Home::with(&[]).gallery("pacman");
    for _ in 0..3 {
        assert!(visit.shows("Edit"));
        assert!(!visit.shows("Rename") && !visit.shows("Delete"));
        visit.tap("right");
    }
}

#[test]
fn a_level_that_cannot_be_played_says_why_and_can_be_deleted() {
    let home = Home::with_level(SHUT_IN);
    let mut visit = home.on_own_level("pacman");
    assert!(visit.says("mine.txt:2:4") && visit.shows("Edit"));
    assert!(!visit.shows("Play") && !visit.shows("Share"));
    visit.tap("enter left enter up enter");
    assert_eq!(home.text(FILE), None);
}

#[test]
fn a_file_that_broke_after_its_card_was_made_is_not_played() {
    let home = Home::with_level(TWO_DOTS);
    let mut visit = home.on_own_level("pacman");
    home.write(FILE, SHUT_IN);
    visit.tap("enter enter");
    assert_eq!(visit.place(), "Levels");
    assert!(visit.says("mine.txt:2:4") && !visit.shows("Play"));
}

#[test]
fn a_file_that_cannot_be_changed_says_so_and_stays() {
    for (keys, words) in [
        ("left enter up enter", "could not be deleted: permission is denied"),
        ("left left enter", "could not be copied: permission is denied"),
        ("up enter enter", "could not be renamed: permission is denied"),
    ] {
        let mut visit = with_level_folder(level_file(TWO_DOTS));
        visit.tap(&format!("enter down down enter {TO_OWN} enter {keys}"));
        assert!(visit.says(words), "{:?}", visit.lines());
    }
}

#[test]
fn the_largest_level_has_a_card_and_a_par_time() {
    let rows = format!("{}.\n", "_".repeat(511)).repeat(511);
    let mut visit =
        Home::with_level(&format!("P\n{rows}")).on_own_level("pacman");
    assert!(visit.says("512 × 512") && visit.says("And within"));
}

#[test]
fn a_level_is_shared_and_a_code_is_asked_for() {
    let mut visit = Home::with_level(TWO_DOTS).on_own_level("pacman");
    visit.click_words("Share");
    assert!(visit.place().starts_with("Share") && visit.shows("mine.txt"));
    visit.tap("esc");
    visit.click_words("Paste a code");
    assert!(visit.place() != "Levels" && visit.says("link"));
}

#[test]
fn a_file_that_was_added_while_the_editor_was_open_gets_the_cursor() {
    let home = Home::with_level(TWO_DOTS);
    let mut visit = home.gallery("pacman");
    visit.click_words("First bite");
    visit.click_words("Edit");
    assert!(visit.is_editing());
    home.write("levels/pacman/new.txt", "name = Drawn\n#P.#");
    visit.tap("esc up enter");
    assert_eq!(visit.selected(), "Drawn");
}

#[test]
fn every_kind_of_card_opens_the_editor() {
    let home = Home::with_level(SHUT_IN);
    for card in ["", "right", "right right", TO_OWN] {
        let mut visit = home.gallery("pacman");
        visit.tap(card);
        visit.click_words("Edit");
        assert!(visit.is_editing(), "{card}");
    }
    let mut visit = home.gallery("pacman");
    visit.tap("left left left enter");
    assert_ne!(visit.place(), "Levels");
}

/// With changes to the only level, which the editor kept before a crash.
fn with_unsaved_work() -> Home {
    let home = Home::with_level("#######\n#P   .#\n#######\n");
    let mut visit = home.on_own_level("pacman");
    visit.click_words("Edit");
    visit.wait(SECOND);
    visit.tap("space");
    visit.wait(SECOND);
    assert_eq!(home.json("unsaved.json")["levels"][0]["file"], FILE);
    home
}

#[test]
fn unsaved_work_follows_a_renamed_level_and_is_saved_with_no_question() {
    let home = with_unsaved_work();
    let mut visit = home.launch("pacman", |launch| launch.entropy = 77);
    visit.choose(KEYS, "Levels");
    visit.tap(&format!("{TO_OWN} enter up enter"));
    visit.set_text("Tiny");
    visit.tap("enter");
    visit.click_words("Edit");
    assert!(visit.says("Your unsaved changes are back"));
    assert!(visit.shortcut('s', false));
    let text = home.text("levels/pacman/Tiny.txt").unwrap();
    assert!(text.starts_with("name = Tiny\n") && text.contains("#P # .#"));
}

#[test]
fn unsaved_work_is_deleted_with_its_level() {
    let home = with_unsaved_work();
    home.on_own_level("pacman").tap("enter left enter up enter");
    assert_eq!(home.text(FILE), None);
    assert_eq!(home.json("unsaved.json")["levels"], json!([]));
}
