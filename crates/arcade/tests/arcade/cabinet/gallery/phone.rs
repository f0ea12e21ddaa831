//! The gallery as a phone's document.

use laberinto_views::paint::Content;

use super::{Home, TWO_DOTS};
use crate::support::{SECOND, Visit};

impl Visit {
    /// Taps the button called `name`, and waits for the next screen.
    #[track_caller]
    fn tap_named(&mut self, name: &str) {
        self.choose_named(name, 0);
        self.wait(SECOND);
    }

    /// Whether the document has this `text`.
    fn has_text(&mut self, text: &str) -> bool {
        self.node_texts().iter().any(|own| own == text)
    }
}

#[test]
fn a_tap_opens_a_level_alone_and_back_returns_to_the_list() {
    let mut visit = Home::with(&[]).gallery("tomjerry").on_phone();
    assert!(visit.has_text("The library") && !visit.has_text("Play"));
    visit.tap_named("The hotel");
    assert!(
        visit.has_text("Clear the level") && !visit.has_text("The library")
    );
    visit.tap_named("Back");
    visit.tap_named("The library");
    visit.tap_named("Play");
    assert_eq!(visit.place(), "Playing");
}

#[test]
fn the_picture_of_a_level_has_enough_pixels_for_the_width_of_a_phone() {
    let mut visit = Home::with(&[]).gallery("tomjerry").on_phone();
    visit.tap_named("The hotel");
    visit.draw();
    let nodes = visit.document().unwrap().walk();
    let width = nodes.iter().find_map(|node| match &node.content {
        Content::Picture(picture) => Some(picture.bounds().width),
        _ => None,
    });
    assert!(width > Some(600), "{width:?}");
}

#[test]
fn the_list_has_each_medal_and_best_result_in_words() {
    let mut visit = Home::with_level(TWO_DOTS).on_own_level("pacman");
    visit.tap("enter enter");
    visit.clear("right");
    visit.finish();
    let mut visit = visit.on_phone();
    assert!(visit.has_text("Gold") && visit.has_text("Best: 20 · 0:00"));
}

#[test]
fn a_long_list_comes_in_pages() {
    let mut visit = Home::with_many(50).gallery("pacman").on_phone();
    for (arrow, place, name) in [
        ("Next", "2 / 3", "015.txt"),
        ("Next", "3 / 3", "049.txt"),
        ("Previous", "2 / 3", "038.txt"),
    ] {
        visit.tap_named(arrow);
        assert!(visit.has_text(place) && visit.has_text(name), "{name}");
        assert!(!visit.has_text("014.txt"));
    }
}

#[test]
fn a_finger_renames_and_deletes_a_level() {
    let home = Home::with_level(TWO_DOTS);
    let mut visit = home.gallery("pacman").on_phone();
    visit.tap_named("mine.txt");
    visit.tap_named("Rename");
    visit.set_text("Tiny");
    for name in ["Done", "Tiny", "Delete", "Yes"] {
        visit.tap_named(name);
    }
    assert!(visit.has_text("New level") && !visit.has_text("Tiny"));
}
