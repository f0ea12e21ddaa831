//! The `standard` mode: one maze, one life, and ghosts that are solid.

mod choices;
mod state;

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::tactics::Senses;
use super::{Event, Food, Ghost, Maze, Round, Sight, maze, traffic};
use crate::board::{Body, Direction, Grid, Paths, Speed};
use crate::checksum::hash_fields;
use crate::game::sealed::Sealed;
use crate::game::{Survey, preallocated};
use crate::generate::Generator;
use crate::level::{Draft, Legend, Level};
use crate::{
    Checksum, Game, Input, NoSuchStage, Outcome, Random, Setup, Status, Timer,
};

pub use choices::GhostChoice;

/// The maze that is played unless the setup has its own.
const MAZE: &str = include_str!("../../levels/pacman/standard.lay");

/// A game of Pac-Man by the standard rules.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Standard {
    /// The maze. Clones share it, since it never changes.
    maze: Arc<Maze>,
    /// What is left to eat.
    food: Grid<Option<Food>>,
    /// How many cells of `food` hold any.
    food_left: u32,
    /// The life being played.
    round: Round,
    /// The score, the lives and the outcome.
    status: Status,
    /// Steers the wanderers.
    random: Random,
    /// The previous life, as it ended. In the first life it is only a spare
    /// buffer.
    last_round: Round,
    /// Whether there has been a previous life.
    has_restarted: bool,
    /// The events of the last step.
    #[serde(skip)]
    events: Vec<Event>,
    /// The chasers' search for Pac-Man.
    paths: Paths,
}

hash_fields! {
    Standard: maze, food, food_left, round, status, random;
    ignored: last_round, has_restarted, events, paths;
}

impl Sealed for Standard {}

impl Game for Standard {
    const NAME: &'static str = "pacman";
    const MODE: &'static str = "standard";
    const LEGEND: &'static Legend = &maze::LEGEND;
    const GENERATOR: &'static Generator = &super::generator::STANDARD;

    type Event = Event;
    type Sight = Sight;

    fn new(setup: &Setup) -> Result<Self, NoSuchStage> {
        let stage = setup.stage_up_to(1)?;
        let level = setup
            .level
            .clone()
            .unwrap_or_else(|| Level::built_in(MAZE, Self::LEGEND));
        let maze = Maze::new(&level);
        let food = level.symbols().map(|&symbol| Food::from_symbol(symbol));
        Ok(Self {
            food_left: food.cells_where(Option::is_some).count() as u32,
            food,
            round: Round::new(&maze),
            status: Status::initial(level.get(&maze::LIVES), stage),
            random: Random::new(setup.seed),
            last_round: Round::new(&maze),
            has_restarted: false,
            events: preallocated(),
            paths: Paths::preallocated(maze.size()),
            maze: Arc::new(maze),
        })
    }

    fn built_in_level(number: u32) -> Option<Draft> {
        (number == 1).then(|| Draft::from(&Level::built_in(MAZE, Self::LEGEND)))
    }

    fn step(&mut self, inputs: &[Input]) {
        self.play(Input::of(inputs, 0), |_, _, own_way| own_way);
    }

    fn events(&self) -> &[Event] {
        &self.events
    }

    fn status(&self) -> Status {
        self.status
    }

    fn sight(&self) -> Sight {
        Sight::new(&self.maze, &self.food, &self.round)
    }

    fn checksum(&self) -> Checksum {
        Checksum::of(self)
    }

    fn clone_size(&self) -> usize {
        let ghosts = self.round.ghosts.iter().chain(&self.last_round.ghosts);
        let size = |ghost: &Ghost| {
            size_of::<Ghost>() + size_of_val(ghost.route.as_slice())
        };
        size_of::<Self>()
            + self.food.heap_size()
            + ghosts.map(size).sum::<usize>()
    }

    fn survey(&self) -> impl Serialize {
        let is_blue = self.round.blue.is_running();
        let sighting = |ghost: &Ghost| {
            ghost.kind.sighted(&ghost.body, ghost.phase, is_blue)
        };
        Survey {
            players: vec![self.round.hero().cell],
            enemies: self.round.ghosts.iter().map(sighting).collect(),
            board: self.maze.rows(&self.food),
        }
    }
}

