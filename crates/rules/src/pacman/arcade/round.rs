//! The part of the game that starts again with each life and each level.

use serde::{Deserialize, Serialize};

use super::ghost::SteeringContext;
use super::runner::Runner;
use super::tiers::speed;
use super::{Course, Event, Ghost, HouseCounters, Schedule, Tier, house};
use crate::board::{Body, CELL, Cell};
use crate::checksum::hash_fields;
use crate::pacman::{Kind, Phase, Terrain};
use crate::{Random, TICKS_PER_SECOND, Timer};

/// Eyes whose home is outside the house wait until Pac-Man is this far away.
const MIN_REVIVAL_GAP: i32 = 2 * CELL;
/// The most cells of a ghost's path that are predicted.
const MAX_PATH_CELLS: usize = 64;
/// Fruit stays for this long, plus a random time of up to a second.
const FRUIT_TIME: Timer = Timer::seconds(9);

/// The actors and their clocks.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Round {
    /// Pac-Man.
    pub(super) runner: Runner,
    /// The ghosts, in the level's reading order. Events use these indices.
    pub(super) ghosts: Vec<Ghost>,
    /// The timing of the scatter and chase waves.
    pub(super) schedule: Schedule,
    /// Lets the ghosts out.
    pub(super) house: HouseCounters,
    /// Blinky's stage as Cruise Elroy, from 0 to 2.
    pub(super) elroy: u32,
    /// Whether Elroy waits, after a death, for Clyde to leave the house.
    is_elroy_off: bool,
    /// How many ghosts have been eaten since the last big dot.
    pub(super) chain: u32,
    /// While it runs, there is fruit.
    pub(super) fruit: Timer,
    /// How many ticks the fruit stays in all. Only resampling needs it.
    fruit_ticks: u32,
    /// Steers blue ghosts. Every round of a game draws the same numbers.
    random: Random,
}

hash_fields! {
    Round: runner, ghosts, schedule, house, elroy, is_elroy_off, chain, fruit,
        random;
    ignored: fruit_ticks;
}

impl Round {
    /// For how many ticks fruit blinks before it goes. Only then can a player
    /// tell how long it has left.
    #[doc(hidden)]
    pub const FRUIT_BLINK_TICKS: u32 = 96;

    /// The round at the start of a level. It reuses the memory of `ghosts`.
    pub(super) fn new(
        course: &Course,
        tier: &Tier,
        seed: u64,
        mut ghosts: Vec<Ghost>,
    ) -> Self {
        let maze = course.maze();
        ghosts.clear();
        ghosts.extend(maze.spawns.iter().map(|spawn| Ghost::new(spawn, maze)));
        Self {
            runner: Runner::new(maze),
            ghosts,
            schedule: Schedule::new(tier),
            house: HouseCounters::new(tier),
            elroy: 0,
            is_elroy_off: false,
            chain: 0,
            fruit: Timer::DONE,
            fruit_ticks: 0,
            random: Random::new(seed),
        }
    }

    /// Adjusts a new round to follow the `lost` one, on the same level.
    pub(super) fn follow(&mut self, lost: &Self) {
        for (ghost, before) in self.ghosts.iter_mut().zip(&lost.ghosts) {
            ghost.dots = before.dots;
        }
        self.house.shared = Some(0);
        self.is_elroy_off = true;
    }

    /// Draws how long the fruit stays, given that it has lain for `age` ticks
    /// and does not blink yet.
    pub(super) fn show_fruit(&mut self, age: u32, random: &mut Random) {
        let least = FRUIT_TIME.left().max(age + Self::FRUIT_BLINK_TICKS + 1);
        let most = FRUIT_TIME.left() + TICKS_PER_SECOND;
        self.fruit_ticks = least + random.below(most - least + 1);
        self.fruit = Timer::ticks(self.fruit_ticks - age);
    }

    /// Draws again, from `seed`, the ways of the blue ghosts and the time of
    /// the fruit.
    pub(super) fn resample(&mut self, course: &Course, seed: u64) {
        let mut random = Random::new(seed);
        for ghost in &mut self.ghosts {
            ghost.resample(course.maze(), &mut random);
        }
        let ticks = std::mem::take(&mut self.fruit_ticks);
        if self.fruit.left() > Self::FRUIT_BLINK_TICKS {
            self.show_fruit(ticks - self.fruit.left(), &mut random);
        }
        self.random = random;
    }

    /// Where Pac-Man is.
    pub fn hero(&self) -> &Body {
        &self.runner.hero.body
    }

    /// All the ghosts, eaten ones too, in the order that events number them.
    pub fn ghosts(&self) -> &[Ghost] {
        &self.ghosts
    }

    /// What is left of the blue time.
    pub fn blue(&self) -> Timer {
        self.runner.power
    }

