//! A whole game: its ticks, its score, its lives and its levels.

mod state;

use std::mem;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::survey::Survey;
use super::{Course, Event, Ghost, Round, Sight, Tier};
use crate::board::{Cell, Grid};
use crate::checksum::hash_fields;
use crate::game::sealed::Sealed;
use crate::generate::Generator;
use crate::level::{Draft, Legend, Level, Setting};
use crate::pacman::Food;
use crate::{
    Checksum, Game, Input, NoSuchStage, Outcome, Random, Setup, Status, Timer,
};

/// The built-in mazes, played in turn, one for each level, unless the setup has
/// its own. They all have the same size.
const MAZES: [&str; 4] = [
    include_str!("../../../levels/pacman/avenues.lay"),
    include_str!("../../../levels/pacman/rings.lay"),
    include_str!("../../../levels/pacman/stairs.lay"),
    include_str!("../../../levels/pacman/organ.lay"),
];
/// Three lives, unless the level says otherwise.
const LIVES: Setting = Setting::lives(3);
/// The score that brings the one extra life.
const EXTRA_LIFE: u32 = 10_000;
/// Fruit appears when this many of a level's dots have been eaten.
const FRUIT_DOTS: [u32; 2] = [70, 170];
/// The most events in one tick, not counting those of the ghosts.
const MAX_EVENTS: usize = 8;

/// A game of Pac-Man in the arcade mode. It cannot be won.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Arcade {
    /// The mazes, which are played in turn. Clones share them.
    courses: Arc<Vec<Course>>,
    /// The speeds and times of this level.
    tier: Tier,
    /// What is left to eat.
    food: Grid<Option<Food>>,
    /// How many cells of `food` hold any.
    food_left: u32,
    /// The life being played.
    round: Round,
    /// The score, the lives, the level and the outcome.
    status: Status,
    /// The seed of each round's generator.
    seed: u64,
    /// Decides how long fruit stays.
    random: Random,
    /// The round before this one, as it ended.
    last_round: Round,
    /// Whether any round has ended. Until then `last_round` is only a spare
    /// buffer.
    has_restarted: bool,
    /// The events of the last step.
    #[serde(skip)]
    events: Vec<Event>,
}

hash_fields! {
    Arcade: courses, food, food_left, round, status, seed, random;
    ignored: tier, last_round, has_restarted, events;
}

impl Sealed for Arcade {}

impl Game for Arcade {
    const NAME: &'static str = "pacman";
    const MODE: &'static str = "arcade";
    const LEGEND: &'static Legend = &Legend::eating(&[LIVES]);
    const GENERATOR: &'static Generator = &crate::pacman::generator::ARCADE;

    type Event = Event;
    type Sight = Sight;

    fn new(setup: &Setup) -> Result<Self, NoSuchStage> {
        let stage = setup.stage_up_to(u32::MAX)?;
        let levels = match &setup.level {
            Some(level) => vec![level.clone()],
            None => {
                MAZES.map(|maze| Level::built_in(maze, Self::LEGEND)).into()
            }
        };
        let courses: Vec<Course> = levels.iter().map(Course::new).collect();
        let (course, tier) =
            (&courses[course_index(&courses, stage)], Tier::of(stage));
        let round = Round::new(course, &tier, setup.seed, Vec::new());
        Ok(Self {
            tier,
            food: course.food.clone(),
            food_left: course.food_count(),
            status: Status::initial(levels[0].get(&LIVES), stage),
            seed: setup.seed,
            random: Random::new(!setup.seed),
            events: Vec::with_capacity(MAX_EVENTS + round.ghosts.len()),
            last_round: round.clone(),
            has_restarted: false,
            round,
            courses: Arc::new(courses),
        })
    }

    fn built_in_level(number: u32) -> Option<Draft> {
        let maze = MAZES.get(number.checked_sub(1)? as usize)?;
        Some(Draft::from(&Level::built_in(maze, Self::LEGEND)))
    }

    fn step(&mut self, inputs: &[Input]) {
        self.events.clear();
        if !self.status.begin_tick() {
            return;
        }
        self.move_hero(Input::of(inputs, 0));
        self.eat_fruit();
        self.eat_dot();
        if self.food_left == 0 {
            return self.next_level();
        }
        self.move_ghosts();
        self.meet_ghosts();
    }

    fn events(&self) -> &[Event] {
        &self.events
    }

    fn status(&self) -> Status {
        self.status
    }

    fn sight(&self) -> Sight {
        Sight::new(self)
    }

    fn checksum(&self) -> Checksum {
        Checksum::of(self)
    }

    fn clone_size(&self) -> usize {
        let ghosts = size_of_val(self.round.ghosts())
            + size_of_val(self.last_round.ghosts());
        size_of::<Self>() + self.food.heap_size() + ghosts
    }

    fn survey(&self) -> impl Serialize {
        Survey::new(self)
    }
}

impl Arcade {
    /// The points for each ghost eaten on one big dot. Any further ghost scores
    /// the last value.
    pub const CHAIN: &[u32] = &[200, 400, 800, 1600];

    /// The maze of this level.
    pub fn course(&self) -> &Course {
        self.course_of(self.status.stage)
    }

    /// The maze of any `level`.
    pub fn course_of(&self, level: u32) -> &Course {
        &self.courses[course_index(&self.courses, level)]
    }

