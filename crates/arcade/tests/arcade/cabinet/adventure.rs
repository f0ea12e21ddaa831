//! Bomberman's adventure: its map, its team, its medals and its Top 10s.

mod endings;
mod joining;
mod levels;
mod map;
mod medals;

use std::rc::Rc;

use laberinto_arcade::{Choice, Recording, Simulation, Storage, Title};
use laberinto_rules::bomberman::adventure::Difficulty;
use laberinto_rules::{Outcome, Setup};
use serde_json::{Value, json};

use super::Disk;
use crate::support::{SECOND, Visit};

/// The keys from the menu to the adventure's start page.
pub(super) const START_PAGE: &str = "right enter right";
/// The sample of the medals' first format.
const MEDALS: &str = include_str!("../../fixtures/v1/medals.json");

/// The adventure with exactly this `setup`, as a command asks for it.
pub(super) fn adventure(setup: Setup) -> Choice {
    let title = Title::named("bomberman").unwrap();
    let mode = title.modes().iter().find(|mode| mode.name() == "adventure");
    Choice::new(title, mode.unwrap(), setup).unwrap()
}

/// The replay of an easy game of `stage`, which any input wins in one more
/// tick. The stage must be one that ends with a blast.
fn nearly_cleared(stage: u32) -> Value {
    let play = |seed, ticks| {
        let setup = Setup::default().at_stage(stage).seeded(seed);
        let choice = adventure(setup.with_options(Difficulty::Easy.options()));
        let mut game = Simulation::new(&choice).recorded();
        while game.status().tick < ticks
            && game.status().stage == stage
            && game.status().outcome == Outcome::Playing
        {
            game.step(&[]);
        }
        game
    };
    let mut ends = (0..20).map(|seed| (seed, play(seed, u32::MAX).status()));
    let (seed, end) = ends.find(|own| own.1.outcome != Outcome::Lost).unwrap();
    let replay = play(seed, end.tick - 1).replay().unwrap();
    serde_json::from_slice(&replay.to_bytes()).unwrap()
}

impl Disk {
    /// With the stages up to `stage` open.
    pub(super) fn reaching(stage: u32) -> Rc<Self> {
        let own =
            json!({"game": "bomberman", "mode": "adventure", "stage": stage});
        let file = json!({"version": 1, "reached": [own]});
        Self::with("progress.json", file.to_string())
    }

    /// On the map, from the menu.
    fn map(self: &Rc<Self>) -> Visit {
        let mut visit = self.menu();
        visit.tap(&format!("{START_PAGE} enter"));
        assert_eq!(visit.place(), "Map");
        visit
    }

    /// Continues a game that then clears `stage`. The fields of `changes`
    /// replace those of a ranked saved game.
    fn clear(self: &Rc<Self>, stage: u32, changes: Value) -> Visit {
        let mut game = json!({
            "id": 7, "game": "bomberman", "mode": "adventure", "level": null,
            "stage": stage, "score": 0, "ticks": 1, "speed": 100, "entry": 7,
            "seats": {"people": ["any"], "strength": "fair"},
            "practice": false, "replay": nearly_cleared(stage),
        });
        for (key, value) in changes.as_object().into_iter().flatten() {
            game[key] = value.clone();
        }
        let file = json!({"version": 1, "games": [game]}).to_string();
        self.write("games.json", file.as_bytes()).unwrap();
        let mut visit = self.continued();
        visit.wait(2);
        visit
    }

    /// In the saved game, which is no longer paused.
    fn continued(self: &Rc<Self>) -> Visit {
        let mut visit = self.menu();
        visit.tap("right enter enter");
        assert_eq!(visit.place(), "Paused");
        visit.tap("esc");
        visit
    }

    /// The farthest stage that is saved, if any is.
    fn farthest(&self) -> Option<u64> {
        self.read("progress.json").unwrap()?;
        self.json("progress.json")["reached"][0]["stage"].as_u64()
    }
}

impl Visit {
    /// Starts the selected stage of the map, and stops on its card.
    fn start_stage(&mut self) {
        self.tap("enter");
        self.skip_opening();
        self.wait(SECOND / 2);
        assert_eq!(self.place(), "Playing");
    }

    /// The state of the game, as its replay repeats it.
    fn state(&mut self) -> Value {
        let mut recording = Recording::read(&self.replay().unwrap().1).unwrap();
        recording.seek(u32::MAX);
        let mut json = Vec::new();
        recording.write_json(&mut json).unwrap();
        serde_json::from_slice(&json).unwrap()
    }

    /// Where each bomber is, once the game has gone on for a moment.
    fn bombers(&mut self) -> Vec<Value> {
        self.wait_for_control();
        self.state()["players"].as_array().unwrap().clone()
    }

    /// Stands on one bomb after another until the game is lost. It uses a pad,
    /// which no test rebinds, and then goes back to the keyboard.
    pub(super) fn lose_every_life(&mut self) {
        self.wait_for_control();
        for _ in 0..600 {
            if self.place() != "Playing" {
                self.tap("f9");
                return self.wait(SECOND);
            }
            self.click("a");
            self.wait(SECOND / 2);
        }
        panic!("the game goes on");
    }
}
