//! A bot for Bomberman's battles.
//!
//! Like the story's bot it thinks once a *beat*, the time that it takes to walk
//! one cell. But up to four bots think at once, and a rival follows no rule
//! that would give probabilities. So this bot only asks yes-or-no questions,
//! about a whole [`patch`] of cells at a time.
//!
//! **What will burn, and when?** That is the [`forecast`].
//!
//! **Which moves leave a way out?** [`escape`] answers that for any bomber, so
//! the one search keeps the bot alive and tells it when a rival is trapped.
//!
//! **Is a bomb worth laying?** Only if there is a wall or a rival to hit, and
//! the [`plan`] with the bomb is safe.
//!
//! **Which way?** Of the safe moves, the one that leads to the nearest of its
//! [`goals`].
//!
//! A strength is a [`style`]: how late the bot notices a bomb, how often it
//! pauses, and how much it expects of its rivals.

mod escape;
mod forecast;
mod goals;
mod patch;
mod plan;
mod scene;
mod style;

use laberinto_rules::board::{CELL, Cell, Direction};
use laberinto_rules::bomberman::battle::{Battle, Bomber, Round, Sight};
use laberinto_rules::{Input, Random, Timer};

use super::UNSAFE_SITE_COOLDOWN;
use super::step::Step;
use crate::Bot;
use patch::Patch;
use plan::{Plan, Safety};
use scene::{Move, Scene};
pub use style::Strength;

/// A rival within this many cells is worth a bomb, even out of the bomb's line.
const NEAR: i32 = 2;
/// The longest random pause, in ticks.
const MAX_PAUSE: u32 = 45;
/// How often it looks for a way out when it has none, in ticks.
const RETRY_TICKS: u32 = 3;

/// Plays one bomber of a battle, from what that bomber is shown by
/// [`Game::sight_of`](laberinto_rules::Game::sight_of).
#[derive(Clone, Debug)]
pub struct BattleBot {
    strength: Strength,
    /// Makes its random choices. The seed comes from its seat and each round's
    /// walls, so that every bot and every match is different.
    random: Random,
    /// The number of the round that it last saw.
    round: u32,
    step: Step,
    /// The bomb that was the newest when it last thought.
    newest_bomb: Option<Cell>,
    /// While it runs, the bot does nothing at all.
    pause: Timer,
    /// The cells where a bomb was too dangerous, each with the time left for
    /// which the bot avoids it.
    cooldowns: Vec<(Cell, Timer)>,
}

impl Default for BattleBot {
    /// A bot of the highest strength.
    fn default() -> Self {
        Self::new(Strength::Strong)
    }
}

impl Bot for BattleBot {
    type Game = Battle;

    fn choose(&mut self, sight: &Sight) -> Input {
        let me = sight.round.bombers().get(sight.seat);
        let Some(me) = me.filter(|me| me.is_alive) else { return Input::NONE };
        if sight.round.number() != self.round {
            self.begin_round(&Scene::new(sight, me, self.strength.style()));
        }
        let mut input = Input::NONE;
        if !self.pause.is_running() && self.must_think(sight, me) {
            input = self.think(&Scene::new(sight, me, self.strength.style()));
        }
        self.step.time.count_down();
        self.pause.count_down();
        self.cooldowns.retain_mut(|(_, time)| !time.count_down());
        self.step.way.map_or(input, |way| input.holding(way))
    }
}

impl BattleBot {
    /// A bot that plays at that `strength`, from whichever seat it is shown.
    pub fn new(strength: Strength) -> Self {
        Self {
            strength,
            random: Random::new(0),
            round: 0,
            step: Step::default(),
            newest_bomb: None,
            pause: Timer::DONE,
            cooldowns: Vec::new(),
        }
    }

    /// Forgets the last round, and reseeds the generator for this one.
    fn begin_round(&mut self, scene: &Scene) {
        let own =
            u64::from(self.random.below(u32::MAX)) << 2 | scene.seat as u64;
        *self = Self {
            random: Random::new(own ^ scene.walls.fingerprint()),
            round: scene.round.number(),
            ..Self::new(self.strength)
        };
    }

