//! The file of saved games: its format, damage to it, and failures to write it.

use std::io::ErrorKind;

use laberinto_arcade::Storage;
use serde_json::Value;

use super::super::files::from_notepad;
use super::{BOMBERMAN, Disk};
use crate::support::SECOND;

/// A game of arcade Pac-Man and a battle, in the first format.
const FIXTURE: &str = include_str!("../../../fixtures/v1/games.json");

#[test]
fn leaving_asks_first_only_if_the_game_cannot_be_saved() {
    let disk = Disk::new();
    let mut visit = disk.story(1);
    visit.tap("p");
    assert!(visit.shows("Your game is saved."));
    disk.fault.set(Some(ErrorKind::StorageFull));
    visit.tap("p");
    visit.wait(SECOND);
    visit.tap("p");
    assert!(!visit.shows("Your game is saved."));
    visit.tap("q");
    assert!(visit.says("It could not be saved"));
}

#[test]
fn a_failing_save_is_reported_once_and_done_when_there_is_room() {
    let disk = Disk::new();
    disk.fault.set(Some(ErrorKind::StorageFull));
    let mut visit = disk.story(1);
    visit.tap("p p");
    assert!(visit.says("Cannot save games.json"));
    visit.wait(10 * SECOND);
    for _ in 0..10 {
        visit.wait(SECOND);
        assert!(!visit.says("games.json"));
    }
    let tick = visit.game_tick();
    visit.tap("q q");
    disk.fault.set(None);
    assert_eq!(visit.shut_down(), [""; 0]);
    assert_eq!(disk.lengths(), [tick]);
}

#[test]
fn a_saved_game_that_was_altered_is_refused_with_the_reason_and_kept() {
    let disk = Disk::new();
    disk.story(1).shut_down();
    let mut file = disk.json("games.json");
    file["games"][0]["replay"]["seed"] = 1.into();
    disk.write("games.json", file.to_string().as_bytes()).unwrap();
    let mut visit = disk.story_page();
    visit.tap("enter");
    assert!(visit.says("That saved game is damaged"));
    visit.shut_down();
    assert_eq!(disk.json("games.json"), file);
}

#[test]
fn version_1_of_the_file_continues_however_notepad_saved_it() {
    let file: Value = serde_json::from_str(FIXTURE).unwrap();
    for bytes in from_notepad(FIXTURE).into_iter().chain([FIXTURE.into()]) {
        for (index, keys) in ["enter", BOMBERMAN].into_iter().enumerate() {
            let mut visit = Disk::with("games.json", &bytes).menu();
            visit.tap(keys);
            visit.tap("enter");
            let history: Value =
                serde_json::from_str(&visit.history()).unwrap();
            assert_eq!(visit.place(), "Paused");
            assert_eq!(history, file["games"][index]["replay"]);
        }
    }
}

#[test]
fn a_file_that_is_cut_short_is_set_aside_and_keeps_its_whole_games() {
    let cut = &FIXTURE[..FIXTURE.len() - 100];
    let disk = Disk::with("games.json", cut);
    let mut visit = disk.menu();
    visit.tap("enter");
    assert!(
        visit.says("is now games.damaged-1.json") && visit.shows("Continue")
    );
    assert_eq!(disk.file("games.damaged-1.json"), cut.as_bytes());
    assert_eq!(disk.games().len(), 1);
}

#[test]
fn a_file_from_a_newer_version_is_never_touched() {
    let newer = FIXTURE.replacen("\"version\": 1", "\"version\": 2", 1);
    let disk = Disk::with("games.json", &newer);
    let mut visit = disk.story(1);
    assert!(visit.says("games.json is from a newer"));
    visit.shut_down();
    assert_eq!(disk.file("games.json"), newer.as_bytes());
}
