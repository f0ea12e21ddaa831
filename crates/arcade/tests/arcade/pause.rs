//! Time: it passes only in ticks, and never under a pause or the manual.

use crate::pacman::{self, CORRIDOR, DOOMED};
use crate::support::{SECOND, Visit};

/// Presses that cover the game, each with presses that uncover it.
const COVERS: [(&str, &str); 9] = [
    ("p", "p"),
    ("p", "esc"),
    ("esc", "space"),
    ("p", "enter"),
    ("p up", "space"),
    ("h", "h"),
    ("h right", "esc"),
    ("p h", "esc p"),
    ("p down enter", "esc p"),
];

#[test]
fn each_tick_plays_one_and_drawing_plays_none() {
    let mut visit = pacman::playing(CORRIDOR);
    visit.tap("right");
    visit.wait(SECOND);
    let frame = visit.pixels();
    assert!((0..3).all(|_| visit.pixels() == frame));
    assert_eq!(visit.game_tick(), u64::from(1 + SECOND));
}

#[test]
fn nothing_moves_under_a_pause_or_the_manual() {
    let mut visit = pacman::playing(CORRIDOR);
    visit.tap("right");
    for (cover, uncover) in COVERS {
        visit.wait(5);
        let (tick, frame) = (visit.game_tick(), visit.pixels());
        visit.tap(cover);
        visit.wait(10 * SECOND);
        visit.tap(uncover);
        assert_eq!(visit.place(), "Playing", "{cover}, then {uncover}");
        assert_eq!(visit.game_tick(), tick, "{cover}, then {uncover}");
        assert!(visit.pixels() == frame, "{cover}, then {uncover}");
    }
}

#[test]
fn a_pause_also_holds_the_word_before_a_life() {
    let mut visit = Visit::menu();
    visit.tap("enter enter p");
    visit.wait(10 * SECOND);
    visit.tap("p");
    visit.wait(1);
    assert!(visit.shows("Ready!"));
}

#[test]
fn the_press_that_closes_a_screen_does_not_skip_the_word_before_a_life() {
    for (cover, uncover) in COVERS {
        let mut visit = Visit::menu();
        visit.tap("enter enter");
        visit.wait(SECOND / 2);
        visit.tap(cover);
        visit.tap(uncover);
        visit.wait(1);
        assert!(visit.shows("Ready!"), "{cover}, then {uncover}");
    }
}

#[test]
fn arrows_tapped_on_another_screen_do_not_steer() {
    for keys in ["p right p", "h right esc", "right p p"] {
        let mut visit = pacman::playing(CORRIDOR);
        visit.tap(keys);
        visit.wait(SECOND);
        assert_eq!(visit.score(), 0, "after {keys}");
    }
}

#[test]
fn losing_the_focus_pauses_once() {
    let mut visit = pacman::playing(DOOMED);
    visit.lose_focus();
    visit.lose_focus();
    visit.wait(10 * SECOND);
    assert_eq!((visit.place().as_str(), visit.game_tick()), ("Paused", 1));
    visit.tap("p");
    assert_eq!(visit.place(), "Playing");
}

#[test]
fn losing_the_focus_lets_go_of_the_keys() {
    let mut visit = pacman::playing(CORRIDOR);
    visit.hold("right");
    visit.lose_focus();
    visit.tap("p");
    visit.wait(SECOND);
    assert_eq!(visit.score(), 0);
}

#[test]
fn losing_the_focus_leaves_the_menu_and_the_start_page_alone() {
    let mut visit = Visit::menu();
    for place in ["Laberinto", "Pac-Man"] {
        visit.lose_focus();
        assert_eq!(visit.place(), place);
        visit.tap("enter");
    }
}

#[test]
fn f4_plays_one_tick_of_a_paused_game_and_none_of_a_running_one() {
    let mut visit = pacman::playing(CORRIDOR);
    visit.tap("f4");
    assert_eq!(visit.game_tick(), 1);
    visit.tap("f3 p");
    for line in ["tick 2", "tick 3"] {
        visit.tap("f4");
        visit.wait(SECOND);
        assert!(visit.shows(line));
    }
    assert_eq!(visit.place(), "Paused");
}
