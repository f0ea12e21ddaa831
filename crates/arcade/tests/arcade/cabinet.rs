//! Pads, the Top 10, name entry, the options and the saved files.

mod adventure;
mod agents;
mod alternates;
mod background;
mod battle;
mod continuing;
mod contrast;
mod documents;
mod downloads;
mod dragging;
mod editor;
mod endings;
mod explaining;
mod files;
mod formats;
mod gallery;
mod hints;
mod layout;
mod leaving;
mod lobby;
mod modes;
mod names;
mod notices;
mod online;
mod opening;
mod options;
mod pads;
mod panels;
mod pointing;
mod ranking;
mod rebinding;
mod repeating;
mod replays;
mod sharing;
mod stray;
mod touch;

use std::any::Any;
use std::cell::Cell;
use std::io::{self, ErrorKind};
use std::rc::Rc;

use laberinto_arcade::{
    Choice, Launch, LevelFile, Memory, PadButton, PadEvent, Scores, Storage,
    Title, Writing,
};
use laberinto_media::picture::palette;
use laberinto_rules::Setup;
use serde_json::{Value, json};

use crate::support::{SECOND, Visit};

/// Each saved file's name, and a sample of its first format.
const FIXTURES: [(&str, &str); 3] = [
    ("scores.json", include_str!("../fixtures/v1/scores.json")),
    ("options.json", include_str!("../fixtures/v1/options.json")),
    ("progress.json", include_str!("../fixtures/v1/progress.json")),
];

/// Files that outlast a visit.
#[derive(Debug, Default)]
struct Disk {
    files: Memory,
    /// How every write fails, if it does.
    fault: Cell<Option<ErrorKind>>,
    launches: Cell<u64>,
}

impl Storage for Disk {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        self.files.read(name)
    }

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        self.fault.get().map_or(Ok(()), |kind| Err(io::Error::from(kind)))?;
        self.files.write(name, bytes)
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        self.files.remove(name)
    }

    fn lock(&self) -> io::Result<Box<dyn Any>> {
        self.files.lock()
    }

    fn levels(&self, game: &str) -> Vec<Rc<dyn LevelFile>> {
        self.files.levels(game)
    }

    fn create_level(
        &self,
        game: &str,
        file_name: &str,
        bytes: &[u8],
    ) -> io::Result<Rc<dyn LevelFile>> {
        self.fault.get().map_or(Ok(()), |kind| Err(io::Error::from(kind)))?;
        self.files.create_level(game, file_name, bytes)
    }
}

impl Disk {
    fn new() -> Rc<Self> {
        Rc::default()
    }

    /// With one file on it.
    fn with(name: &str, bytes: impl AsRef<[u8]>) -> Rc<Self> {
        let disk = Self::new();
        disk.write(name, bytes.as_ref()).unwrap();
        disk
    }

    /// With these names and scores in Pac-Man's table.
    fn with_scores(entries: &[(&str, u32)]) -> Rc<Self> {
        let entry = |&(name, score): &(&str, u32)| {
            json!({
                "game": "pacman", "mode": "standard", "name": name,
                "score": score, "stage": 50, "date": "2026-08-28",
            })
        };
        let scores: Vec<Value> = entries.iter().map(entry).collect();
        let file = json!({ "version": 1, "scores": scores });
        Self::with("scores.json", file.to_string())
    }

    fn launch(self: &Rc<Self>, adjust: impl FnOnce(&mut Launch)) -> Visit {
        self.launches.set(self.launches.get() + 1);
        Visit::launch(|launch| {
            launch.storage = self.clone();
            launch.entropy = self.launches.get();
            launch.today = || "2026-12-25".into();
            adjust(launch);
        })
    }

    fn menu(self: &Rc<Self>) -> Visit {
        self.launch(|_| {})
    }

    fn start_page(self: &Rc<Self>, choice: Choice) -> Visit {
        self.launch(|launch| launch.choice = Some(choice))
    }

    /// In a game of Pac-Man that has 30 points.
    fn scoring(self: &Rc<Self>) -> Visit {
        let mut visit = self.start_page(ranked("pacman"));
        visit.tap("enter");
        visit.walk("left", SECOND / 2);
        visit
    }

