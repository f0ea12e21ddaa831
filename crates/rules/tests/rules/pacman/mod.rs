//! Pac-Man in the standard mode, and under `arcade`, in the other.
//!
//! Cells are `(column, row)`, from 0. Pac-Man crosses one in 8 ticks, and is
//! in the next after 5. Most boards keep a dot aside, so that play goes on.

mod arcade;
mod blue;
mod chasing;
mod contact;
mod eating;
mod house;
mod maze;
mod soak;
mod steering;
mod tunnels;

use laberinto_rules::Input;
use laberinto_rules::board::{Body, CELL, Direction};
use laberinto_rules::pacman::{Ghost, Standard};

use crate::support::{Play, SECOND};

pub(crate) type Pacman = Play<Standard>;

impl Pacman {
    fn hero(&self) -> Body {
        *self.round().hero()
    }

    fn hero_cell(&self) -> (i32, i32) {
        (self.hero().cell.x, self.hero().cell.y)
    }

    /// Ghosts are numbered in reading order, from 0.
    fn ghost(&self, number: usize) -> &Ghost {
        &self.round().ghosts()[number]
    }

    fn ghost_cell(&self, number: usize) -> (i32, i32) {
        (self.ghost(number).body.cell.x, self.ghost(number).body.cell.y)
    }

    fn is_blue(&self) -> bool {
        self.round().blue().is_running()
    }

    /// Waits while a ghost takes `steps` from cell to cell, and draws them
    /// as arrows: `^<v>`.
    #[track_caller]
    fn trail(&mut self, ghost: usize, steps: usize) -> String {
        let mut trail = String::new();
        for _ in 0..steps {
            let from = self.ghost_cell(ghost);
            self.wait_until(|play| play.ghost_cell(ghost) != from);
            trail.push(match self.ghost(ghost).body.heading.unwrap() {
                Direction::Up => '^',
                Direction::Left => '<',
                Direction::Down => 'v',
                Direction::Right => '>',
            });
        }
        trail
    }

    /// Waits a tick, and says how fast a ghost went, in cells a second.
    fn pace(&mut self, ghost: usize) -> f64 {
        let before = self.ghost(ghost).body.travelled;
        self.tick(Input::NONE);
        let stride = self.ghost(ghost).body.travelled - before;
        f64::from(stride * SECOND) / f64::from(CELL)
    }
}
