//! What an ending says, and where its keys lead.

use laberinto_arcade::Key;

use super::{Disk, Steps, ranked};
use crate::levels::level_file;
use crate::pacman::DOOMED;
use crate::support::{self, SECOND, Visit};

/// On the ending of `visit`'s game, once it takes presses.
fn lost(mut visit: Visit) -> Visit {
    visit.wait_for("Game over");
    visit.wait(SECOND);
    visit
}

#[test]
fn an_ending_tells_the_place_earned_and_every_way_out_asks_for_a_name() {
    let ways: [(Steps, &str); 6] = [
        (|visit| visit.tap("enter"), "Pac-Man"),
        (|visit| visit.tap("esc"), "Pac-Man"),
        (|visit| visit.tap("r"), "Playing"),
        (|visit| visit.tap("q"), "Laberinto"),
        (|visit| visit.wait(20 * SECOND), "Pac-Man"),
        (|visit| visit.open(level_file("P..")), "Playing"),
    ];
    for (way_out, place) in ways {
        let disk = Disk::new();
        let mut first = disk.signing();
        first.type_text("Ana");
        first.tap("enter");
        let mut visit = lost(disk.scoring());
        assert!(visit.shows("Rank 2 in the Top 10!"));
        way_out(&mut visit);
        assert_eq!(visit.place(), "Your name");
        visit.wait(SECOND);
        visit.type_text("Bo");
        visit.tap("enter");
        assert_eq!(disk.table("pacman"), ["Ana 30", "Bo 30"]);
        assert_eq!(visit.place(), place);
    }
}

#[test]
fn leaving_during_the_last_death_asks_for_a_name_too() {
    let ways: [(Steps, &str); 4] = [
        (|visit| visit.tap("r"), "Playing"),
        (|visit| visit.tap("q"), "Laberinto"),
        (|visit| visit.tap("p r"), "Playing"),
        (|visit| visit.open(level_file("P..")), "Playing"),
    ];
    for (way_out, place) in ways {
        let disk = Disk::new();
        let mut visit = disk.scoring();
        visit.wait_until(|_| !disk.table("pacman").is_empty());
        assert_eq!(visit.place(), "Playing");
        way_out(&mut visit);
        assert!(visit.shows("Rank 1!"));
        visit.type_text("Bo");
        visit.tap("enter");
        assert_eq!(disk.table("pacman"), ["Bo 30"]);
        assert_eq!(visit.place(), place);
    }
}

#[test]
fn the_first_key_of_an_ending_is_named_for_where_it_leads() {
    assert_eq!(lost(Disk::new().scoring()).value("Enter"), "Add your name");
    let mut visit = lost(Disk::with_scores(&[("Old", 90); 10]).scoring());
    assert_eq!(visit.value("Enter"), "Start page");
    assert!(!visit.says("Top 10"));
    let house = ["lives = 1", "", "######", "#.PG.#", "######"];
    let mut visit = Visit::playing(support::choice("tomjerry", &house));
    visit.hold("right");
    assert_eq!(lost(visit).value("Enter"), "Leave");
}

#[test]
fn tom_and_jerry_ends_with_the_cheese_and_the_level_of_the_same_life() {
    let (row, wall) = (format!("#.G P{}#", ".".repeat(110)), "#".repeat(116));
    let house = ["lives = 2", "", &wall, &row, &wall];
    let mut visit = Visit::playing(support::choice("tomjerry", &house));
    visit.walk("right", 18 * SECOND);
    visit.wait(10 * SECOND);
    let mut visit = lost(visit);
    assert!(visit.says("110 cheeses Level 2 ·"), "{:?}", visit.lines());
}

#[test]
fn a_newcomer_is_told_of_the_one_life_and_of_arcade() {
    let disk = Disk::new();
    let mut page = disk.start_page(ranked("pacman"));
    assert!(page.says("You have one life. For three, choose Arcade."));
    page.tap("right");
    assert!(!page.says("For three"));
    assert!(lost(disk.scoring()).says("one life. For three, choose Arcade"));
    let mut on_level = Visit::playing(support::choice("pacman", DOOMED));
    on_level.hold("right");
    assert!(!lost(on_level).says("For three"));
}

#[test]
fn a_lost_game_that_beats_nobody_gets_no_fanfare() {
    for (entries, has_fanfare) in [(&[][..], false), (&[("Low", 10)], true)] {
        let mut visit = lost(Disk::with_scores(entries).scoring());
        visit.listen(5 * SECOND);
        visit.tap("enter");
        assert_eq!(visit.hears(SECOND), has_fanfare);
    }
}

#[test]
fn rewind_bound_to_enter_rewinds_a_lost_practice_game() {
    let options = r#"{"version": 1, "keyboard": {"rewind": "enter"}}"#;
    let disk = Disk::with("options.json", options);
    let mut visit = disk.start_page(support::choice("pacman", DOOMED));
    visit.tap("down enter");
    visit.hold("right");
    let mut visit = lost(visit);
    assert_eq!(visit.value("Esc"), "Start page");
    visit.press(Key::Enter);
    assert_eq!(visit.place(), "Playing");
}
