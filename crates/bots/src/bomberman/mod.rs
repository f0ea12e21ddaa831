//! A bot for Bomberman's story. The one for [`battle`]s is apart.
//!
//! The bot thinks in *beats*. A beat is the time that it takes to walk one
//! cell, and in each it either does so or stands still. Between two beats it
//! looks about three seconds ahead, long enough for a bomb laid now to burn
//! out, and asks four questions.
//!
//! **What will burn, and when?** Bombs keep their word, so [`fire`] plays them
//! out with the game's own rules.
//!
//! **Where will the enemies be?** That is left to chance, so [`herd`] follows
//! every way that each might take, with its odds. The one forecast serves
//! twice: an enemy that may be where the player is makes a risk, and one that
//! may be where a flame is makes a kill. Together with the fire it is an
//! [`outlook`].
//!
//! **Is a button worth pressing?** [`buttons`] imagines each press, of a bomb
//! or a capsule, and compares the outlook with that of pressing nothing. So
//! there is no rule for trapping an enemy in a corridor, or for barring the way
//! behind one with a bomb: those presses just have better outlooks.
//!
//! **Which way?** [`goals`] makes a landscape that slopes down to tiles, to
//! good places for a bomb and to the door. [`route`] finds the walk through
//! space and time that goes lowest for the least risk. The bot takes its first
//! step, and thinks again.
//!
//! Gains and risks are weighed in one currency, in which a cell of walking is
//! worth about 1. All the thinking is done on an [`area`] of limited size, so a
//! huge level costs little more than a small one. A late sight needs no other
//! tactics: the enemies' forecast merely starts that much earlier.

mod area;
mod battle;
mod buttons;
mod fire;
mod goals;
mod herd;
mod outlook;
mod route;
mod step;

use laberinto_rules::board::Cell;
use laberinto_rules::bomberman::{FUSE, Sight, Story};
use laberinto_rules::{Button, Input, Timer};

use crate::Bot;
use area::Area;
pub use battle::{BattleBot, Strength};
use goals::Goals;
use outlook::{Beats, Outlook, Situation};
use step::Step;

/// For how long it gives up a place where it came to lay a bomb and dared not.
const SULK: Timer = Timer::seconds(3);

/// For how long it plans no second bomb in one place. An enemy that paces in
/// step with the fuse would otherwise be missed for ever.
const BOREDOM: Timer = Timer::seconds(10);

/// Plays Bomberman's story from what is on screen.
///
/// It avoids the enemies near it, and breaks walls to find tiles while it has
/// time. It can win the whole story.
#[derive(Clone, Debug, Default)]
pub struct BombermanBot {
    /// What it is doing in this beat.
    step: Step,
    /// Until it sets off its remote bomb, if it has seen no better moment.
    remote_fuse: Timer,
    /// The places that it has given up, and for how much longer.
    shunned: Vec<(Cell, Timer)>,
}

impl Bot for BombermanBot {
    type Game = Story;

    fn choose(&mut self, sight: &Sight) -> Input {
        let mut input = Input::NONE;
        let (body, field) = (sight.round.bomber(), sight.round.field());
        if self.step.is_over(body, &sight.kit, field.size()) {
            input = self.think(sight);
        }
        if has_remote_bomb(sight) && !self.remote_fuse.is_running() {
            input = input.pressing(Button::Detonate);
        }
        self.step.time.count_down();
        self.remote_fuse.count_down();
        self.shunned.retain_mut(|(_, time)| !time.count_down());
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
        let (area, beats) = (Area::around_player(sight), Beats::of(sight));
        let remote_fuse = self.remote_fuse;
        let now = Situation { sight, area: &area, beats, remote_fuse };
        let from = sight.round.bomber().cell;

        let idle = Outlook::after(Input::NONE, &now);
        let mut goals = Goals::new(&now, &idle, &self.shunned);
        let press = buttons::best(&now, &idle, &goals);
        if goals.is_at_bomb_site() && press.is_none() && can_lay_bomb(sight) {
            self.shunned.push((from, SULK));
        }
        let outlook = press.as_ref().unwrap_or(&idle);
        if outlook.input.presses(Button::Bomb) {
            self.shunned.push((from, BOREDOM));
        }
        if press.is_some() || goals.is_at_bomb_site() {
            goals = Goals::new(&now, outlook, &self.shunned);
        }

        let way = route::first_step(&now, outlook, &goals, self.step.way);
        let patience = if way.is_some() { 2 } else { 1 };
        let time = Timer::ticks(beats.tick(patience).unsigned_abs());
        self.step = Step { from, way, time };
        outlook.input
    }
}

/// Whether a bomb on the field waits for the player's word.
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
