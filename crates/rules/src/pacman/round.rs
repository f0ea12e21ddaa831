//! The part of the game that starts again with each life.

use std::mem::take;

use serde::{Deserialize, Serialize};

use super::hero::Hero;
use super::{Ghost, Maze, house};
use crate::Timer;
use crate::board::Body;
use crate::checksum::hash_fields;
use crate::game::preallocated;

/// The actors and their clocks, for the length of one life.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Round {
    /// Pac-Man.
    pub(super) hero: Hero,
    /// The ghosts, in the level's reading order. Events use these indices.
    pub(super) ghosts: Vec<Ghost>,
    /// While it runs, every ghost with a body is blue.
    pub(super) blue: Timer,
    /// The time until the next ghost may leave the house.
    pub(super) next_release: Timer,
}

hash_fields! { Round: hero, ghosts, blue, next_release; }

impl Round {
    /// A round with everybody at their starts.
    pub(super) fn new(maze: &Maze) -> Self {
        let ghost = |spawn| Ghost::new(spawn, maze, preallocated());
        Self::with(maze.spawns.iter().map(ghost).collect(), maze)
    }

    /// Puts everybody back at their starts, reusing this round's memory.
    pub(super) fn restart(&mut self, maze: &Maze) {
        for (ghost, spawn) in self.ghosts.iter_mut().zip(&maze.spawns) {
            *ghost = Ghost::new(spawn, maze, take(&mut ghost.route));
        }
        *self = Self::with(take(&mut self.ghosts), maze);
    }

    /// The start of a life, with these `ghosts`.
    fn with(ghosts: Vec<Ghost>, maze: &Maze) -> Self {
        Self {
            hero: Hero::new(maze.start),
            ghosts,
            blue: Timer::DONE,
            next_release: house::INTERVAL,
        }
    }

    /// Where Pac-Man is.
    pub fn hero(&self) -> &Body {
        &self.hero.body
    }

    /// All the ghosts, eaten ones too, in the order that events number them.
    pub fn ghosts(&self) -> &[Ghost] {
        &self.ghosts
    }

    /// How much longer the ghosts are blue.
    pub fn blue(&self) -> Timer {
        self.blue
    }
}