    /// Whether the ghosts scatter or chase, and for how long.
    pub fn schedule(&self) -> Schedule {
        self.schedule
    }

    /// The counters that let the ghosts out.
    pub fn house(&self) -> HouseCounters {
        self.house
    }

    /// Blinky's stage as Cruise Elroy: 0 until few dots are left, then 1 and 2.
    pub fn elroy(&self) -> u32 {
        self.elroy
    }

    /// How much longer the fruit stays, if there is any.
    pub fn fruit(&self) -> Timer {
        self.fruit
    }

    /// The cells that ghost `number` would go through if its target stood
    /// still: from its own, until it gets there or has gone round in a circle.
    pub fn path(&self, number: usize, course: &Course) -> Vec<Cell> {
        let Some(target) = self.target(number, course) else {
            return Vec::new();
        };
        let (mut ghost, random) = (self.ghosts[number], &mut Random::new(0));
        let mut context = SteeringContext { course, number, target, random };
        let mut steps = vec![(ghost.body.cell, None)];
        while ghost.body.cell != target && steps.len() < MAX_PATH_CELLS {
            let before = ghost.body;
            ghost.walk(speed(200), &mut context);
            let step = (ghost.body.cell, ghost.body.heading);
            if ghost.body.cell != before.cell && !steps.contains(&step) {
                steps.push(step);
            } else if ghost.body.cell != before.cell || ghost.body == before {
                break;
            }
        }
        steps.into_iter().map(|step| step.0).collect()
    }

    /// Reacts to a big dot: the ghosts turn back, and turn blue if the level
    /// has any blue time.
    pub(super) fn frighten(&mut self) {
        self.chain = 0;
        for ghost in &mut self.ghosts {
            ghost.order_back();
            ghost.is_blue = !ghost.phase.is_eyes();
        }
    }

    /// Once the blue time is over, ends every ghost's blue and advances the
    /// waves. Until then, the waves' clock is paused.
    pub(super) fn update_waves(&mut self, tier: &Tier) {
        if !self.blue().is_running() {
            self.ghosts.iter_mut().for_each(|ghost| ghost.is_blue = false);
            if self.schedule.advance(tier) {
                self.ghosts.iter_mut().for_each(Ghost::order_back);
            }
        }
    }

    /// Sets Elroy's stage from the `food_left`. Returns whether it has risen.
    pub(super) fn update_elroy(&mut self, tier: &Tier, food_left: u32) -> bool {
        self.is_elroy_off =
            self.is_elroy_off && house::holds(&self.ghosts, Kind::Clyde);
        let is_blinky = |ghost: &Ghost| ghost.kind == Kind::Blinky;
        let stage = tier.elroy(food_left);
        let rises = stage > self.elroy
            && !self.is_elroy_off
            && self.ghosts.iter().any(is_blinky);
        if rises {
            self.elroy = stage;
        }
        rises
    }

    /// Revives the eyes that are home, even while the other ghosts are blue.
    pub(super) fn revive_ghosts(
        &mut self,
        course: &Course,
        events: &mut Vec<Event>,
    ) {
        let (maze, hero) = (course.maze(), *self.hero());
        for (number, ghost) in self.ghosts.iter_mut().enumerate() {
            let Phase::Resting(rest) = &mut ghost.phase else { continue };
            rest.count_down();
            let is_crowded = maze.is_floor(ghost.body.cell)
                && ghost.body.touches(&hero, MIN_REVIVAL_GAP, maze.size());
            if !rest.is_running() && !is_crowded {
                ghost.phase = Phase::starting_at(ghost.body.cell, maze);
                ghost.body.heading = None;
                events.push(Event::Revived { ghost: number });
            }
        }
    }

    /// Moves every ghost. Those that leave together go to the door one at a
    /// time, or they would come out looking like one.
    pub(super) fn move_ghosts(&mut self, course: &Course, tier: &Tier) {
        let is_going_to_door = |ghost: &Ghost| {
            ghost.phase == Phase::Leaving
                && course.maze.terrain()[ghost.body.cell] == Terrain::House
        };
        let first_out = (0..self.ghosts.len())
            .filter(|&number| is_going_to_door(&self.ghosts[number]))
            .min_by_key(|&number| house::rank(self.ghosts[number].kind));
        for number in 0..self.ghosts.len() {
            let target = self.aim(&self.ghosts[number], course);
            let (ghost, random) = (&mut self.ghosts[number], &mut self.random);
            if !is_going_to_door(ghost) || first_out == Some(number) {
                let pace = ghost.pace(&tier.speeds, self.elroy, course);
                let mut context =
                    SteeringContext { course, number, target, random };
                ghost.walk(speed(pace), &mut context);
            }
        }
    }
}
