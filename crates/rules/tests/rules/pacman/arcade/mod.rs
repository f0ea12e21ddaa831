//! The arcade mode, held to the published figures of the game of 1980.
//!
//! The figures are written out here again, and not read from the rules.

mod blue;
mod house;
mod levels;
mod mazes;
mod scoring;
mod soak;
mod speeds;
mod targets;
mod waves;

use laberinto_rules::Input;
use laberinto_rules::board::{Body, Cell, Direction};
use laberinto_rules::pacman::arcade::{Arcade, Event, Ghost};
use laberinto_rules::pacman::{Kind, Phase};

use crate::support::{Play, setup_on, unindent};

type Run = Play<Arcade>;

/// A board of level `lanes`, walled off from each other. Lane `n` is row
/// `2n + 1`, and begins at column 1.
fn lanes(lanes: &[&str]) -> String {
    let width = lanes.iter().map(|lane| lane.len()).max().unwrap();
    let wall = "#".repeat(width + 2);
    let row = |lane| format!("#{lane:#<width$}#\n{wall}\n");
    format!("{wall}\n{}", String::from_iter(lanes.iter().map(row)))
}

fn dots(count: usize) -> String {
    ".".repeat(count)
}

fn floor(count: usize) -> String {
    " ".repeat(count)
}

/// A lane with enough dots, out of his way, to keep Elroy calm on any level.
fn larder(lane: &str) -> String {
    format!("{}P{lane}", dots(130))
}

impl Run {
    /// Starts at `level`, on `drawing`.
    fn at(level: u32, drawing: &str) -> Self {
        Self::start(&setup_on::<Arcade>(&unindent(drawing)).at_stage(level))
    }

    fn hero(&self) -> Body {
        *self.round().hero()
    }

    /// The first ghost of `kind`.
    fn ghost(&self, kind: Kind) -> Ghost {
        *self.round().ghosts().iter().find(|ghost| ghost.kind == kind).unwrap()
    }

    fn is_waiting(&self, kind: Kind) -> bool {
        self.ghost(kind).phase == Phase::Waiting
    }

    /// The target of the first ghost of `kind`, as `sim` reports it.
    fn target(&self, kind: Kind) -> (i64, i64) {
        let report = self.report();
        let mut enemies = report["enemies"].as_array().unwrap().iter();
        let ghost = enemies.find(|ghost| ghost["kind"] == kind.name()).unwrap();
        let at = |axis| ghost["target"][axis].as_i64().unwrap();
        (at("x"), at("y"))
    }

    /// How many of this level's dots are gone.
    fn eaten(&self) -> u32 {
        self.course().food_count() - self.food_left()
    }

    /// Sets off to the right, and goes on until `done`. Says for how long.
    #[track_caller]
    fn run_until(&mut self, done: impl FnMut(&Self) -> bool) -> u32 {
        self.tick(Input::NONE.holding(Direction::Right));
        1 + self.wait_until(done)
    }

    /// Goes right until the ghosts are blue.
    fn power_up(&mut self) {
        self.run_until(|run| run.round().blue().is_running());
    }

    /// The points of each ghost eaten so far.
    fn chain(&self) -> Vec<u32> {
        let points = |event: &Event| match *event {
            Event::GhostEaten { points, .. } => Some(points),
            _ => None,
        };
        self.history.iter().filter_map(points).collect()
    }

    /// Waits while a ghost takes `steps`, and lists the cells that it enters.
    #[track_caller]
    fn trail(&mut self, kind: Kind, steps: usize) -> Vec<Cell> {
        let step = |_| {
            let from = self.ghost(kind).body.cell;
            self.wait_until(|run| run.ghost(kind).body.cell != from);
            self.ghost(kind).body.cell
        };
        (0..steps).map(step).collect()
    }
}
