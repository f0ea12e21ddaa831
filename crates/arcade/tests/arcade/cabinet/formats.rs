//! Numbers and dates on screen are written as the language writes them.

use laberinto_arcade::{Language, Texts};
use serde_json::json;

use super::{Disk, KEYS};
use crate::layout::check_frame;
use crate::support::{Visit, choice};

/// The menu, with one entry of the widest name and this `score` in each table.
fn menu_with_score(score: u32, language: Language) -> Visit {
    let entry = |(game, mode, ticks): (&str, &str, Option<u32>)| {
        json!({
            "game": game, "mode": mode, "name": "W".repeat(12),
            "score": if ticks.is_some() { 400 } else { score },
            "stage": 256, "date": "2026-05-28", "ticks": ticks,
        })
    };
    let scores = [
        ("pacman", "standard", None),
        ("pacman", "arcade", None),
        ("tomjerry", "standard", Some(400_000)),
    ];
    let file = json!({ "version": 1, "scores": scores.map(entry) });
    Disk::with("scores.json", file.to_string())
        .launch(|launch| launch.language = language)
}

#[test]
fn the_top_10_groups_a_score_and_names_the_month() {
    for (language, row) in [
        (Language::English, "48,200 256 28 May 2026"),
        (Language::Spanish, "48\u{202f}200 256 28 may 2026"),
    ] {
        let mut visit = menu_with_score(48_200, language);
        visit.choose(KEYS, "Top 10");
        assert!(visit.says(row), "{:?}", visit.lines());
    }
}

#[test]
fn the_longest_scores_are_whole_in_the_top_10() {
    for &language in Language::ALL {
        let texts = Texts::new(language);
        for score in [9_999_999, u32::MAX] {
            let mut visit = menu_with_score(score, language);
            visit.choose(KEYS, "Top 10");
            assert!(visit.shows(&texts.number(score)));
            for _ in 0..4 {
                check_frame(&mut visit, &texts, &[]);
                visit.tap("right");
            }
        }
    }
}

#[test]
fn a_best_score_of_eight_digits_is_grouped_and_whole_on_the_panel() {
    for &language in Language::ALL {
        let texts = Texts::new(language);
        let mut visit = menu_with_score(99_999_990, language);
        visit.tap("enter right enter");
        check_frame(&mut visit, &texts, &["P", &texts.number(99_999_990)]);
    }
}

#[test]
fn the_score_of_a_game_is_grouped_as_it_is_played() {
    let corridor = format!("#P{}#", ".".repeat(200));
    let mut visit = Visit::playing(choice("pacman", &[&corridor]));
    visit.hold("right");
    visit.wait_for("Congratulations!");
    assert_eq!(visit.value("Score"), "2,000");
}

#[test]
fn the_debug_view_keeps_plain_digits() {
    let mut visit = Visit::playing(super::ranked("bomberman"));
    assert!(visit.readout("clock") > 10_000);
}
