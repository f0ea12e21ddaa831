//! What a press, a tap and a held key mean.

use laberinto_arcade::Request;

use crate::pacman::{self, CORRIDOR};
use crate::support::{SECOND, Visit, key};

/// A dot to the right, a big dot below, and a wall above.
const FORK: &[&str] = &["####", "#P.#", "#o##", "####"];

/// The score on [`FORK`], a cell's walk after the keys named go down.
fn score_holding(names: &str) -> u32 {
    let mut visit = pacman::playing(FORK);
    visit.hold(names);
    visit.wait(7);
    visit.score()
}

#[test]
fn a_tap_shorter_than_a_tick_counts() {
    let mut visit = pacman::playing(FORK);
    visit.tap("right");
    visit.wait(SECOND);
    assert_eq!(visit.score(), 10);
}

#[test]
fn a_press_shows_on_the_next_frame() {
    let frame_after = |keys| {
        let mut visit = pacman::playing(FORK);
        visit.tap(keys);
        visit.wait(1);
        visit.pixels()
    };
    assert!(frame_after("right") != frame_after(""));
}

#[test]
fn a_held_key_is_one_press() {
    let mut visit = Visit::menu();
    for _ in 0..4 {
        visit.hold("enter");
        visit.wait(SECOND / 2);
    }
    assert_eq!(visit.place(), "Pac-Man");
    visit.release(key("enter"));
    visit.hold("enter p p");
    assert_eq!(visit.place(), "Paused");
}

#[test]
fn of_two_directions_held_the_newer_wins() {
    assert_eq!(score_holding("down right"), 10);
    assert_eq!(score_holding("right down"), 50);
}

#[test]
fn the_older_direction_serves_where_the_newer_is_blocked() {
    assert_eq!(score_holding("right up"), 10);
}

#[test]
fn letters_work_in_either_case() {
    for (letter, place) in [("P", "Paused"), ("H", "Manual")] {
        let mut visit = pacman::playing(CORRIDOR);
        visit.hold(letter);
        assert_eq!(visit.place(), place);
        // Shift came up before the letter did.
        visit.release(key(&letter.to_lowercase()));
        visit.tap(letter);
        assert_eq!(visit.place(), "Playing");
    }
}

#[test]
fn an_arrow_skips_the_word_before_a_life_and_also_steers() {
    let mut visit = pacman::playing(FORK);
    visit.tap("r");
    visit.wait(SECOND / 2);
    visit.tap("right");
    visit.wait(SECOND / 4);
    assert_eq!(visit.score(), 10);
}

#[test]
fn an_arrow_tapped_as_he_is_caught_does_not_steer_the_next_life() {
    let mut visit = pacman::playing(&["lives = 2", "", "#..P     1#"]);
    visit.wait_until(|visit| visit.shows("×1"));
    visit.tap("left");
    visit.wait_for_control();
    visit.wait(SECOND / 6);
    assert_eq!(visit.score(), 0);
}

#[test]
fn f11_fills_the_display_and_gives_it_back_on_every_screen() {
    let mut visit = Visit::menu();
    for next in ["enter", "enter", "p", "h", ""] {
        visit.tap("f11 f11");
        let asked = [Request::Fullscreen(true), Request::Fullscreen(false)];
        assert_eq!(visit.take_requests(), asked, "on {}", visit.place());
        visit.tap(next);
    }
}

#[test]
fn after_a_launch_on_the_whole_display_f11_gives_a_window() {
    let mut visit = Visit::launch(|launch| launch.fullscreen = true);
    visit.tap("f11");
    assert_eq!(visit.take_requests(), [Request::Fullscreen(false)]);
}
