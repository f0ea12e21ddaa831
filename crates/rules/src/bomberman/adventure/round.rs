//! One stage in progress, and the phases of its tick.
//!
//! The phases are in two groups. Those of [`Round::play_known`] follow from
//! what is on screen, so a player, or a bot's [`Sight`](super::Sight), can
//! predict them. Those of [`Round::play_unknown`] need the random numbers or
//! the enemies' plans.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::score::Chain;
use super::stage::Stage;
use super::{Boss, Chick, Difficulty, Event, Goal, Mark, Stump};
use crate::bomberman::actions::Actions;
use crate::bomberman::tick_kind::TickKind;
use crate::bomberman::{
    self, Bomb, Bomber, CAPSULE_TIME, Capsule, Curse, Enemy, Field,
};
use crate::checksum::hash_fields;
use crate::game::preallocated;
use crate::{Input, MOST_PLAYERS, Random, Timer};

/// A field, and everybody on it. It goes on after a death.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Round {
    /// What the stage's level decides. Clones share it.
    pub(super) stage: Arc<Stage>,
    pub(super) difficulty: Difficulty,
    /// The walls, bombs, flames and tiles.
    pub(super) field: Field,
    /// All the bombers, indexed by number.
    pub(super) bombers: Vec<Bomber>,
    /// The time that each fallen bomber has left in his bubble.
    pub(super) bubbles: [Timer; MOST_PLAYERS],
    pub(super) enemies: Vec<Enemy>,
    pub(super) boss: Option<Boss>,
    pub(super) chicks: Vec<Chick>,
    pub(super) marks: Vec<Mark>,
    pub(super) stumps: Vec<Stump>,
    /// The goals that are still to be met.
    pub(super) goals: Vec<Goal>,
    /// The explosions that still burn.
    pub(super) chains: Vec<Chain>,
    /// How many ticks it has been played for.
    pub(super) age: u32,
    /// The time left to clear the stage, or to survive.
    pub(super) clock: Timer,
    /// While it runs, the enemies stand still. A boss does not.
    pub(super) freeze: Timer,
    /// How many lives have been lost in this stage.
    pub(super) deaths: u32,
    /// The points for its kills and hits.
    pub(super) earned: u32,
    /// A reusable buffer, which is empty between ticks.
    #[serde(skip)]
    field_events: Vec<bomberman::Event>,
}

hash_fields! {
    Round: stage, difficulty, field, bombers, bubbles, enemies, boss, chicks,
        marks, stumps, goals, chains, age, clock, freeze, deaths, earned;
    ignored: field_events;
}

impl Round {
    /// Lays out `stage`, with no bombers yet.
    pub(super) fn new(
        stage: Arc<Stage>,
        difficulty: Difficulty,
        random: &mut Random,
    ) -> Self {
        let mut enemies = preallocated();
        let dens = stage.dens.iter();
        enemies.extend(dens.map(|&(cell, kind)| Enemy::new(kind, cell)));
        let mut round = Self {
            difficulty,
            field: Field::new(&stage.random_board(random)),
            bombers: Vec::with_capacity(MOST_PLAYERS),
            bubbles: Default::default(),
            enemies,
            boss: stage.boss.map(|(cell, kind)| Boss::new(kind, cell)),
            chicks: stage.nests.iter().copied().map(Chick::new).collect(),
            marks: Vec::with_capacity(Mark::PREALLOCATED),
            stumps: preallocated(),
            goals: stage.goals.clone(),
            chains: preallocated(),
            age: 0,
            clock: stage.time,
            freeze: Timer::DONE,
            deaths: 0,
            earned: 0,
            field_events: preallocated(),
            stage,
        };
        if !round.chicks.is_empty() {
            round.uncover_doors();
        }
        round
    }

    /// The stage, counted from 1.
    pub fn stage(&self) -> u32 {
        self.stage.number
    }

    /// The world that it looks like, counted from 1.
    pub fn world(&self) -> u32 {
        self.stage.world
    }

    /// The difficulty of the game.
    pub fn difficulty(&self) -> Difficulty {
        self.difficulty
    }

    /// The walls, bombs, flames and tiles.
    pub fn field(&self) -> &Field {
        &self.field
    }

    /// How many ticks it has been played for.
    pub fn age(&self) -> u32 {
        self.age
    }

    /// The time left to clear the stage, or to survive.
    pub fn clock(&self) -> Timer {
        self.clock
    }

    /// How much longer the enemies stand still.
    pub fn freeze(&self) -> Timer {
        self.freeze
    }

    /// The bomb that bomber number `owner` would lay now, or `None` if he
    /// cannot act, has none to spare or has no room for it.
    pub fn next_bomb(&self, owner: usize) -> Option<Bomb> {
        self.bombers.get(owner)?.next_bomb(owner, &self.field)
    }

    /// How many more bombs bomber number `owner` may lay now.
    pub fn spare_bombs(&self, owner: usize) -> usize {
        let bomber = self.bombers.get(owner);
        bomber.map_or(0, |bomber| bomber.spare_bombs(owner, &self.field))
    }

    /// Whether every goal has been met.
    pub fn is_cleared(&self) -> bool {
        self.goals.is_empty()
    }

    /// Whether the clock has run out, in a stage where that is bad.
    pub(super) fn is_out_of_time(&self) -> bool {
        !self.clock.is_running() && !self.stage.goals.contains(&Goal::Survive)
    }

    /// Plays the phases of a tick that a player can predict. A skull tile
    /// brings this `curse`.
    pub(super) fn play_known(
        &mut self,
        inputs: &[Input],
        curse: Curse,
        tick_kind: TickKind,
        events: &mut Vec<Event>,
    ) {
        self.age = self.age.saturating_add(1);
        self.clock.count_down();
        self.play_bombers(inputs, curse, events);
        self.freeze_enemies();
        self.run_presses_and_lava(events);
        self.age_marks(events);
        self.move_boss(events);
        self.hit_boss(tick_kind, events);
        self.grow_hedges(events);
        self.light_beacons(events);
        self.move_chicks(events);
        self.free_friends(events);
    }

    /// Plays the rest of the tick.
    pub(super) fn play_unknown(
        &mut self,
        random: &mut Random,
        tick_kind: TickKind,
        events: &mut Vec<Event>,
    ) {
        self.begin_boss_move(random, events);
        self.spawn_enemies(events);
        self.move_enemies(random, events);
        self.count_chains(events);
        self.burn_enemies(events);
        self.refill_enemies(random);
        self.hit_bombers(tick_kind, events);
    }

    /// Lets the bombers act, and their bombs move and go off.
    fn play_bombers(
        &mut self,
        inputs: &[Input],
        curse: Curse,
        events: &mut Vec<Event>,
    ) {
        let Self { field, bombers, field_events, .. } = self;
        Actions { field, bombers, inputs, events: field_events }
            .play(|_| curse);
        events.extend(field_events.drain(..).map(Event::Field));
    }

    /// Lets a tick pass for the freeze, and adds every capsule to it that a
    /// bomber holds.
    fn freeze_enemies(&mut self) {
        self.freeze.count_down();
        for Bomber { kit, .. } in &mut self.bombers {
            while kit.held(Capsule::Freeze) > 0 {
                kit.spend(Capsule::Freeze);
                self.freeze.extend(CAPSULE_TIME);
            }
        }
    }
}
