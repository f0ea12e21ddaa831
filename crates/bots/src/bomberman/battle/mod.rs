//! A bot for Bomberman's battles.
//!
//! Like the story's bot it thinks once a *beat*, the time that it takes to walk
//! one cell. But up to eight bots think at once, and a rival follows no rule
//! that would give probabilities. So this bot only asks yes-or-no questions,
//! about a whole [`patch`] of cells at a time.
//!
//! **What will burn, and when?** That is the [`forecast`].
//!
//! **Which moves leave a way out?** [`escape`] answers that for any bomber, so
//! the one search keeps the bot alive and tells it when a rival is trapped.
//!
//! **Is a bomb worth laying?** That is the bot's [`choice`]. It is, if there is
//! a wall or a rival to hit, and the [`plan`] with the bomb is safe from all
//! that there is to [`fear`].
//!
//! **Which way?** Of the safe moves, the one that leads to the nearest of its
//! [`goals`].
//!
//! The party's rules fit into the same questions. A moving bomb is a [`threat`]
//! with a course. The [`ground`] knows where a step leads, and [`keys`] how to
//! make it. Kicks, punches and lines are [`tricks`], which are plans too,
//! and [`harm`] tells what one does to rivals and team-mates. [`curses`] adds
//! cells to keep off, and a dead bot is a [`rider`].
//!
//! A strength is a [`style`]: how late the bot notices a bomb, how often it
//! pauses, and how much it expects of its rivals.

mod choice;
mod curses;
mod escape;
mod fear;
mod forecast;
mod goals;
mod ground;
mod harm;
mod keys;
mod patch;
mod plan;
mod rider;
mod scene;
mod style;
mod threat;
mod tricks;

use laberinto_rules::board::{CELL, Cell, Direction};
use laberinto_rules::bomberman::Terrain;
use laberinto_rules::bomberman::battle::{Battle, Bomber, Round, Sight};
use laberinto_rules::{Button, Input, Random, Timer};

use super::cooldowns::Cooldowns;
use super::step::Step;
use crate::Bot;
use fear::Safety;
use patch::Patch;
use scene::{Move, Scene};
pub use style::Strength;

