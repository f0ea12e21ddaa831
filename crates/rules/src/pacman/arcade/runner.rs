//! Pac-Man at the arcade's speeds: eating holds him up.

use serde::Serialize;

use super::Tier;
use super::tiers::speed;
use crate::checksum::hash_fields;
use crate::pacman::hero::Hero;
use crate::pacman::{Food, Maze};
use crate::{Input, Timer};

/// Pac-Man, and what decides his pace.
#[derive(Clone, Debug, Serialize)]
pub(super) struct Runner {
    /// He steers as in the standard mode.
    pub(super) hero: Hero,
    /// While it runs he stands still, and chews.
    halt: Timer,
    /// What is left of the last big dot.
    pub(super) power: Timer,
}

hash_fields! { Runner: hero, halt, power; }

impl Runner {
    /// At his start in `maze`.
    pub(super) fn new(maze: &Maze) -> Self {
        let hero = Hero::new(maze.start);
        Self { hero, halt: Timer::DONE, power: Timer::DONE }
    }

    /// Moves for a tick. Even in a halt he heeds the keys, so no tap is lost.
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