    /// Whether the step is over, or a new bomb has made it pointless.
    fn must_think(&self, sight: &Sight, me: &Bomber) -> bool {
        let field = sight.round.field();
        let is_blocked = |way| {
            let next = field.size().step(self.step.from, way);
            me.body.cell != next
                && !field.terrain()[next].admits_player(me.kit.wallpass)
        };
        let has_new_bomb = newest_bomb(&sight.round) != self.newest_bomb;
        self.step.is_over(&me.body, &me.kit, field.size())
            || self.step.way.map_or(has_new_bomb, is_blocked)
    }

    /// Chooses the next step, and returns the buttons to press before it.
    fn think(&mut self, scene: &Scene) -> Input {
        self.newest_bomb = newest_bomb(scene.round);
        if self.roll(scene.style.dawdling) {
            self.step = Step::default();
            self.pause = Timer::ticks(1 + self.random.below(MAX_PAUSE));
            return Input::NONE;
        }
        let idle = Plan::idle(scene);
        let is_clear = |plan: &Plan| {
            !scene.window.has(&plan.forecast.threatened, scene.here())
        };
        let press = Plan::detonating(scene).filter(is_clear);
        let plan = match press {
            Some(plan) => plan,
            None => self.bombing(scene, &idle).unwrap_or(idle),
        };
        let moves = goals::best_moves(scene, &plan, self.avoided(scene));
        let way = self.pick(scene, moves);
        let beat = (CELL / scene.me.kit.stride()) as u32;
        let ticks = match way {
            Some(_) => 2 * beat,
            // A way out may open between two beats.
            None if plan.safety == Safety::Doomed => RETRY_TICKS,
            None => beat,
        };
        self.step = Step { from: scene.here(), way, time: Timer::ticks(ticks) };
        plan.input
    }

    /// The plan of laying a bomb here, if that is useful and safe enough.
    fn bombing(&mut self, scene: &Scene, idle: &Plan) -> Option<Plan> {
        let bomb = scene.round.next_bomb(scene.seat)?;
        let sites = goals::bomb_sites(scene, idle, self.avoided(scene));
        let digs = scene.window.has(&sites, bomb.cell);
        let reach = idle.forecast.reach(scene, &bomb);
        let is_target = |(_, rival): (usize, &Bomber)| {
            scene.distance(rival.body.cell) <= NEAR
                || scene.window.has(&reach, rival.body.cell)
        };
        let has_target = scene.rivals_within(i32::MAX).any(is_target);
        if !digs && !has_target {
            return None;
        }
        let wants_bomb = digs || self.roll(scene.style.aggression);

        let plan = Plan::laying(scene, bomb).filter(|plan| {
            wants_bomb && plan.safety == Safety::Safe
                || scene.style.sets_traps && plan.is_trap(scene, idle)
        });
        if digs && plan.is_none() {
            self.cooldowns.push((bomb.cell, UNSAFE_SITE_COOLDOWN));
        }
        plan
    }

    /// One of the moves that lead into `moves`. The bot prefers to stand still,
    /// then to go straight on, and turns back only if it must.
    fn pick(&mut self, scene: &Scene, moves: Patch) -> Move {
        let is_allowed =
            |step: &Move| scene.window.has(&moves, scene.after(*step));
        let back = self.step.way.map(Direction::opposite);
        let turns = Direction::ALL.map(Some).into_iter();
        let turns = turns.filter(|step| *step != back && is_allowed(step));
        let preferred = [None, self.step.way].into_iter().find(is_allowed);
        preferred.or_else(|| self.random.pick(turns)).unwrap_or(back)
    }

    /// The cells on which it plans no bomb for now.
    fn avoided(&self, scene: &Scene) -> Patch {
        scene.window.patch(self.cooldowns.iter().map(|&(cell, _)| cell))
    }

    /// Returns true with a probability of `chance` in a hundred.
    fn roll(&mut self, chance: u32) -> bool {
        self.random.below(100) < chance
    }
}

/// The cell of the newest bomb.
fn newest_bomb(round: &Round) -> Option<Cell> {
    round.field().bombs().last().map(|bomb| bomb.cell)
}