    /// Asked for a name, after that game is lost.
    fn signing(self: &Rc<Self>) -> Visit {
        let mut visit = self.scoring();
        visit.wait_for("Your name");
        visit
    }

    /// The saved table of `game`, as `Ana 30`.
    fn table(&self, game: &str) -> Vec<String> {
        let (title, (scores, _)) =
            (Title::named(game).unwrap(), Scores::load(self));
        let table = scores.table(title, &title.modes()[0]).into_iter();
        table
            .map(|entry| format!("{} {}", entry.name(), entry.score()))
            .collect()
    }

    fn file(&self, name: &str) -> Vec<u8> {
        self.read(name).unwrap().unwrap()
    }

    fn json(&self, name: &str) -> Value {
        serde_json::from_slice(&self.file(name)).unwrap()
    }
}

/// The first mode of `game`, from its start.
fn ranked(game: &str) -> Choice {
    let title = Title::named(game).unwrap();
    Choice::new(title, &title.modes()[0], Setup::default()).unwrap()
}

/// The pad's button called `name`.
fn button(name: &str) -> PadButton {
    match name {
        "up" => PadButton::Up,
        "down" => PadButton::Down,
        "left" => PadButton::Left,
        "right" => PadButton::Right,
        "a" | "enter" => PadButton::South,
        "b" | "esc" => PadButton::East,
        "x" => PadButton::West,
        "y" => PadButton::North,
        "lb" => PadButton::L1,
        "rb" => PadButton::R1,
        "rt" => PadButton::R2,
        "select" => PadButton::Select,
        "start" | "p" => PadButton::Start,
        _ => panic!("no button is called {name}"),
    }
}

/// Something that a player does.
type Steps = fn(&mut Visit);

/// A device: taps keys, or the buttons that stand for them.
type Hand = fn(&mut Visit, &str);
const KEYS: Hand = Visit::tap;
const PAD: Hand = Visit::click;

impl Visit {
    /// Presses and releases each of the buttons named, on the first pad.
    fn click(&mut self, names: &str) {
        for button in names.split_whitespace().map(button) {
            self.pad(0, PadEvent::Pressed(button));
            self.pad(0, PadEvent::Released(button));
        }
    }

    /// Waits for control, and keeps to `way` for so many `ticks`.
    fn walk(&mut self, way: &str, ticks: u32) {
        self.wait_for_control();
        for _ in 0..ticks {
            self.tap(way);
            self.tick();
        }
    }

    /// Whether the frame has `words`, on one line or over several.
    fn says(&mut self, words: &str) -> bool {
        self.lines().join(" ").contains(words)
    }

    /// The line that is written after `label`.
    #[track_caller]
    fn value(&mut self, label: &str) -> String {
        let mut lines = self.lines().into_iter();
        lines.find(|line| line == label).expect(label);
        lines.next().unwrap()
    }

    /// The first line below a game's panel that is `wanted`.
    fn find(&self, wanted: impl Fn(&Writing) -> bool) -> Option<Writing> {
        let lines = self.writings().iter();
        lines.filter(|line| line.area.y > 48).find(|line| wanted(line)).cloned()
    }

    /// The line that the cursor lights up.
    fn lit(&mut self) -> Option<Writing> {
        let canvas = self.draw().clone();
        self.find(|Writing { area, .. }| {
            let is_violet =
                |x| canvas.pixel(x, area.y) == Some(palette::VIOLET);
            is_violet(area.x - 1) && is_violet(area.right())
        })
    }

    /// Moves the cursor to the row or the button that says `label`.
    #[track_caller]
    fn point_at(&mut self, hand: Hand, label: &str) {
        // A wipe would hide the cursor.
        self.wait(SECOND / 2);
        for _ in 0..40 {
            let lit = self.lit().map(|line| line.area);
            let goal = self.find(|line| line.text == label).expect(label).area;
            match lit {
                Some(lit) if lit == goal => return,
                Some(lit) if lit.y == goal.y => hand(self, "right"),
                _ => hand(self, "down"),
            }
        }
        panic!("the cursor never reaches {label} on {}", self.caption());
    }

    /// The same, and takes it.
    #[track_caller]
    fn choose(&mut self, hand: Hand, label: &str) {
        self.point_at(hand, label);
        hand(self, "enter");
    }
}
