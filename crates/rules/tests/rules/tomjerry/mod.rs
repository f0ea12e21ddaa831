//! Tom & Jerry.
//!
//! The later levels need hundreds of cheeses, so most boards get a *larder*: a
//! long corridor of them, joined on at the left. Speeds and spans are the
//! table's to tune, so no test counts on one.

mod cats;
mod contact;
mod entering;
mod house;
mod levels;
mod lives;
mod soak;
mod steering;

use laberinto_rules::board::{Body, Cell, Direction, Paths};
use laberinto_rules::tomjerry::{Chase, Event, Mood, Tom};
use laberinto_rules::{Game, Input, Outcome, Setup};

use crate::support::{Play, gap, setup_on, unindent};

/// How many cheeses a larder holds.
const LARDER: usize = 320;
/// Jerry at the mouth of a larder, and a basket that is walled off.
const SAFE: &str = "
    ######
    .P##G#
    ######";

type TomJerry = Play<Chase>;

/// One `row`, with a wall above it and a wall below.
fn walled(row: &str) -> String {
    let wall = "#".repeat(row.len());
    format!("{wall}\n{row}\n{wall}")
}

/// `drawing`, with a larder on each row that starts with a cheese.
fn with_larder(drawing: &str) -> String {
    let extend = |row: &str| {
        let filling = if row.starts_with('.') { "." } else { "#" };
        format!("#{}{row}\n", filling.repeat(LARDER - 1))
    };
    unindent(drawing).lines().map(extend).collect()
}

/// A setup on the level `file`.
fn setup(file: &str) -> Setup {
    setup_on::<Chase>(file)
}

impl TomJerry {
    /// Starts at `level`, on `drawing` and its larder.
    fn at_level(level: u32, drawing: &str, seed: u64) -> Self {
        Self::start(&setup(&with_larder(drawing)).at_stage(level).seeded(seed))
    }

    /// Starts at `level`, in the game's own house.
    fn at_home(level: u32, seed: u64) -> Self {
        Self::start(&Setup::default().at_stage(level).seeded(seed))
    }

    fn jerry(&self) -> Body {
        *self.round().jerry()
    }

    fn toms(&self) -> &[Tom] {
        self.round().toms()
    }

    fn moods(&self) -> Vec<Mood> {
        self.toms().iter().map(|tom| tom.mood).collect()
    }

    /// The units between Jerry and the nearest Tom.
    fn clearance(&self) -> i32 {
        let to = |tom: &Tom| gap(&tom.body, &self.jerry(), self.house().size());
        self.toms().iter().map(to).min().unwrap()
    }

    /// The score, the level, the lives, and how many Toms there are.
    fn figures(&self) -> (u32, u32, u32, usize) {
        let status = self.status();
        (status.score, status.stage, status.lives, self.toms().len())
    }

    fn was_just_caught(&self) -> bool {
        self.events().iter().any(|event| matches!(event, Event::Caught(_)))
    }

    /// The key that leads to the nearest cheese, whoever is in the way.
    fn towards_cheese(&self) -> Input {
        let (house, here) = (self.house(), self.jerry().cell);
        let cheeses = self.round().cheese().cells_where(|&cheese| cheese);
        let is_open = |cell: Cell| house.admits_jerry(cell);
        let steps = Paths::flood(house.size(), cheeses, is_open);
        let from = |way| steps[house.size().step(here, way)];
        let ways =
            Direction::ALL.into_iter().filter(|&way| from(way).is_some());
        Input::NONE.holding(ways.min_by_key(|&way| from(way)).unwrap())
    }

    /// Eats on until the very tick at which the score is `score`.
    #[track_caller]
    fn eat_to(&mut self, score: u32) {
        while self.score() < score {
            assert_eq!(self.outcome(), Outcome::Playing);
            self.tick(self.towards_cheese());
            assert!(!self.was_just_caught(), "caught short of {score}");
        }
    }
}
