//! The way from screen to screen, and back out.

use laberinto_arcade::{Language, Request};

use crate::pacman::{self, CORRIDOR, DOOMED, ONE_DOT};
use crate::support::{SECOND, Visit, choice};

/// The presses that close a game: from its start page, in play, and paused.
const WAYS_OUT: [&str; 6] =
    ["q", "esc", "up left enter", "enter q", "enter p q", "enter p up enter"];

/// On the congratulation, in its first tick.
fn congratulated() -> Visit {
    let mut visit = pacman::playing(ONE_DOT);
    visit.tap("right");
    visit.wait_for("Congratulations!");
    visit
}

#[test]
fn two_presses_lead_from_launch_to_play() {
    for key in ["enter", "space"] {
        let mut visit = Visit::menu();
        assert_eq!(visit.caption(), "Laberinto");
        visit.tap(key);
        assert_eq!(visit.caption(), "Pac-Man · Laberinto");
        visit.tap(key);
        assert_eq!(visit.caption(), "Playing · Pac-Man · Laberinto");
    }
}

#[test]
fn closing_a_game_goes_back_to_the_menu_that_opened_it() {
    for keys in WAYS_OUT {
        let mut visit = Visit::menu();
        visit.tap("enter");
        visit.tap(keys);
        assert_eq!(visit.place(), "Laberinto", "after {keys}");
        assert_eq!(visit.take_requests(), []);
    }
}

#[test]
fn closing_a_game_opened_from_the_shell_ends_the_program() {
    for keys in WAYS_OUT {
        let mut visit = pacman::start_page(CORRIDOR, Language::English);
        visit.tap(keys);
        assert_eq!(visit.take_requests(), [Request::Quit], "after {keys}");
        visit.tap("enter");
        visit.wait(1);
        assert!(visit.lines().is_empty());
    }
}

#[test]
fn where_there_is_no_quitting_the_key_after_leaving_reaches_the_menu() {
    for keys in WAYS_OUT {
        let mut visit = Visit::launch(|launch| {
            launch.choice = Some(choice("pacman", CORRIDOR));
            launch.can_quit = false;
        });
        visit.tap(keys);
        visit.tap("right enter");
        assert_eq!(visit.place(), "Bomberman", "after {keys}");
        assert_eq!(visit.take_requests(), []);
    }
}

#[test]
fn q_on_the_menu_quits_and_one_escape_too_many_does_not() {
    let mut visit = Visit::menu();
    visit.tap("enter esc esc");
    assert_eq!(visit.take_requests(), []);
    visit.tap("q");
    assert_eq!(visit.take_requests(), [Request::Quit]);
}

#[test]
fn a_win_shows_a_congratulation_and_then_the_start_page() {
    let mut visit = congratulated();
    visit.wait(2 * SECOND);
    assert!(visit.shows("Congratulations!") && visit.shows("10 points"));
    visit.wait_for("Pac-Man");
    assert_eq!(visit.take_requests(), []);
}

#[test]
fn a_loss_shows_its_message_and_then_the_start_page() {
    let mut visit = pacman::playing(DOOMED);
    visit.wait_for("Game over");
    visit.wait(2 * SECOND);
    assert!(visit.shows("Game over"));
    visit.wait_for("Pac-Man");
}

#[test]
fn a_press_closes_the_congratulation_unless_it_was_meant_for_the_game() {
    let mut visit = congratulated();
    visit.tap("space");
    assert_eq!(visit.place(), "Congratulations!");
    visit.wait(SECOND);
    visit.tap("space");
    assert_eq!(visit.place(), "Pac-Man");
}

#[test]
fn r_starts_afresh_in_play_in_a_pause_and_at_the_end() {
    for keys in ["r", "p r", "p up up enter"] {
        let mut visit = pacman::playing(CORRIDOR);
        visit.tap("right");
        visit.wait_until(|visit| visit.score() > 0);
        visit.tap(keys);
        assert_eq!((visit.score(), visit.game_tick()), (0, 0), "after {keys}");
        assert_eq!(visit.place(), "Playing");
    }
    let mut visit = congratulated();
    visit.tap("r");
    assert_eq!((visit.place().as_str(), visit.score()), ("Playing", 0));
}

#[test]
fn each_game_from_the_menu_has_a_new_seed_and_a_given_seed_is_kept() {
    let seed_changes = |mut visit: Visit| {
        let first = visit.readout("seed");
        visit.tap("r");
        visit.readout("seed") != first
    };
    let mut from_menu = Visit::menu();
    from_menu.tap("enter enter");
    assert!(seed_changes(from_menu));
    assert!(!seed_changes(pacman::playing(CORRIDOR)));
}

#[test]
fn the_manual_closes_onto_the_screen_that_opened_it() {
    for way in ["", "enter", "enter enter", "enter enter p"] {
        let mut visit = Visit::menu();
        visit.tap(way);
        let before = visit.caption();
        visit.tap("h");
        assert_eq!(visit.place(), "Manual");
        visit.tap("esc");
        assert_eq!(visit.caption(), before);
    }
}

#[test]
fn the_start_page_names_a_level_file() {
    let level = ["name = Año ñu", "", "#P.#"];
    assert!(pacman::start_page(&level, Language::English).shows("Año ñu"));
}
