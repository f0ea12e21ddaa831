//! Giving an action another key or button.

use std::rc::Rc;

use super::{Disk, Hand, KEYS, PAD};
use crate::pacman::CORRIDOR;
use crate::support::{self, SECOND, Visit};

/// On the bindings of `device`, and asked for the new control of `action`.
fn asked(disk: &Rc<Disk>, hand: Hand, device: &str, action: &str) -> Visit {
    let mut visit = disk.menu();
    for label in ["Options", device, action] {
        visit.choose(hand, label);
    }
    assert_eq!(visit.value(action), "?");
    visit
}

/// In a later run, with dots to the right.
fn playing(disk: &Rc<Disk>) -> Visit {
    let mut visit = disk.start_page(support::choice("pacman", CORRIDOR));
    visit.tap("enter");
    visit.wait_for_control();
    visit
}

#[test]
fn a_new_control_lasts_and_is_named_and_the_old_one_does_nothing() {
    for (hand, device, new) in [(KEYS, "Keyboard", "L"), (PAD, "Gamepad", "rt")]
    {
        let disk = Disk::new();
        hand(&mut asked(&disk, hand, device, "Right"), new);
        let mut visit = playing(&disk);
        for (control, steers) in [("right", false), (new, true)] {
            hand(&mut visit, control);
            visit.wait(SECOND);
            assert_eq!(visit.score() > 0, steers, "{control}");
        }
        assert!(visit.shows(&new.to_uppercase()));
    }
}

#[test]
fn a_key_that_is_taken_is_swapped_and_sets_nothing_off() {
    let disk = Disk::new();
    let mut visit = asked(&disk, KEYS, "Keyboard", "Pause");
    visit.tap("f11");
    assert_eq!(visit.take_requests(), []);
    assert!(visit.shows("That was taken, so \"Full screen\" is now on P."));
    for key in ["f11", "esc"] {
        let mut visit = playing(&disk);
        visit.tap(key);
        assert_eq!(visit.place(), "Paused");
    }
}

#[test]
fn going_back_or_waiting_keeps_the_old_control() {
    let waiting: Hand = |visit, _| visit.wait(6 * SECOND);
    for (hand, device, refuse, old) in [
        (KEYS, "Keyboard", KEYS, "Space"),
        (PAD, "Keyboard", PAD, "Space"),
        (KEYS, "Gamepad", KEYS, "A"),
        (PAD, "Gamepad", waiting, "A"),
    ] {
        let mut visit = asked(&Disk::new(), hand, device, "Bomb");
        refuse(&mut visit, "esc");
        assert_eq!(visit.value("Bomb"), old);
    }
}

#[test]
fn while_it_waits_it_offers_no_control_that_would_be_bound() {
    for (hand, device, hints) in [
        (KEYS, "Keyboard", &["Esc", "Back"][..]),
        (PAD, "Keyboard", &["B", "Back"]),
        (PAD, "Gamepad", &[]),
    ] {
        let visit = asked(&Disk::new(), hand, device, "Bomb");
        let bar = visit.writings().iter().filter(|line| line.area.y > 340);
        assert_eq!(bar.map(|line| &line.text).collect::<Vec<_>>(), hints);
    }
}

#[test]
fn no_binding_takes_the_menus_away_and_one_button_restores_all() {
    for (hand, device) in [(KEYS, "Keyboard"), (PAD, "Gamepad")] {
        let disk = Disk::new();
        let mut visit = asked(&disk, hand, device, "Pause");
        hand(&mut visit, "enter");
        visit.choose(hand, "Up");
        hand(&mut visit, "down");
        assert_eq!(visit.value("Up"), "↓");
        visit.choose(hand, "Restore all");
        assert_eq!(visit.value("Up"), "↑");
        let saved = disk.json("options.json");
        assert_eq!(saved["keyboard"]["pause"], "p");
        assert_eq!(saved["pad"]["pause"], "start");
    }
}
