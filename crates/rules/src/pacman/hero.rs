//! How Pac-Man answers the keys.

use serde::Serialize;

use super::Maze;
use crate::board::{Body, Cell, Direction, Speed};
use crate::{Input, Timer};

/// How fast he goes.
const SPEED: Speed = Speed::tenths(75);
/// How long a released key is remembered: the time he takes to cross a cell.
const MEMORY: Timer = Timer::ticks(9);

/// Pac-Man himself.
#[derive(Clone, Debug, Serialize)]
pub(super) struct Hero {
    /// Where he is.
    pub(super) body: Body,
    /// A turn that was asked for and could not be taken yet.
    wish: Option<Direction>,
    /// Until that is forgotten.
    memory: Timer,
}

impl Hero {
    /// Standing on `cell`, waiting for the first key.
    pub(super) fn new(cell: Cell) -> Self {
        Self { body: Body::at(cell), wish: None, memory: Timer::DONE }
    }

    /// Takes the turn that the player wants if he can, and keeps going.
    pub(super) fn walk(&mut self, input: Input, maze: &Maze) {
        self.remember(input);
        let mut wanted = self.wish.into_iter().chain(input.directions());
        let turn = wanted.find(|&way| self.can_turn(way, maze));
        if turn == self.wish {
            self.wish = None;
        }
        if let Some(way) = turn.or(self.body.heading) {
            self.body
                .steer(way, SPEED, maze.size(), |cell| maze.is_floor(cell));
        }
    }

    /// Keeps the newest key as his wish, until a while after it is let go.
    /// A key for the way he already goes is no wish, so holding it down does
    /// not wipe out a turn that was tapped meanwhile.
    fn remember(&mut self, input: Input) {
        let newest = input.directions().next();
        if newest.is_some() && newest != self.body.heading {
            (self.wish, self.memory) = (newest, MEMORY);
        } else if input.directions().count() > 1 || self.memory.count_down() {
            self.wish = None;
        }
    }

    /// Whether there is anywhere to go `way`. Just past a corner, he can turn
    /// back as far as the corner itself.
    fn can_turn(&self, way: Direction, maze: &Maze) -> bool {
        let is_back = self.body.heading == Some(way.opposite());
        maze.is_floor(maze.size().step(self.body.cell, way))
            || is_back && self.body.along(way) < 0
    }
}
