//! Games are saved as they are played, and continue where they were left.

mod copies;
mod file;
mod lobbies;
mod replacing;

use std::rc::Rc;

use laberinto_arcade::{Key, PadButton, PadEvent, Recording, Storage};
use serde_json::Value;

use super::{Disk, KEYS, PAD, Steps};
use crate::support::{SECOND, Visit};

/// The keys from the menu into a new game of each mode.
const MODES: [&str; 5] = [
    "enter enter",
    "enter right enter",
    "right enter enter",
    "right enter left enter enter",
    "left enter enter",
];
/// The keys from the menu to Bomberman's start page.
const BOMBERMAN: &str = "right enter";

/// Everything that saves a game at once.
const INTERRUPTIONS: [fn(&mut Visit); 7] = [
    |visit| visit.tap("p"),
    |visit| visit.tap("h"),
    |visit| visit.tap("t"),
    |visit| visit.tap("q"),
    |visit| visit.lose_focus(),
    |visit| visit.pad(0, PadEvent::Unplugged),
    |visit| drop(visit.shut_down()),
];

impl Disk {
    /// In a new game that `keys` lead to from the menu, after a short walk.
    fn playing(self: &Rc<Self>, keys: &str) -> Visit {
        let mut visit = self.menu();
        visit.tap(keys);
        visit.walk("left", SECOND / 3);
        visit.walk("down", SECOND / 3);
        visit
    }

    /// In a story that has been played for this many `seconds`.
    fn story(self: &Rc<Self>, seconds: u32) -> Visit {
        let mut visit = self.playing(MODES[2]);
        visit.play_until(seconds);
        visit
    }

    /// On Bomberman's start page, reached from the menu.
    fn story_page(self: &Rc<Self>) -> Visit {
        let mut visit = self.menu();
        visit.tap(BOMBERMAN);
        visit
    }

    /// The saved games, the oldest first.
    fn games(&self) -> Vec<Value> {
        match self.read("games.json").unwrap() {
            Some(_) => {
                self.json("games.json")["games"].as_array().unwrap().clone()
            }
            None => Vec::new(),
        }
    }

    /// The length of each saved game, the oldest first.
    fn lengths(&self) -> Vec<u64> {
        self.games()
            .iter()
            .map(|game| game["ticks"].as_u64().unwrap())
            .collect()
    }
}

impl Visit {
    /// Stands still until the game has lasted for this many `seconds`.
    fn play_until(&mut self, seconds: u32) {
        while self.game_tick() < u64::from(seconds * SECOND) {
            self.wait(SECOND / 2);
            assert_eq!(self.place(), "Playing");
        }
    }

    /// The replay of the game in progress, with its checksums.
    fn history(&mut self) -> String {
        String::from_utf8(self.replay().unwrap().1).unwrap()
    }
}

#[test]
fn every_mode_continues_paused_at_the_same_state_and_plays_on() {
    for keys in MODES {
        let disk = Disk::new();
        let mut visit = disk.playing(keys);
        let before = visit.history();
        visit.shut_down();

        let mut visit = disk.menu();
        visit.tap(&keys[..keys.find("enter").unwrap()]);
        visit.tap("enter");
        visit.wait(SECOND);
        assert_eq!(visit.lit().unwrap().text, "Continue", "{keys}");
        visit.tap("enter");
        visit.wait(5 * SECOND);
        assert_eq!(visit.place(), "Paused");
        assert_eq!(visit.history(), before);

        visit.tap("p");
        let tick = visit.game_tick();
        visit.wait(10);
        let replay = Recording::read(visit.history().as_bytes()).unwrap();
        assert_eq!(u64::from(replay.ticks()), tick + 10);
    }
}

#[test]
fn the_start_page_gives_the_stage_and_the_score_of_the_saved_game() {
    let disk = Disk::new();
    let mut visit = disk.playing(MODES[1]);
    let score = visit.score();
    visit.tap("q enter");
    assert!(score > 0);
    assert_eq!(
        visit.value("Continue"),
        format!("Level 1 · {score} points · 0:00")
    );
}

#[test]
fn a_game_is_saved_whenever_it_is_interrupted_and_with_no_question() {
    for interrupt in INTERRUPTIONS {
        let disk = Disk::new();
        let mut visit = disk.story(2);
        let tick = visit.game_tick();
        assert_eq!(disk.lengths(), [0; 0]);
        interrupt(&mut visit);
        assert_eq!(disk.lengths(), [tick]);
        assert_ne!(visit.place(), "Are you sure?");
    }
}

#[test]
fn a_crash_at_any_moment_costs_less_than_ten_seconds() {
    let disk = Disk::new();
    let mut visit = disk.story(1);
    for _ in 0..40 {
        visit.wait(SECOND);
        let saved = disk.lengths().pop().unwrap_or(0);
        assert!(visit.game_tick() - saved < 9 * u64::from(SECOND));
    }
}

#[test]
fn a_game_that_is_over_is_not_offered() {
    let disk = Disk::new();
    let mut visit = disk.playing(MODES[0]);
    visit.tap("p p");
    assert_eq!(disk.games().len(), 1);
    visit.wait_for("Game over");
    assert!(disk.games().is_empty());
    visit.shut_down();
    assert!(disk.games().is_empty());
}