impl Standard {
    /// How long a big dot keeps the ghosts blue.
    pub const BLUE_TIME: Timer = Timer::seconds(5);
    /// What each blue ghost scores.
    pub const GHOST_POINTS: u32 = 100;
    /// How fast Pac-Man goes, in tenths of a cell a second.
    pub const HERO_SPEED: u32 = 75;
    /// How fast a dangerous ghost goes, in tenths of a cell a second.
    pub const GHOST_SPEED: u32 = 65;
    /// How fast a blue ghost goes, in tenths of a cell a second.
    pub const BLUE_SPEED: u32 = 40;
    /// Pac-Man's speed, as a [`Speed`].
    pub(super) const STRIDE: Speed = Speed::tenths(Self::HERO_SPEED);

    /// The walls and the house.
    pub fn maze(&self) -> &Maze {
        &self.maze
    }

    /// What is left to eat, cell by cell.
    pub fn food(&self) -> &Grid<Option<Food>> {
        &self.food
    }

    /// How many dots are left, big ones included.
    pub fn food_left(&self) -> u32 {
        self.food_left
    }

    /// The life being played.
    pub fn round(&self) -> &Round {
        &self.round
    }

    /// The last life lost, as it stood at the touch that ended it.
    pub fn ended_round(&self) -> Option<&Round> {
        match self.status.outcome {
            Outcome::Lost => Some(&self.round),
            _ => self.has_restarted.then_some(&self.last_round),
        }
    }

    /// Plays one tick. `overrule` has the last word on each choice of a ghost:
    /// it is given the ghost's index, its body and the way that it chose.
    fn play(
        &mut self,
        input: Input,
        overrule: impl FnMut(usize, &Body, Direction) -> Direction,
    ) {
        self.events.clear();
        if !self.status.begin_tick() {
            return;
        }
        self.round.blue.count_down();
        self.move_hero(input);
        self.eat();
        if self.food_left == 0 {
            return self.win();
        }
        self.round.revive_ghosts(&self.maze, &mut self.events);
        self.round.release_ghost(&self.maze);
        self.move_ghosts(overrule);
        self.meet_ghosts();
    }

    /// Moves Pac-Man as the player asks.
    fn move_hero(&mut self, input: Input) {
        let from = self.round.hero().cell;
        self.round.hero.walk(input, Self::STRIDE, &self.maze);
        if from.distance(self.round.hero().cell) > 1 {
            self.events.push(Event::Tunnelled);
        }
    }

    /// Eats what lies in Pac-Man's cell.
    fn eat(&mut self) {
        let cell = self.round.hero().cell;
        let Some(food) = self.food[cell].take() else { return };
        self.food_left -= 1;
        self.status.score += food.points();
        self.events.push(Event::Ate { cell, food });
        if food == Food::BigDot {
            self.round.blue = Self::BLUE_TIME;
            for ghost in &mut self.round.ghosts {
                ghost.frighten(cell, &self.maze);
            }
        }
    }

    /// Ends the game before any ghost gets its move.
    fn win(&mut self) {
        self.status.outcome = Outcome::Won;
        self.events.push(Event::Won);
    }

    /// Moves every ghost, then bounces back those that ran into each other.
    fn move_ghosts(
        &mut self,
        mut overrule: impl FnMut(usize, &Body, Direction) -> Direction,
    ) {
        let mut senses = Senses {
            maze: &self.maze,
            hero: self.round.hero().cell,
            blue: self.round.blue.is_running(),
            paths: &mut self.paths,
            random: &mut self.random,
        };
        let ghosts = &mut self.round.ghosts;
        for (number, ghost) in ghosts.iter_mut().enumerate() {
            ghost.walk(&mut senses, |body, way| overrule(number, body, way));
        }
        traffic::settle(
            ghosts,
            self.maze.size(),
            &mut self.random,
            &mut self.events,
        );
    }

    /// Resolves each collision of Pac-Man with a ghost: one of the two loses.
    fn meet_ghosts(&mut self) {
        let hero = *self.round.hero();
        for (number, ghost) in self.round.ghosts.iter_mut().enumerate() {
            if ghost.is_eyes() || !ghost.body.catches(&hero, self.maze.size()) {
                continue;
            }
            if !self.round.blue.is_running() {
                return self.lose_life();
            }
            ghost.be_eaten(&self.maze, &mut self.paths);
            self.status.score += Self::GHOST_POINTS;
            self.events.push(Event::GhostEaten { ghost: number });
        }
    }

    /// Starts the next life, if there is one. What was eaten stays eaten.
    fn lose_life(&mut self) {
        self.events.push(Event::Caught);
        if self.status.lose_life() {
            std::mem::swap(&mut self.round, &mut self.last_round);
            self.round.restart(&self.maze);
            self.has_restarted = true;
        }
    }
}
