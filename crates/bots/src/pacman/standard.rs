//! A bot that plays Pac-Man's standard mode.
//!
//! Pac-Man is faster than any ghost, so one behind him is no danger. He dies
//! by entering a corridor whose far end another ghost reaches first. The bot
//! therefore eats along walks on which he is ahead of every ghost at every
//! cell, whichever way they turn; [`forager`](crate::forager) finds them.
//!
//! Three things are particular to this game. Ghosts rarely turn back, so it is
//! fairly safe to follow one. A walk over a big dot is safe from there on,
//! which makes a big dot the way out of a trap. And while the ghosts are blue
//! he hunts the nearest, if he can catch it with time to spare.

use laberinto_rules::Input;
use laberinto_rules::board::{Body, Cell, Size};
use laberinto_rules::pacman::{
    Food, Phase, SeenGhost, Sight, Standard, Terrain,
};

use crate::Bot;
use crate::forager::{Forager, Scene, Threat, pace};

/// The ticks that a dangerous ghost takes to cross a cell.
const GHOST_PACE: f32 = pace(Standard::GHOST_SPEED);
/// The share of the blue time that a ghost loses by being slow.
const BLUE_LAG: f32 = 1.0 - GHOST_PACE / pace(Standard::BLUE_SPEED);
/// The ticks that Pac-Man takes to gain a cell on a ghost that flees.
const GAINING_PACE: f32 = pace(Standard::HERO_SPEED - Standard::BLUE_SPEED);
/// The ticks of blue time that a hunt must leave for getting away.
const ESCAPE_TICKS: f32 = 30.0;
/// The ticks added to any way for which a ghost would have to turn back.
const TURN_BACK_DELAY: f32 = 60.0;

/// Plays [`Standard`] Pac-Man: it clears the maze, keeps a way out, and hunts
/// blue ghosts. Make a new one for each game.
#[derive(Clone, Debug, Default)]
pub struct PacmanBot {
    forager: Forager,
}

impl Bot for PacmanBot {
    type Game = Standard;

    fn choose(&mut self, sight: &Sight) -> Input {
        self.forager.choose(sight)
    }
}

impl Scene for Sight {
    fn size(&self) -> Size {
        self.maze.size()
    }

    fn player(&self) -> &Body {
        self.hero()
    }

    fn pace(&self) -> f32 {
        pace(Standard::HERO_SPEED)
    }

    fn is_open(&self, cell: Cell) -> bool {
        self.maze.is_floor(cell)
    }

    fn admits_enemy(&self, cell: Cell) -> bool {
        self.maze.terrain()[cell] != Terrain::Wall
    }

    fn worth(&self, cell: Cell) -> f32 {
        if self.food[cell].is_some() { 1.0 } else { 0.0 }
    }

    fn threats(&self) -> impl Iterator<Item = Threat> {
        self.ghosts.iter().filter_map(|ghost| {
            let wait = match ghost.phase {
                Phase::Returning => return None,
                Phase::Resting(rest) => {
                    self.safe_time().max(rest.left() as f32)
                }
                _ => self.safe_time() * BLUE_LAG,
            };
            Some(Threat {
                body: ghost.body,
                pace: GHOST_PACE,
                start: wait - self.age as f32,
                turn_back_delay: TURN_BACK_DELAY,
            })
        })
    }

    fn safe_time(&self) -> f32 {
        self.blue.left() as f32
    }

    fn protects(&self, cell: Cell) -> bool {
        self.food[cell] == Some(Food::BigDot)
    }

    fn target(&self) -> Option<Cell> {
        let gap = |cell| self.size().distance(cell, self.hero().cell);
        let is_prey = |ghost: &&SeenGhost| {
            let chase = gap(ghost.body.cell) as f32 * GAINING_PACE;
            ghost.phase == Phase::Roaming
                && chase + ESCAPE_TICKS < self.safe_time()
        };
        let prey = self.ghosts.iter().filter(is_prey);
        prey.map(|ghost| ghost.body.cell).min_by_key(|&cell| gap(cell))
    }
}
