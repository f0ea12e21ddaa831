//! The phases of a tick of the arcade mode, and what follows a death or the
//! last dot.

use std::mem;

use super::{Arcade, course_at};
use crate::pacman::Food;
use crate::pacman::arcade::{Event, Ghost, Round, Tier};
use crate::{Input, Timer};

/// The score that brings the one extra life.
const EXTRA_LIFE: u32 = 10_000;
/// Fruit appears when this many of a level's dots have been eaten.
const FRUIT_DOTS: [u32; 2] = [70, 170];

impl Arcade {
    /// Moves Pac-Man as the player asks.
    pub(super) fn move_hero(&mut self, input: Input) {
        let course = course_at(&self.courses, self.status.stage);
        let from = self.round.hero().cell;
        self.round.runner.run(input, &self.tier, course.maze());
        if from.distance(self.round.hero().cell) > 1 {
            self.events.push(Event::Tunnelled);
        }
    }

    /// Ages the fruit, and eats it if Pac-Man is there.
    pub(super) fn eat_fruit(&mut self) {
        self.round.fruit.count_down();
        if self.fruit_cell() == Some(self.round.hero().cell) {
            self.round.fruit = Timer::DONE;
            self.events.push(Event::FruitEaten { fruit: self.tier.fruit });
            self.score(self.tier.fruit.points());
        }
    }

    /// Eats the dot in Pac-Man's cell, and updates all that counts dots.
    pub(super) fn eat_dot(&mut self) {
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
    pub(super) fn move_ghosts(&mut self) {
        let course = course_at(&self.courses, self.status.stage);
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
    pub(super) fn meet_ghosts(&mut self) {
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
    pub(super) fn next_level(&mut self) {
        self.events.push(Event::Cleared { level: self.status.stage });
        self.status.stage = self.status.stage.saturating_add(1);
        self.tier = Tier::of(self.status.stage);
        let course = course_at(&self.courses, self.status.stage);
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