    /// The speeds and times of this level.
    pub fn tier(&self) -> &Tier {
        &self.tier
    }

    /// What is left to eat, cell by cell.
    pub fn food(&self) -> &Grid<Option<Food>> {
        &self.food
    }

    /// How many dots are left, big ones included.
    pub fn food_left(&self) -> u32 {
        self.food_left
    }

    /// Where fruit lies, if any does.
    pub fn fruit_cell(&self) -> Option<Cell> {
        self.round.fruit.is_running().then(|| self.course().fruit_cell())
    }

    /// The life being played.
    pub fn round(&self) -> &Round {
        &self.round
    }

    /// The last round to end, as it stood at the touch or the dot that ended
    /// it.
    pub fn ended_round(&self) -> Option<&Round> {
        match self.status.outcome {
            Outcome::Playing => self.has_restarted.then_some(&self.last_round),
            _ => Some(&self.round),
        }
    }

    /// Moves Pac-Man as the player asks.
    fn move_hero(&mut self, input: Input) {
        let course =
            &self.courses[course_index(&self.courses, self.status.stage)];
        let from = self.round.hero().cell;
        self.round.runner.run(input, &self.tier, course.maze());
        if from.distance(self.round.hero().cell) > 1 {
            self.events.push(Event::Tunnelled);
        }
    }

    /// Ages the fruit, and eats it if Pac-Man is there.
    fn eat_fruit(&mut self) {
        self.round.fruit.count_down();
        if self.fruit_cell() == Some(self.round.hero().cell) {
            self.round.fruit = Timer::DONE;
            self.events.push(Event::FruitEaten { fruit: self.tier.fruit });
            self.score(self.tier.fruit.points());
        }
    }

    /// Eats the dot in Pac-Man's cell, and updates all that counts dots.
    fn eat_dot(&mut self) {
        let cell = self.round.hero().cell;
        let Some(food) = self.food[cell].take() else { return };
        self.food_left -= 1;
        self.events.push(Event::Ate { cell, food });
        self.score(food.points());
        self.round.runner.swallow(food, &self.tier);
        self.round.house.count_dot(&mut self.round.ghosts, &self.tier);
        if food == Food::BigDot {
            self.round.frighten();
        }
        if FRUIT_DOTS.contains(&(self.course().food_count() - self.food_left)) {
            self.round.show_fruit(0, &mut self.random);
            self.events.push(Event::FruitAppeared);
        }
    }

    /// Gives the ghosts their part of the tick.
    fn move_ghosts(&mut self) {
        let course =
            &self.courses[course_index(&self.courses, self.status.stage)];
        let Self { round, tier, events, .. } = self;
        round.update_waves(tier);
        round.revive_ghosts(course, events);
        round.house.release(&mut round.ghosts, tier);
        if round.update_elroy(tier, self.food_left) {
            events.push(Event::Elroy);
        }
        round.move_ghosts(course, tier);
    }

    /// Resolves collisions. A dangerous ghost counts before any blue one.
    fn meet_ghosts(&mut self) {
        let (hero, size) = (*self.round.hero(), self.food.size());
        let touches = |ghost: &Ghost| {
            !ghost.phase.is_eyes() && ghost.body.catches(&hero, size)
        };
        if self.round.ghosts.iter().any(|one| !one.is_blue && touches(one)) {
            return self.lose_life();
        }
        while let Some(ghost) = self.round.ghosts.iter().position(touches) {
            let points = Self::CHAIN
                [(self.round.chain as usize).min(Self::CHAIN.len() - 1)];
            self.round.chain += 1;
            self.round.ghosts[ghost].be_eaten();
            self.events.push(Event::GhostEaten { ghost, points });
            self.score(points);
        }
    }

    /// Adds `points`, and the extra life if they earn it.
    fn score(&mut self, points: u32) {
        let before = self.status.score;
        self.status.score = before.saturating_add(points);
        if before < EXTRA_LIFE && self.status.score >= EXTRA_LIFE {
            self.status.lives += 1;
            self.events.push(Event::ExtraLife);
        }
    }

    /// Starts the next life, if there is one. What was eaten stays eaten.
    fn lose_life(&mut self) {
        self.events.push(Event::Caught);
        if self.status.lose_life() {
            self.next_round();
            self.round.follow(&self.last_round);
        }
    }

    /// Starts the next level, before any ghost gets its move.
    fn next_level(&mut self) {
        self.events.push(Event::Cleared { level: self.status.stage });
        self.status.stage = self.status.stage.saturating_add(1);
        self.tier = Tier::of(self.status.stage);
        let course =
            &self.courses[course_index(&self.courses, self.status.stage)];
        for cell in self.food.size().cells() {
            self.food[cell] = course.food[cell];
        }
        self.food_left = course.food_count();
        self.next_round();
    }

    /// Puts everybody at their starts, reusing the memory of the round before
    /// last.
    fn next_round(&mut self) {
        let spare = mem::take(&mut self.last_round.ghosts);
        let round = Round::new(self.course(), &self.tier, self.seed, spare);
        self.last_round = mem::replace(&mut self.round, round);
        self.has_restarted = true;
    }
}

/// The index in `courses` of the maze of `level`.
fn course_index(courses: &[Course], level: u32) -> usize {
    level.saturating_sub(1) as usize % courses.len()
}
