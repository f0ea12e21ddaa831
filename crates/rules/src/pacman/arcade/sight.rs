//! What a player of the arcade mode can see.

use std::sync::Arc;

use super::runner::Runner;
use super::{Arcade, Ghost, Tier};
use crate::board::{Body, Cell, Grid};
use crate::game::sealed::Sealed;
use crate::pacman::{Food, Kind, Maze, Phase};
use crate::{Imagine, Input, Timer};

/// One frame of the arcade mode, as data.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Sight {
    /// The walls and the house.
    pub maze: Arc<Maze>,
    /// The level, and its figures.
    pub tier: Tier,
    /// What is left to eat.
    pub food: Grid<Option<Food>>,
    /// Where fruit lies, if any does.
    pub fruit: Option<Cell>,
    /// The ghosts, as they were [`Sight::age`] ticks ago.
    pub ghosts: Vec<SeenGhost>,
    /// Blinky's stage as Cruise Elroy, from 0 to 2.
    pub elroy: u32,
    /// How many ticks have only been imagined.
    pub age: u32,
    /// Pac-Man.
    runner: Runner,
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
    /// Whether it can be eaten.
    pub is_blue: bool,
}

impl Sight {
    /// What the player sees of `game` now.
    pub(super) fn new(game: &Arcade) -> Self {
        let round = game.round();
        let see = |&Ghost { kind, body, phase, is_blue, .. }: &Ghost| {
            SeenGhost { kind, body, phase, is_blue }
        };
        Self {
            maze: game.course().maze.clone(),
            tier: *game.tier(),
            food: game.food().clone(),
            fruit: game.fruit_cell(),
            ghosts: round.ghosts.iter().map(see).collect(),
            elroy: round.elroy,
            age: 0,
            runner: round.runner.clone(),
        }
    }

    /// Where Pac-Man is.
    pub fn hero(&self) -> &Body {
        &self.runner.hero.body
    }

    /// What is left of the blue time.
    pub fn blue(&self) -> Timer {
        self.runner.power
    }
}

impl Sealed for Sight {}

impl Imagine for Sight {
    fn imagine(&mut self, input: Input) {
        self.age += 1;
        self.runner.run(input, &self.tier, &self.maze);
        let cell = self.hero().cell;
        self.fruit.take_if(|fruit| *fruit == cell);
        let food = self.food[cell].take();
        if let Some(food) = food {
            self.runner.swallow(food, &self.tier);
        }
        let is_powered = self.blue().is_running();
        for ghost in &mut self.ghosts {
            ghost.is_blue |=
                food == Some(Food::BigDot) && !ghost.phase.is_eyes();
            ghost.is_blue &= is_powered;
        }
    }
}
