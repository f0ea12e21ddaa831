//! Pac-Man at the speeds of the arcade mode, where eating slows him down.

use serde::{Deserialize, Serialize};

use super::Tier;
use super::tiers::speed;
use crate::checksum::hash_fields;
use crate::pacman::hero::Hero;
use crate::pacman::{Food, Maze};
use crate::{Input, Timer};

/// Pac-Man, and what decides his pace.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Runner {
    /// His body and steering, which are the same as in the standard mode.
    pub(super) hero: Hero,
    /// While it runs, he stands still to eat.
    halt: Timer,
    /// The time left of the last big dot's power.
    pub(super) power: Timer,
}

hash_fields! { Runner: hero, halt, power; }

impl Runner {
    /// Pac-Man at his start in `maze`.
    pub(super) fn new(maze: &Maze) -> Self {
        let hero = Hero::new(maze.start);
        Self { hero, halt: Timer::DONE, power: Timer::DONE }
    }

    /// Moves for a tick. He reads the keys even in a halt, so no tap is lost.
    pub(super) fn run(&mut self, input: Input, tier: &Tier, maze: &Maze) {
        self.power.count_down();
        let pace = match (self.halt.is_running(), self.power.is_running()) {
            (true, _) => 0,
            (false, true) => tier.speeds.powered,
            (false, false) => tier.speeds.hero,
        };
        self.halt.count_down();
        self.hero.walk(input, speed(pace), maze);
    }

    /// Halts for `food`, and takes a big dot's power.
    pub(super) fn swallow(&mut self, food: Food, tier: &Tier) {
        match food {
            Food::Dot => self.halt = Timer::ticks(1),
            Food::BigDot => {
                (self.halt, self.power) = (Timer::ticks(3), tier.blue)
            }
        }
    }
}
