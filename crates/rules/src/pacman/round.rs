//! The part of the game that starts again with each life.

use serde::Serialize;

use super::hero::Hero;
use super::{Ghost, Maze, house};
use crate::Timer;
use crate::board::Body;

/// The actors and their clocks, for the length of one life.
#[derive(Clone, Debug, Serialize)]
pub struct Round {
    /// Pac-Man.
    pub(super) hero: Hero,
    /// In the level's reading order, which events number them by.
    pub(super) ghosts: Vec<Ghost>,
    /// While it runs, every ghost with a body is blue.
    pub(super) blue: Timer,
    /// Until the next ghost may leave the house.
    pub(super) next_release: Timer,
}

impl Round {
    /// Everybody at their starts.
    pub(super) fn new(maze: &Maze) -> Self {
        let ghost = |haunt| Ghost::new(haunt, maze);
        Self {
            hero: Hero::new(maze.start),
            ghosts: maze.haunts.iter().map(ghost).collect(),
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
