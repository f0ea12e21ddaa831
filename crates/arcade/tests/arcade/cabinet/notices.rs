//! Notices appear at once, and each stays for long enough to be read.

use crate::layout::check_writings;
use crate::support::{SECOND, Visit};

/// Three warnings, in the order that they are given.
const WARNINGS: [&str; 3] = ["First", "Other", "Third"];

/// Which of them are on screen.
fn shown(visit: &mut Visit) -> [bool; 3] {
    WARNINGS.map(|text| visit.shows(text))
}

#[test]
fn a_new_notice_never_waits_and_an_older_one_is_not_lost() {
    let mut visit = Visit::menu();
    visit.warn(WARNINGS[0].into());
    visit.warn(WARNINGS[1].into());
    assert_eq!(shown(&mut visit), [true, true, false]);
    check_writings(visit.writings(), "two notices");
    visit.warn(WARNINGS[2].into());
    assert_eq!(shown(&mut visit), [true, false, true]);
    visit.wait(2 * SECOND);
    assert_eq!(shown(&mut visit), [false, true, false]);
    visit.wait(2 * SECOND);
    assert_eq!(shown(&mut visit), [false; 3]);
}

#[test]
fn a_tap_closes_the_notice_that_it_is_on() {
    for (tapped, left) in [(0, [false, true, true]), (2, [true, true, false])] {
        let mut visit = Visit::menu().on_phone();
        for text in WARNINGS {
            visit.warn(text.into());
        }
        visit.choose_named(WARNINGS[tapped], 0);
        let texts = visit.node_texts();
        assert_eq!(WARNINGS.map(|text| texts.contains(&text.into())), left);
    }
}
