//! Which games earn a place, in what order, and where that shows.

use laberinto_arcade::{Choice, Scores, Title};
use laberinto_rules::Setup;

use super::{Disk, FIXTURES, KEYS, ranked};
use crate::pacman::CORRIDOR;
use crate::support::{self, SECOND, Visit};

/// The ways to end a game of Pac-Man early.
const WAYS_OUT: [fn(&mut Visit); 6] = [
    |visit| visit.tap("r"),
    |visit| visit.tap("q"),
    |visit| drop(visit.shut_down()),
    |visit| from_the_pause(visit, "Restart"),
    |visit| from_the_pause(visit, "Leave"),
    |visit| {
        visit.tap("p t");
        visit.shut_down();
    },
];

pub(super) fn from_the_pause(visit: &mut Visit, label: &str) {
    visit.tap("p");
    visit.choose(KEYS, label);
}

#[test]
fn a_game_cut_short_gets_its_place_once_under_the_last_name() {
    for way_out in WAYS_OUT {
        let disk = Disk::with(FIXTURES[0].0, FIXTURES[0].1);
        let mut visit = disk.scoring();
        way_out(&mut visit);
        assert_ne!(visit.place(), "Your name");
        assert_eq!(disk.table("pacman"), ["Inés 2150", "Begoña 30"]);
        visit.shut_down();
        assert_eq!(disk.table("pacman").len(), 2);
    }
}

#[test]
fn a_game_with_no_points_a_level_file_or_a_chosen_stage_earns_none() {
    for (choice, way, scores) in [
        (ranked("pacman"), "up", false),
        (support::choice("pacman", CORRIDOR), "right", true),
        (ranked("pacman").unranked(), "left", true),
    ] {
        let disk = Disk::new();
        let mut visit = disk.start_page(choice);
        visit.tap("enter");
        visit.walk(way, if scores { SECOND } else { 0 });
        assert_eq!(visit.score() > 0, scores);
        visit.shut_down();
        assert!(disk.table("pacman").is_empty());
    }
}

#[test]
fn a_later_stage_from_the_command_line_opens_no_world() {
    let (disk, title) = (Disk::new(), Title::named("bomberman").unwrap());
    let mut setup = Setup::default();
    setup.stage = 11;
    let choice = Choice::new(title, &title.modes()[0], setup).unwrap();
    let mut visit = disk.start_page(choice);
    visit.tap("enter");
    visit.walk("left", SECOND);
    assert!(!disk.start_page(ranked("bomberman")).says("The garden"));
}

#[test]
fn the_start_page_offers_the_worlds_reached_and_no_others() {
    let disk = Disk::with(FIXTURES[2].0, FIXTURES[2].1);
    let mut visit = disk.start_page(ranked("bomberman"));
    visit.tap("down");
    assert_eq!(visit.value("Start in world"), "← The garden →");
    for world in ["The desert", "The glacier", "The garden", "The desert"] {
        visit.tap("right");
        assert!(visit.says(world), "{world}");
    }
    visit.tap("enter");
    assert!(visit.shows("Stage 11"));
}

#[test]
fn a_score_is_read_in_any_letter_case_and_one_of_no_game_gets_a_warning() {
    let file = FIXTURES[0].1.replace("\"pacman\"", "\"PacMan\"");
    let disk = Disk::with("scores.json", file.replace("standard", "Standard"));
    assert_eq!(disk.table("pacman"), ["Inés 2150"]);
    assert!(Scores::load(&*disk).1.is_empty());

    let disk = Disk::with("scores.json", file.replace("PacMan", "pakman"));
    let mut visit = disk.scoring();
    visit.tap("t");
    assert!(visit.says(r#"has scores for "pakman" / "standard""#));
    assert!(disk.json("scores.json").to_string().contains("pakman"));
}

#[test]
fn eleven_games_keep_the_ten_best() {
    let (disk, mut scores) = (Disk::new(), Vec::new());
    for steps in [3, 1, 5, 4, 2, 3, 5, 4, 2, 5, 3] {
        let mut visit = disk.start_page(ranked("tomjerry"));
        visit.tap("enter");
        visit.walk("down", 9 * steps);
        visit.shut_down();
        let saved = disk.json("scores.json")["scores"].clone();
        let newest = saved.as_array().unwrap().last().unwrap();
        scores.push(newest["score"].as_u64().unwrap());
        assert_eq!(saved.as_array().unwrap().len(), scores.len().min(10));
    }
    scores.sort_by_key(|&score| std::cmp::Reverse(score));
    assert!(scores[9] > scores[10], "{scores:?}");
    let best = scores[..10].iter().map(|score| format!("Player {score}"));
    assert_eq!(disk.table("tomjerry"), best.collect::<Vec<_>>());
}

#[test]
fn a_tie_goes_to_the_older_and_does_not_enter_a_full_table() {
    let disk = Disk::with_scores(&[("Low", 10), ("Old", 30), ("Top", 90)]);
    assert!(disk.signing().shows("Rank 3!"));
    assert_eq!(
        disk.table("pacman"),
        ["Top 90", "Old 30", "Player 30", "Low 10"]
    );

    let disk = Disk::with_scores(&[("Old", 30); 10]);
    disk.scoring().wait_for("Pac-Man");
    assert_eq!(disk.table("pacman"), ["Old 30"; 10]);
}

#[test]
fn in_tom_and_jerry_a_tie_goes_to_the_quicker() {
    let disk = Disk::new();
    for dawdling in [SECOND, 0] {
        let mut visit = disk.start_page(ranked("tomjerry"));
        visit.tap("enter");
        visit.walk("", dawdling);
        visit.walk("down", SECOND / 2);
        visit.shut_down();
    }
    let (title, (scores, _)) =
        (Title::named("tomjerry").unwrap(), Scores::load(&*disk));
    let table = serde_json::json!(scores.table(title, &title.modes()[0]));
    assert_eq!(table[0]["score"], table[1]["score"]);
    assert_eq!(table[0], disk.json("scores.json")["scores"][1]);
}

#[test]
fn the_start_page_shows_the_best_score_as_soon_as_there_is_one() {
    let disk = Disk::new();
    assert!(disk.start_page(ranked("pacman")).shows("Best: 0"));
    let mut visit = disk.signing();
    visit.type_text("Ana");
    visit.tap("enter");
    assert!(visit.shows("Best: 30 · Ana"));
    assert!(disk.start_page(ranked("tomjerry")).shows("Best: 0"));
}

#[test]
fn t_stops_the_clock_and_shows_the_table_of_the_game_in_either_case() {
    for key in ["t", "T"] {
        let disk = Disk::with(FIXTURES[0].0, FIXTURES[0].1);
        let mut visit = disk.start_page(ranked("bomberman"));
        visit.tap("enter");
        visit.wait_for_control();
        let before = (visit.readout("clock"), visit.pixels());
        visit.tap(key);
        visit.wait(20 * SECOND);
        assert!(visit.says("Begoña 48,200 23 21 Dec 2026"));
        visit.tap(key);
        assert!((visit.readout("clock"), visit.pixels()) == before);
    }
}

#[test]
fn the_table_shows_what_another_copy_has_just_saved() {
    let disk = Disk::new();
    let mut first = disk.menu();
    disk.scoring().shut_down();
    first.tap("t");
    assert!(first.says("Player 30"));
}
