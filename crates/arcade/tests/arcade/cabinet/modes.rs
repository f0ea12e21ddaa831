//! The start page offers each of a game's modes.

use laberinto_arcade::{Language, Texts, Title};

use super::{Disk, KEYS, PAD, ranked};
use crate::layout::check_frame;
use crate::pacman::{self, CORRIDOR};
use crate::support::Visit;

#[test]
fn left_and_right_go_round_the_modes_and_the_standard_one_comes_first() {
    for hand in [KEYS, PAD] {
        let mut visit = Disk::new().start_page(ranked("pacman"));
        for (way, mode) in [
            ("", "One life"),
            ("right", "Arcade"),
            ("right", "One life"),
            ("left", "Arcade"),
        ] {
            hand(&mut visit, way);
            assert!(visit.shows(&format!("Play · {mode}")), "{mode}");
        }
    }
}

#[test]
fn a_level_is_still_there_after_a_look_at_the_other_mode() {
    let mut visit = pacman::start_page(CORRIDOR, Language::English);
    visit.tap("right");
    assert!(!visit.shows("Your level"));
    visit.tap("left");
    assert!(visit.shows("Your level"));
}

#[test]
fn each_mode_with_a_score_has_its_own_top_ten() {
    let disk = Disk::new();
    let mut visit = disk.start_page(ranked("pacman"));
    visit.tap("right enter");
    visit.walk("left", 60);
    visit.shut_down();
    assert_eq!(disk.json("scores.json")["scores"][0]["mode"], "arcade");
    let mut visit = disk.start_page(ranked("pacman"));
    assert!(visit.shows("Best: 0"));
    visit.tap("right");
    assert!(!visit.shows("Best: 0"));
    visit.tap("t");
    let mut pages = Vec::new();
    for _ in 0..8 {
        pages.extend(
            visit.lines().into_iter().filter(|line| line.starts_with("← ")),
        );
        visit.tap("right");
    }
    assert_eq!(pages[0], "← Pac-Man · Arcade →");
    assert_eq!(pages[7], pages[0], "battles have no score: {pages:?}");
}

#[test]
fn the_start_page_and_the_manual_of_every_mode_fit_in_both_languages() {
    for &language in Language::ALL {
        for (place, title) in Title::all().iter().enumerate() {
            for mode in 0..title.modes().len() {
                let texts = Texts::new(language);
                let mut visit =
                    Visit::launch(|launch| launch.language = language);
                visit.tap(&"right ".repeat(place));
                visit.tap(&format!("enter {}", "right ".repeat(mode)));
                check_frame(&mut visit, &texts, &["←", "→", "key-enter"]);
                visit.tap("h");
                for _ in 0..10 {
                    check_frame(&mut visit, &texts, &["key-escape"]);
                    visit.tap("right");
                }
            }
        }
    }
}

#[test]
fn a_released_mode_keeps_its_index() {
    let names = |game| -> Vec<&str> {
        let modes = Title::named(game).unwrap().modes();
        modes.iter().map(|mode| mode.name()).collect()
    };
    assert_eq!(names("pacman")[..2], ["standard", "arcade"]);
    assert_eq!(names("bomberman")[..2], ["standard", "battle"]);
}
