//! How Pac-Man responds to the keys.

use serde::{Deserialize, Serialize};

use super::Maze;
use crate::board::{Body, Cell, Direction, Speed};
use crate::checksum::hash_fields;
use crate::{Input, Timer};

/// How long a released key is remembered: the time he takes to cross a cell.
const MEMORY: Timer = Timer::ticks(9);

/// Pac-Man himself.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Hero {
    /// Where he is.
    pub(super) body: Body,
    /// A turn that was asked for and could not be taken yet.
    wish: Option<Direction>,
    /// The time until `wish` is forgotten.
    memory: Timer,
    /// A key that stayed down while he turned away from it, and the cell of
    /// that turn. Obeying it there would undo a turn that was only tapped.
    overruled: Option<(Direction, Cell)>,
}

hash_fields! { Hero: body, wish, memory, overruled; }

impl Hero {
    /// Pac-Man on `cell`, waiting for the first key.
    pub(super) fn new(cell: Cell) -> Self {
        Self {
            body: Body::at(cell),
            wish: None,
            memory: Timer::DONE,
            overruled: None,
        }
    }

    /// Takes the turn that the player wants if he can, and keeps going.
    pub(super) fn walk(&mut self, input: Input, speed: Speed, maze: &Maze) {
        let keys = self.drop_overruled(input);
        self.remember(keys);
        let mut wanted = self.wish.into_iter().chain(keys.directions());
        let turn = wanted.find(|&way| self.can_turn(way, maze));
        if turn == self.wish {
            self.wish = None;
        }
        if turn.is_some() && turn != self.body.heading {
            let old = self.body.heading.filter(|&way| holds(input, way));
            self.overruled = old.map(|way| (way, self.body.cell));
        }
        if let Some(way) = turn.or(self.body.heading) {
            self.body
                .steer(way, speed, maze.size(), |cell| maze.is_floor(cell));
        }
    }

    /// The directions of `input` without the overruled one. The overruling ends
    /// here once that key is released or he has left the cell.
    fn drop_overruled(&mut self, input: Input) -> Input {
        self.overruled = self
            .overruled
            .filter(|&(way, cell)| cell == self.body.cell && holds(input, way));
        let Some((overruled, _)) = self.overruled else { return input };
        let other = input.directions().find(|&held| held != overruled);
        other.map_or(Input::NONE, |way| Input::NONE.holding(way))
    }

    /// Keeps the newest key as his wish, until shortly after it is released. A
    /// key for the way he already goes is not a wish, so holding it down does
    /// not erase a turn that was tapped meanwhile.
    fn remember(&mut self, input: Input) {
        let newest = input.directions().next();
        if newest.is_some() && newest != self.body.heading {
            (self.wish, self.memory) = (newest, MEMORY);
        } else if input.directions().count() > 1 {
            self.wish = None;
        } else {
            let has_expired = self.memory.count_down();
            if has_expired {
                self.wish = None;
            }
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

/// Whether the key for `way` is down.
fn holds(input: Input, way: Direction) -> bool {
    input.directions().any(|held| held == way)
}