/// The longest random pause, in ticks.
const MAX_PAUSE: u32 = 45;
/// How often it looks for a way out when it has none, in ticks.
const RETRY_TICKS: u32 = 3;
/// How often a rider thinks of a throw, in ticks.
const AIMING_TICKS: u32 = 4;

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
    /// The button that ends the trick that it began in the last tick.
    follow_up: Option<Button>,
    /// The bomb that was the newest when it last thought.
    newest_bomb: Option<Cell>,
    /// How many kicked and flying bombs it had noticed in the last tick.
    moving_bombs: usize,
    /// While it runs, the bot does nothing at all.
    pause: Timer,
    /// The cells where a bomb was too dangerous a short while ago.
    cooldowns: Cooldowns,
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
        let Some(me) = sight.round.bombers().get(sight.seat) else {
            return Input::NONE;
        };
        if me.is_alive && sight.round.number() != self.round {
            self.begin_round(&Scene::new(sight, me, self.strength.style()));
        }
        let input = if me.is_alive && !me.stun.is_running() {
            self.fight(sight, me)
        } else {
            (self.step, self.follow_up) = (Step::default(), None);
            self.ride(sight, me)
        };
        self.step.time.count_down();
        self.pause.count_down();
        self.cooldowns.count_down();
        input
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
            follow_up: None,
            newest_bomb: None,
            moving_bombs: 0,
            pause: Timer::DONE,
            cooldowns: Cooldowns::default(),
        }
    }

    /// Forgets the last round, and reseeds the generator for this one.
    fn begin_round(&mut self, scene: &Scene) {
        // Release 0.1.0 had four seats, which keep their seeds.
        let seat = (scene.seat % 4) as u64 | ((scene.seat / 4) as u64) << 34;
        let own = u64::from(self.random.below(u32::MAX)) << 2 | seat;
        *self = Self {
            random: Random::new(own ^ scene.walls.fingerprint()),
            round: scene.round.number(),
            ..Self::new(self.strength)
        };
    }

    /// The input of a bomber who is alive and can act.
    fn fight(&mut self, sight: &Sight, me: &Bomber) -> Input {
        let (field, style) = (sight.round.field(), self.strength.style());
        let mut input = Input::NONE;
        if let Some(button) = self.follow_up.take() {
            self.step = Step::default();
            return input.pressing(button);
        }
        let moving_bombs = threat::count_moving(field, style);
        let has_seen_push = moving_bombs > self.moving_bombs;
        self.moving_bombs = moving_bombs;
        if !self.pause.is_running()
            && (has_seen_push || self.must_think(sight, me))
        {
            input = self.think(&Scene::new(sight, me, style));
        }
        let key = keys::key_for(self.step.way, me, field, style);
        key.map_or(input, |key| input.holding(key))
    }

    /// The input of a bomber who is dead or stunned. Only a rider has any.
    fn ride(&mut self, sight: &Sight, me: &Bomber) -> Input {
        let style = self.strength.style();
        let mut input = Input::NONE;
        let Some(rider) = sight.round.rider(sight.seat) else { return input };
        if !self.pause.is_running()
            && sight.round.next_throw(sight.seat).is_some()
        {
            self.pause = Timer::ticks(AIMING_TICKS);
            if self.roll(style.aggression)
                && let Some(button) =
                    rider::throw(&Scene::new(sight, me, style))
            {
                input = input.pressing(button);
            }
        }
        rider::way(sight, rider).map_or(input, |way| input.holding(way))
    }

    /// Whether the step is over, or a new bomb has made it pointless.
    fn must_think(&self, sight: &Sight, me: &Bomber) -> bool {
        let field = sight.round.field();
        let is_blocked = |way| {
            let next = field.size().step(self.step.from, way);
            me.body.cell != next
                && !field.terrain()[next].admits_player(me.kit.wallpass)
        };
        // The last stride of a step towards a bomb would kick it.
        let is_about_to_kick = |way| {
            let next = field.size().step(me.body.cell, way);
            field.terrain()[next] == Terrain::Bomb
                && tricks::can_kick(field.floor(next), me)
                && me.body.along(way) + me.stride() >= 0
        };
        let has_new_bomb = newest_bomb(&sight.round) != self.newest_bomb;
        self.step.is_over(&me.body, me.stride(), field.size())
            || self.step.way.is_some_and(is_about_to_kick)
            || self.step.way.map_or(has_new_bomb, is_blocked)
    }

    /// Chooses the next step, and returns the buttons to press before it.
    fn think(&mut self, scene: &Scene) -> Input {
        self.newest_bomb = newest_bomb(scene.round);
        if self.roll(scene.style.pause_chance) {
            self.step = Step::default();
            self.pause = Timer::ticks(1 + self.random.below(MAX_PAUSE));
            return Input::NONE;
        }
        let plan = self.best_plan(scene);
        if let Some(way) = plan.action.turn {
            self.follow_up = plan.action.follow_up;
            let time = Timer::ticks(1);
            self.step = Step { from: scene.here(), way: Some(way), time };
            return plan.action.input;
        }
        let moves = goals::best_moves(scene, &plan, self.avoided(scene));
        let way = self.pick(scene, moves);
        let beat = (CELL / scene.me.stride()) as u32;
        let ticks = match way {
            Some(_) => 2 * beat,
            // A way out may open between two beats.
            None if plan.safety == Safety::Doomed => RETRY_TICKS,
            None => beat,
        };
        self.step = Step { from: scene.here(), way, time: Timer::ticks(ticks) };
        plan.action.input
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
        scene.window.patch(self.cooldowns.cells())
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