#[test]
fn in_tom_and_jerry_q_ends_the_game_for_good_and_leaving_keeps_it() {
    let ways: [(Steps, usize); 4] = [
        (|visit| visit.tap("p p q"), 0),
        (|visit| visit.tap("p q"), 0),
        (|visit| super::ranking::from_the_pause(visit, "End the game"), 0),
        (|visit| super::ranking::from_the_pause(visit, "Save and leave"), 1),
    ];
    for (way, kept) in ways {
        let disk = Disk::new();
        let mut visit = disk.playing(MODES[4]);
        way(&mut visit);
        assert_eq!(visit.place(), "Laberinto");
        assert_eq!(disk.games().len(), kept);
        assert_eq!(disk.table("tomjerry").len(), 1);
    }
}

#[test]
fn a_game_has_one_top_ten_entry_that_follows_it_across_runs() {
    let disk = Disk::new();
    let mut visit = disk.playing(MODES[4]);
    visit.tap("p");
    let first = disk.table("tomjerry");
    visit.shut_down();

    let mut visit = disk.menu();
    visit.tap("left enter enter p");
    visit.walk("down", SECOND / 2);
    visit.walk("right", SECOND / 2);
    visit.tap("p");
    let entries = disk.json("scores.json")["scores"].take();
    assert_eq!((first.len(), disk.table("tomjerry").len()), (1, 1));
    assert_ne!(disk.table("tomjerry"), first);
    let name = format!("replays/top-{}.replay", entries[0]["id"]);
    assert_eq!(disk.read(&name).unwrap().unwrap(), visit.history().as_bytes());
}

#[test]
fn a_practice_game_continues_as_practice_and_rewinds_past_the_save() {
    let disk = Disk::new();
    let mut visit = disk.playing("enter down enter");
    let tick = visit.game_tick();
    visit.tap("q enter");
    assert!(visit.value("Continue").starts_with("Practice · Level 1"));
    visit.tap("enter p");
    visit.press(Key::Backspace);
    visit.wait(5);
    assert!(visit.game_tick() < tick);
    visit.shut_down();
    assert!(disk.table("pacman").is_empty());
}

#[test]
fn a_game_on_another_level_continues_on_it_and_stays_unranked() {
    let disk = Disk::new();
    let mut visit = disk.menu();
    visit.tap("enter");
    visit.choose(KEYS, "Levels");
    visit.tap("down enter enter");
    visit.walk("left", SECOND / 2);
    let before = visit.history();
    visit.tap("q esc esc enter");
    assert!(visit.value("Continue").starts_with("Four winds · "));
    visit.tap("enter");
    assert_eq!(visit.history(), before);
    visit.tap("p");
    visit.walk("right", SECOND / 2);
    visit.shut_down();
    assert!(disk.games()[0]["level"] == "Four winds");
    assert!(disk.table("pacman").is_empty());
}

#[test]
fn a_battle_keeps_its_seats_even_if_a_pad_has_another_number() {
    let press = |visit: &mut Visit, pad, button| {
        visit.pad(pad, PadEvent::Pressed(button));
        visit.wait(SECOND / 4);
        visit.pad(pad, PadEvent::Released(button));
    };
    let disk = Disk::new();
    let mut visit = disk.story_page();
    visit.tap("left enter tab down down left");
    PAD(&mut visit, "a");
    visit.tap("enter");
    visit.walk("", 5);
    visit.shut_down();
    let seats = serde_json::json!({
        "people": ["first-half", "second-half", { "pad": 0 }],
        "places": [1, 0, 2],
        "strength": "weak",
        "strengths": ["weak", "weak", "weak", "weak"],
    });
    assert_eq!(disk.games()[0]["seats"], seats);

    let mut visit = disk.story_page();
    visit.tap("enter p");
    press(&mut visit, 5, PadButton::Down);
    visit.shut_down();
    assert_eq!(disk.games()[0]["seats"]["people"][2]["pad"], 5);
    assert_eq!(disk.games()[0]["seats"]["strength"], "weak");
}

#[test]
fn a_slowed_game_runs_slower_and_its_entry_is_marked_for_good() {
    for (speed, ticks) in [(50, 30), (70, 42), (100, 60)] {
        let options = format!(r#"{{"version": 1, "speed": {speed}}}"#);
        let disk = Disk::with("options.json", options);
        let mut visit = disk.playing(MODES[4]);
        let before = visit.game_tick();
        visit.wait(SECOND);
        assert_eq!(visit.game_tick() - before, ticks);
        visit.shut_down();

        disk.remove("options.json").unwrap();
        let mut visit = disk.menu();
        visit.tap("left enter enter p");
        visit.walk("down", SECOND / 2);
        visit.tap("t");
        assert_eq!(visit.shows(&format!("{speed}%")), speed < 100);
        let entry = disk.json("scores.json")["scores"][0].take();
        assert_eq!(entry["speed"].as_u64(), (speed < 100).then_some(speed));
    }
}
