//! A bot that plays Pac-Man's arcade mode.
//!
//! It forages as the [standard](super::standard) bot does, and works out no
//! ghost's target: it only knows how fast everybody is on each level. Dots slow
//! Pac-Man down, so here a ghost behind him can catch up. And each ghost has
//! its own blue state, so one that has been home is a danger while the others
//! still flee.

use laberinto_rules::Input;
use laberinto_rules::board::{Body, CELL, Cell, Size};
use laberinto_rules::pacman::arcade::{Arcade, SeenGhost, Sight, Speeds};
use laberinto_rules::pacman::{Food, Kind, Phase, Terrain};

use crate::Bot;
use crate::forager::{Forager, Scene, Threat};

/// The ticks added to each cell, because Pac-Man stops to eat a dot.
const DOT_DELAY: f32 = 0.3;
/// The ticks of blue time that a hunt must leave for getting away.
const ESCAPE_TICKS: f32 = 30.0;
/// The ticks added to any way for which a ghost would have to turn back.
const TURN_BACK_DELAY: f32 = 50.0;
/// The ticks added for a ghost that has to leave the house first.
const HOUSE_DELAY: f32 = 15.0;
/// From how many cells away the bot goes for fruit.
const FRUIT_RANGE: i32 = 8;

/// Plays Pac-Man's [`Arcade`] mode: it clears mazes, keeps a way out, and goes
/// for blue ghosts and fruit. Make a new one for each game.
#[derive(Clone, Debug, Default)]
pub struct ArcadePacmanBot {
    forager: Forager,
    /// The level whose maze the forager knows.
    level: u32,
}

impl Bot for ArcadePacmanBot {
    type Game = Arcade;

    fn choose(&mut self, sight: &Sight) -> Input {
        if self.level != sight.tier.level {
            *self = Self { level: sight.tier.level, ..Self::default() };
        }
        self.forager.choose(sight)
    }
}

/// The ticks to cross a cell at a speed in `hundredths` of the full speed.
fn pace(hundredths: u32) -> f32 {
    (100 * CELL) as f32 / (hundredths * Speeds::FULL) as f32
}

impl Scene for Sight {
    fn size(&self) -> Size {
        self.maze.size()
    }

    fn player(&self) -> &Body {
        self.hero()
    }

    fn pace(&self) -> f32 {
        pace(self.tier.speeds.hero) + DOT_DELAY
    }

    fn is_open(&self, cell: Cell) -> bool {
        self.maze.is_floor(cell)
    }

    fn admits_enemy(&self, cell: Cell) -> bool {
        self.maze.terrain()[cell] != Terrain::Wall
    }

    fn worth(&self, cell: Cell) -> f32 {
        self.food[cell].map_or(0.0, |_| 1.0)
    }

    fn threats(&self) -> impl Iterator<Item = Threat> {
        let (speeds, blue) = (self.tier.speeds, self.blue().left() as f32);
        // A blue ghost is no threat until its time is nearly up.
        self.ghosts.iter().filter_map(move |ghost| {
            let wait = match ghost.phase {
                Phase::Returning => return None,
                Phase::Resting(rest) => rest.left() as f32,
                _ if ghost.is_blue && blue > 2.0 * ESCAPE_TICKS => return None,
                Phase::Waiting | Phase::Leaving => HOUSE_DELAY,
                _ => 0.0,
            };
            let elroy = if ghost.kind == Kind::Blinky { self.elroy } else { 0 };
            Some(Threat {
                body: ghost.body,
                pace: pace(speeds.ghost + elroy * Speeds::ELROY),
                start: wait - self.age as f32,
                turn_back_delay: TURN_BACK_DELAY,
            })
        })
    }

    fn safe_time(&self) -> f32 {
        let is_harmless = |ghost: &SeenGhost| {
            ghost.is_blue || ghost.phase == Phase::Returning
        };
        if self.ghosts.iter().all(is_harmless) {
            self.blue().left() as f32
        } else {
            0.0
        }
    }

    fn protects(&self, cell: Cell) -> bool {
        self.food[cell] == Some(Food::BigDot) && self.tier.blue.is_running()
    }

    fn target(&self) -> Option<Cell> {
        let speeds = self.tier.speeds;
        let gap = |cell| self.size().distance(cell, self.hero().cell);
        let is_prey = |ghost: &&SeenGhost| {
            let gaining = pace(speeds.powered - speeds.blue);
            let chase = gap(ghost.body.cell) as f32 * gaining;
            ghost.is_blue
                && ghost.phase == Phase::Roaming
                && chase + ESCAPE_TICKS < self.blue().left() as f32
        };
        let prey = self.ghosts.iter().filter(is_prey);
        let fruit = self.fruit.filter(|&cell| gap(cell) <= FRUIT_RANGE);
        let prizes = prey.map(|ghost| ghost.body.cell).chain(fruit);
        prizes.min_by_key(|&cell| gap(cell))
    }
}
