//! Which replay each screen offers for download.

use std::rc::Rc;

use laberinto_arcade::{Recording, Storage};
use serde_json::Value;

use super::{Disk, KEYS, ranked};
use crate::support::{SECOND, Visit};

impl Visit {
    /// The name of the file that a download saves.
    fn downloaded_name(&mut self) -> Option<String> {
        self.download().map(|file| file.0)
    }

    /// The score at the end of the replay that a download saves.
    fn downloaded_score(&mut self) -> Value {
        let bytes = self.download().unwrap().1;
        let (mut recording, mut json) =
            (Recording::read(&bytes).unwrap(), Vec::new());
        recording.seek(recording.ticks());
        recording.write_json(&mut json).unwrap();
        serde_json::from_slice::<Value>(&json).unwrap()["score"].take()
    }

    /// Plays a moment of the game whose start page is open, and leaves it.
    fn play_a_moment(&mut self) {
        self.tap("enter");
        self.walk("down", 10);
        self.tap("q");
        self.wait(SECOND);
    }
}

/// A disk whose last game, of Pac-Man, has 30 points and is under `name`.
fn signed(name: &str) -> Rc<Disk> {
    let disk = Disk::new();
    let mut visit = disk.signing();
    visit.type_text(name);
    visit.tap("enter");
    disk
}

#[test]
fn a_top_10_offers_the_entry_under_the_cursor_and_not_the_game_under_it() {
    let disk = signed("Inés");
    let mut visit = disk.start_page(ranked("pacman"));
    visit.tap("enter");
    visit.walk("left", SECOND / 4);
    let score = visit.score();
    assert!((1..30).contains(&score), "{score}");
    visit.tap("t");
    let name = visit.downloaded_name().unwrap();
    assert_eq!(name, "pacman-standard-top1-Inés-30.replay");
    assert_eq!(visit.downloaded_score(), 30);
    visit.tap("down");
    let name = visit.downloaded_name().unwrap();
    assert_eq!(name, format!("pacman-standard-top2-Inés-{score}.replay"));
    assert_eq!(visit.downloaded_score(), score);
    visit.point_at(KEYS, "The last game");
    assert_eq!(visit.downloaded_name().unwrap(), "pacman-standard.replay");
    assert_eq!(visit.downloaded_score(), 30);
}

#[test]
fn a_name_gives_a_file_only_its_letters_and_digits() {
    let disk = signed("Ana");
    let mut file = disk.json("scores.json");
    file["scores"][0]["name"] = "../A:b 2?".into();
    disk.write("scores.json", file.to_string().as_bytes()).unwrap();
    let mut visit = disk.menu();
    visit.tap("t");
    let name = visit.downloaded_name().unwrap();
    assert_eq!(name, "pacman-standard-top1-A-b-2-30.replay");
}

#[test]
fn an_entry_or_a_page_with_no_replay_gets_a_notice_and_no_other_game() {
    let mut visit = Disk::with_scores(&[("Ana", 500)]).menu();
    visit.tap("left enter");
    visit.play_a_moment();
    visit.tap("right t");
    assert_eq!(visit.download(), None);
    assert!(visit.says("There is no replay of that game."));
    visit.wait(10 * SECOND);
    visit.tap("right");
    assert_eq!(visit.download(), None);
    assert!(visit.says("Pac-Man (Arcade) has no replay yet."));
}

#[test]
fn the_menu_offers_the_last_game_of_the_poster_under_the_cursor() {
    let mut visit = Disk::new().menu();
    visit.tap("left enter");
    visit.play_a_moment();
    assert_eq!(visit.downloaded_name().unwrap(), "tomjerry-standard.replay");
    visit.tap("right");
    assert_eq!(visit.download(), None);
    assert!(visit.says("Pac-Man has no replay yet."));
}

#[test]
fn the_menu_offers_the_mode_that_was_played_last() {
    let mut visit = signed("Ana").menu();
    assert_eq!(visit.downloaded_name().unwrap(), "pacman-standard.replay");
    visit.tap("enter right enter");
    visit.walk("left", 10);
    visit.reopen(None);
    assert_eq!(visit.downloaded_name().unwrap(), "pacman-arcade.replay");
}

#[test]
fn a_start_page_and_what_opens_over_it_offer_only_their_own_mode() {
    let mut visit = Disk::new().menu();
    visit.tap("enter");
    visit.play_a_moment();
    visit.tap("enter");
    assert_eq!(visit.downloaded_name().unwrap(), "pacman-standard.replay");
    visit.wait_for("Demo");
    assert_eq!(visit.downloaded_name().unwrap(), "pacman-standard.replay");
    visit.reopen(Some(ranked("bomberman")));
    for (keys, place) in
        [("", "Bomberman"), ("h", "Manual"), ("esc left enter", "Lobby")]
    {
        visit.tap(keys);
        assert_eq!((&*visit.place(), visit.download()), (place, None));
    }
    visit.tap("esc");
    visit.wait_for("Demo");
    assert_eq!(visit.download(), None);
}

#[test]
fn a_game_its_name_entry_and_the_viewer_offer_the_game_on_screen() {
    let disk = Disk::new();
    let mut visit = disk.menu();
    visit.tap("left enter");
    visit.play_a_moment();
    visit.tap("right enter enter");
    visit.walk("left", SECOND / 2);
    assert_eq!(visit.download(), visit.replay());
    visit.wait_for("Your name");
    assert_eq!(visit.downloaded_name().unwrap(), "pacman-standard.replay");
    assert_eq!(visit.downloaded_score(), 30);
    assert_eq!(super::replays::watching().downloaded_score(), 30);
}
