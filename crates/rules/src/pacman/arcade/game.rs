//! A whole game: its state, how it starts, and the order of a tick.

mod phases;
mod state;

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::survey::Survey;
use super::{Course, Event, Round, Sight, Tier};
use crate::board::{Cell, Grid};
use crate::checksum::hash_fields;
use crate::game::sealed::Sealed;
use crate::generate::Generator;
use crate::level::{Draft, Legend, Level, Setting};
use crate::pacman::Food;
use crate::{
    Checksum, Game, Input, NoSuchStage, Outcome, Random, Setup, Status,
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
        let (course, tier) = (course_at(&courses, stage), Tier::of(stage));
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
        course_at(&self.courses, level)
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
}

/// The maze of `level`. The `courses` are played in turn.
fn course_at(courses: &[Course], level: u32) -> &Course {
    &courses[level.saturating_sub(1) as usize % courses.len()]
}
