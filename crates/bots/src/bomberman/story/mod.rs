//! A bot for Bomberman's story.
//!
//! The bot thinks in *beats*. A beat is the time that it takes to walk one
//! cell, and in each beat the bot either walks or stands still. Between two
//! beats it looks about three seconds ahead, which is long enough for a new
//! bomb to burn out, and asks four questions.
//!
//! **What will burn, and when?** Bombs are predictable, so [`fire`] simulates
//! them with the game's own rules.
//!
//! **Where will the enemies be?** They move at random, so [`enemies`] follows
//! every path that each might take, with its probability. This forecast has two
//! uses: an enemy that may reach the player is a risk, and one that may reach a
//! flame is a kill. The two forecasts together are an [`outlook`].
//!
//! **Is a button worth pressing?** [`buttons`] simulates each press, of a bomb
//! or a capsule, and compares its outlook with that of pressing nothing. So
//! there is no rule for trapping an enemy in a corridor, or for blocking its
//! way with a bomb: those presses just have better outlooks.
//!
//! **Which way?** [`goals`] makes a height map that slopes down to tiles, to
//! good places for a bomb and to the door. [`route`] finds the path through
//! space and time that goes lowest for the least risk. The bot takes the first
//! step of that path, and thinks again.
//!
//! Gains and risks are measured in one unit, in which walking one cell costs
//! about 1. The bot only thinks about an [`Area`] of limited size, so a huge
//! level costs little more than a small one. A late sight needs no other
//! tactics: the forecast of the enemies just starts that much earlier.

mod buttons;
mod enemies;
mod fire;
mod goals;
mod outlook;
mod route;

use laberinto_rules::bomberman::{FUSE, Sight, Story, Terrain, Wall};
use laberinto_rules::{Button, Input, Timer};

use super::area::Area;
use super::cooldowns::{Cooldowns, UNSAFE_SITE_COOLDOWN};
use super::step::Step;
use crate::Bot;
use goals::Goals;
use outlook::{Beats, Outlook, Situation};

/// How long the bot waits before it plans a second bomb on one cell. Otherwise
/// it would always miss an enemy that walks back and forth in time with the
/// fuse.
const USED_SITE_COOLDOWN: Timer = Timer::seconds(10);

/// Plays Bomberman's story from what is on screen.
///
/// It avoids the enemies near it, and breaks walls to find tiles while it has
/// time. It can win the whole story.
#[derive(Clone, Debug, Default)]
pub struct BombermanBot {
    /// What the bot is doing in this beat.
    step: Step,
    /// The time until it sets off its remote bomb, unless it does so sooner.
    remote_fuse: Timer,
    /// The cells on which it plans no bomb.
    cooldowns: Cooldowns,
}

impl Bot for BombermanBot {
    type Game = Story;

    fn choose(&mut self, sight: &Sight) -> Input {
        let mut input = Input::NONE;
        let (body, field) = (sight.round.bomber(), sight.round.field());
        if self.step.is_over(body, sight.kit.stride(), field.size()) {
            input = self.think(sight);
        }
        if has_remote_bomb(sight) && !self.remote_fuse.is_running() {
            input = input.pressing(Button::Detonate);
        }
        self.step.time.count_down();
        self.remote_fuse.count_down();
        self.cooldowns.count_down();
        self.step.way.map_or(input, |way| input.holding(way))
    }
}

impl BombermanBot {
    /// The same bot as [`BombermanBot::default`].
    pub fn expert() -> Self {
        Self::default()
    }

    /// Chooses the next step, and returns the buttons to press before it.
    fn think(&mut self, sight: &Sight) -> Input {
        if !has_remote_bomb(sight) {
            self.remote_fuse = FUSE;
        }
        let (area, beats) = (area_of(sight), Beats::of(sight));
        let remote_fuse = self.remote_fuse;
        let now = Situation { sight, area: &area, beats, remote_fuse };
        let from = sight.round.bomber().cell;

        let idle = Outlook::after(Input::NONE, &now);
        let mut goals = Goals::new(&now, &idle, &self.cooldowns);
        let press = buttons::best(&now, &idle, &goals);
        if goals.is_at_bomb_site() && press.is_none() && can_lay_bomb(sight) {
            self.cooldowns.add(from, UNSAFE_SITE_COOLDOWN);
        }
        let outlook = press.as_ref().unwrap_or(&idle);
        if outlook.input.presses(Button::Bomb) {
            self.cooldowns.add(from, USED_SITE_COOLDOWN);
        }
        if press.is_some() || goals.is_at_bomb_site() {
            goals = Goals::new(&now, outlook, &self.cooldowns);
        }

        let way = route::first_step(&now, outlook, &goals, self.step.way);
        let max_beats = if way.is_some() { 2 } else { 1 };
        let time = Timer::ticks(beats.tick(max_beats).unsigned_abs());
        self.step = Step { from, way, time };
        outlook.input
    }
}

/// The area round the player, which leaves out the hard walls.
fn area_of(sight: &Sight) -> Area {
    let (field, start) = (sight.round.field(), sight.round.bomber().cell);
    Area::new(start, field, |cell| {
        field.terrain()[cell] != Terrain::Wall(Wall::Hard)
    })
}

/// Whether a bomb on the field waits for the player to set it off.
fn has_remote_bomb(sight: &Sight) -> bool {
    sight.round.field().bombs().iter().any(|bomb| bomb.charge.remote)
}

/// How many more bombs the player may put down.
fn spare_bombs(sight: &Sight) -> usize {
    sight.round.spare_bombs(&sight.kit)
}

/// Whether the player has a bomb to spare, and room for it where he stands.
fn can_lay_bomb(sight: &Sight) -> bool {
    spare_bombs(sight) > 0
        && sight.round.field().is_bare(sight.round.bomber().cell)
}
