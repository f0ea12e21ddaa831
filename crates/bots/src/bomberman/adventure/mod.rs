//! A bot for Bomberman's adventure, alone or as a partner.
//!
//! The adventure has many floors, goals and bosses, and a rule for each pair of
//! them would never end. So this bot keeps two things apart. What it *wants* is
//! a rough guess, with a few lines for each goal. What it *does* is always
//! checked first, by playing it out with the game's own rules. A bad guess then
//! costs some time, but seldom a life.
//!
//! The bot thinks in the middle of each cell, and whenever a bomb or a mark
//! appears. It looks about three seconds ahead, and asks five questions.
//!
//! **What is certain to happen?** Bombs, floors, hedges and the move that a
//! boss has announced are predictable. [`future`] simulates them.
//!
//! **How dangerous is each cell, and when?** Enemies move at random, so they
//! are [`threats`] with probabilities. The [`outlook`] puts both forecasts into
//! one table of risks. From there on, nothing needs to know whether a danger is
//! a flame, a press or a boar.
//!
//! **Where would it like to be?** Each goal makes some [`wishes`], such as "be
//! on that nest" for the [`chicks`], or "lay a bomb here". Those for [`bosses`]
//! follow from the weakness, and those for [`beacons`] from a search for a
//! chain. [`slope`] turns them into a height map, which also leads to the walls
//! that are in the way.
//!
//! **Is a bomb or a kick worth it?** [`actions`] tries each one, and compares
//! its outlook with that of doing nothing. So there is no rule for timing a
//! bomb to the lava, or for the drift of a conveyor: a bomb that is badly timed
//! just gains nothing, and the bot waits.
//!
//! **Which way?** [`route`] finds the walk through space and time that goes
//! lowest for the least risk. The [`scene`] tells it how long each step takes
//! on each floor. The bot takes the first step, and thinks again.
//!
//! It plans afresh each time, and remembers little. That [`memory`] keeps it
//! from trying the same thing for ever.
//!
//! Gains and risks have one unit, in which walking one cell costs about 1. The
//! area that the bot thinks about, and its model of a roaming enemy, are those
//! of the story's bot.

mod actions;
mod beacons;
mod bosses;
mod chicks;
mod future;
mod memory;
mod outlook;
mod route;
mod scene;
mod sites;
mod slope;
mod threats;
mod wishes;

use laberinto_rules::board::{CELL, Direction};
use laberinto_rules::bomberman::adventure::{Adventure, Sight};
use laberinto_rules::bomberman::{Bomber, CurseKind};
use laberinto_rules::{Button, Input, Timer};

use super::area::HERE;
use super::step::Step;
use crate::Bot;
use beacons::Chain;
use memory::Memory;
use outlook::Outlook;
use scene::Scene;
use slope::Slope;

/// The longest time for which the bot walks without thinking.
const MAX_WALK: Timer = Timer::ticks(16);
/// How far from the middle of its cell the bot lets itself be while it waits.
const DRIFT: i32 = CELL / 5;

/// Plays one bomber of the adventure, from what that bomber is shown by
/// [`Game::sight_of`](laberinto_rules::Game::sight_of).
///
/// It plays any level. As a partner, it frees its friends and lays no bomb that
/// would trap one.
#[derive(Clone, Debug, Default)]
pub struct AdventureBot {
    step: Step,
    /// The age of the round that it last saw. A lower one means a new round.
    age: u32,
    /// How many bombs and marks it last saw.
    dangers: usize,
    memory: Memory,
    /// Its plan for lighting the beacons.
    chain: Chain,
}

impl Bot for AdventureBot {
    type Game = Adventure;

    fn choose(&mut self, sight: &Sight) -> Input {
        let round = &sight.round;
        if round.age() < self.age {
            *self = Self::default();
        }
        self.age = round.age();
        self.memory.tick(round);
        let can_act = |me: &&Bomber| me.is_alive && !me.stun.is_running();
        let Some(me) = round.bombers().get(sight.seat).filter(can_act) else {
            self.step = Step::default();
            return Input::NONE;
        };

        let field = round.field();
        let dangers = field.bombs().len() + round.marks().len();
        // A step ends one stride early. The last would kick a bomb beyond it.
        let is_over =
            self.step.is_over(&me.body, 2 * me.stride(), field.size());
        let must_think = is_over || dangers > self.dangers;
        self.dangers = dangers;
        let mut input = Input::NONE;
        if must_think {
            input = self.think(&Scene::new(sight, me, &self.memory));
        }
        self.step.time.count_down();
        let way = self.step.way.or_else(|| way_to_middle(me));
        way.map_or(input, |way| input.holding(key_for(way, me)))
    }
}

impl AdventureBot {
    /// Chooses the next step, and returns the buttons to press before it.
    fn think(&mut self, scene: &Scene) -> Input {
        let from = scene.me.body.cell;
        self.chain.update(scene);
        let idle = Outlook::after(Input::NONE, scene);
        let mut slope = self.slope(scene, &idle);
        let action = actions::best(scene, &idle, &slope, &self.memory);
        let (input, outlook) =
            action.as_ref().map_or((Input::NONE, &idle), |it| (it.0, &it.1));
        let lays_bomb = input.presses(Button::Bomb);
        let kick = input.directions().next().map(|key| key_for(key, scene.me));
        // A kick takes one tick, and so does a wait for its turn to lay a bomb.
        if kick.is_some() || lays_bomb && scene.must_delay_bomb() {
            self.step = Step { from, way: kick, time: Timer::ticks(1) };
            return Input::NONE;
        }
        // On a vent, it is worth waiting for the lava.
        let refuses = slope.is_at_bomb_site()
            && scene.round.spare_bombs(scene.seat) > 0
            && !scene.is_vent(HERE);
        if lays_bomb {
            let is_new_hit =
                |it| outlook.future.hits(it) && !idle.future.hits(it);
            let digs = scene.area.nodes().any(is_new_hit);
            self.memory.note_bomb(from, slope.hunts() && !digs);
            self.dangers += 1;
        } else if refuses {
            self.memory.note_refusal(from);
        }
        if lays_bomb || refuses {
            slope = self.slope(scene, outlook);
        }
        let way = route::first_step(scene, outlook, &slope, self.step.way);
        let time = way.map_or(Timer::ticks(route::WAIT as u32), |_| MAX_WALK);
        self.step = Step { from, way, time };
        input
    }

    /// The height map of what is left to do, once `outlook` has come true.
    fn slope(&self, scene: &Scene, outlook: &Outlook) -> Slope {
        let wishes = wishes::all(scene, &outlook.future, &self.chain);
        Slope::new(scene, outlook, &wishes, &self.memory)
    }
}

/// The way back to the middle of its cell, if `me` is too far from it. This is
/// how the bot stands still on ice or on a conveyor.
fn way_to_middle(me: &Bomber) -> Option<Direction> {
    Direction::ALL.into_iter().find(|&way| me.body.along(way) < -DRIFT)
}

/// The key that takes `me` that `way`. A curse may have reversed the keys.
fn key_for(way: Direction, me: &Bomber) -> Direction {
    if me.has_curse(CurseKind::Reversed) { way.opposite() } else { way }
}
