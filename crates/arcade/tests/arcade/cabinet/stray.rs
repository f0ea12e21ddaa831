//! No screen takes presses that were meant for the one before it.

use laberinto_arcade::{PadEvent, Request};

use super::{Disk, Hand, KEYS, PAD};
use crate::support::{SECOND, Visit};

/// Taps `button` about three times a second, until `is_done`.
fn mash(
    visit: &mut Visit,
    (hand, button): (Hand, &str),
    mut is_done: impl FnMut(&mut Visit) -> bool,
) {
    for _ in 0..200 {
        if is_done(visit) {
            return;
        }
        hand(visit, button);
        visit.wait(SECOND / 3);
    }
    panic!("still tapping on {}", visit.caption());
}

/// On Game over with a place earned, and with `Ana` as the last name.
fn lost_after_ana() -> (std::rc::Rc<Disk>, Visit) {
    let disk = Disk::new();
    let mut first = disk.signing();
    first.type_text("Ana");
    first.tap("enter");
    let mut visit = disk.scoring();
    visit.wait_for("Game over");
    visit.wait(SECOND);
    (disk, visit)
}

#[test]
fn a_bomb_key_that_is_still_being_tapped_does_not_dismiss_game_over() {
    for bomb @ (hand, button) in [(KEYS, "space"), (PAD, "a")] {
        let mut visit = Disk::new().scoring();
        mash(&mut visit, bomb, |visit| visit.place() == "Game over");
        for way in ["left", "up", "right"].repeat(4) {
            hand(&mut visit, way);
            hand(&mut visit, button);
            visit.wait(SECOND / 3);
        }
        assert_eq!(visit.place(), "Game over");
        visit.wait(SECOND / 2);
        hand(&mut visit, button);
        assert_eq!(visit.place(), "Your name");
    }
}

#[test]
fn another_key_dismisses_game_over_while_the_bomb_key_is_tapped() {
    let mut visit = Disk::new().scoring();
    mash(&mut visit, (KEYS, "space"), |visit| visit.place() == "Game over");
    visit.tap("space");
    visit.wait(SECOND / 3);
    visit.tap("space enter");
    assert_eq!(visit.place(), "Your name");
}

#[test]
fn a_second_tap_on_a_keeps_the_offered_name() {
    let (disk, mut visit) = lost_after_ana();
    for _ in 0..4 {
        visit.click("a");
        visit.wait(SECOND / 4);
    }
    visit.click("start");
    assert_eq!(disk.table("pacman"), ["Ana 30", "Ana 30"]);
}

#[test]
fn the_key_that_leaves_an_ending_is_not_typed_as_a_name() {
    for letter in ["r", "Q"] {
        let (disk, mut visit) = lost_after_ana();
        visit.tap(letter);
        visit.type_text(letter);
        visit.tap("enter");
        assert_eq!(disk.table("pacman"), ["Ana 30", "Ana 30"]);
    }
}

#[test]
fn a_double_press_skips_neither_name_entry_nor_the_start_page() {
    let (_, mut visit) = lost_after_ana();
    for place in ["Your name", "Pac-Man"] {
        visit.tap("enter enter");
        assert_eq!(visit.place(), place);
        visit.wait(SECOND);
    }
}

#[test]
fn a_double_tap_on_an_ending_types_no_letter() {
    let (disk, mut visit) = lost_after_ana();
    for offset in 0..2 {
        visit.draw();
        visit.touch(9, 404 + offset, 206);
    }
    visit.tap("enter");
    assert_eq!(disk.table("pacman"), ["Ana 30", "Ana 30"]);
}

#[test]
fn a_second_q_does_not_quit_from_the_menu() {
    let mut visit = Visit::menu();
    visit.tap("enter enter q q");
    assert_eq!(visit.take_requests(), []);
    visit.wait(SECOND);
    visit.tap("q");
    assert_eq!(visit.take_requests(), [Request::Quit]);
}

#[test]
fn a_bomb_key_does_not_resume_a_game_that_an_unplugged_pad_paused() {
    let mut visit = Disk::new().scoring();
    visit.tap("space");
    visit.pad(1, PadEvent::Unplugged);
    visit.tap("space");
    assert_eq!(visit.place(), "Paused");
}
