//! What a player of Pac-Man can see.

use std::sync::Arc;

use super::hero::Hero;
use super::{Food, Ghost, Kind, Maze, Phase, Round, Standard};
use crate::board::{Body, Grid};
use crate::game::sealed::Sealed;
use crate::{Imagine, Input, Timer};

/// One frame of Pac-Man, as data.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Sight {
    /// The walls and the house.
    pub maze: Arc<Maze>,
    /// What is left to eat.
    pub food: Grid<Option<Food>>,
    /// The ghosts, as they were [`Sight::age`] ticks ago.
    pub ghosts: Vec<SeenGhost>,
    /// How much longer they are blue.
    pub blue: Timer,
    /// How many ticks have only been imagined.
    pub age: u32,
    /// Pac-Man.
    hero: Hero,
}

/// What a player can see of a ghost, which leaves out its plans.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct SeenGhost {
    /// Which of the four ghosts it is.
    pub kind: Kind,
    /// Where it is.
    pub body: Body,
    /// Whether it is in the house, out in the maze, or only eyes.
    pub phase: Phase,
}

impl Sight {
    /// What the player sees of `round`, in `maze`, with `food` left.
    pub(super) fn new(
        maze: &Arc<Maze>,
        food: &Grid<Option<Food>>,
        round: &Round,
    ) -> Self {
        let see = |&Ghost { kind, body, phase, .. }: &Ghost| SeenGhost {
            kind,
            body,
            phase,
        };
        Self {
            maze: maze.clone(),
            food: food.clone(),
            ghosts: round.ghosts.iter().map(see).collect(),
            blue: round.blue,
            age: 0,
            hero: round.hero.clone(),
        }
    }

    /// Where Pac-Man is.
    pub fn hero(&self) -> &Body {
        &self.hero.body
    }
}

impl Sealed for Sight {}

impl Imagine for Sight {
    fn imagine(&mut self, input: Input) {
        self.age += 1;
        self.blue.count_down();
        self.hero.walk(input, Standard::STRIDE, &self.maze);
        if self.food[self.hero.body.cell].take() == Some(Food::BigDot) {
            self.blue = Standard::BLUE_TIME;
        }
    }
}
