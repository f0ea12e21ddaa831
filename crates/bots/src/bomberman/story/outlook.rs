//! The next few seconds, as they look after one press of the buttons.

use std::ops::Range;

use laberinto_rules::board::CELL;
use laberinto_rules::bomberman::{FLAME_TIME, FUSE, Sight};
use laberinto_rules::{Input, Timer};

use super::enemies::EnemyForecast;
use super::fire::Fire;
use crate::bomberman::area::{Area, Node};
use crate::bomberman::roaming::Ground;

/// The ticks of error allowed for in every timing.
pub(super) const MARGIN: i32 = 2;
/// The cost of a certain collision with an enemy in the next beat.
const ENEMY_COST: f32 = 1000.0;
/// The cost of standing in a flame. It is higher, because luck cannot help.
const FLAME_COST: f32 = 3000.0;
/// How many ticks ahead the risk of an enemy counts for half. The player can
/// usually avoid a distant danger when it comes.
const HALF_RISK_TICKS: f32 = 70.0;

/// What the bot knows when it thinks.
pub(super) struct Situation<'a> {
    /// What is on screen.
    pub(super) sight: &'a Sight,
    /// The board around the player.
    pub(super) area: &'a Area,
    /// The length and number of the beats, at the player's speed.
    pub(super) beats: Beats,
    /// The time until the bot sets off a remote bomb, old or new.
    pub(super) remote_fuse: Timer,
}

/// Time, measured in the player's steps. At each beat he is in the middle of a
/// cell.
#[derive(Clone, Copy)]
pub(super) struct Beats {
    /// How far the player walks in a tick.
    stride: i32,
    /// How many beats the bot looks ahead: until a new bomb has burnt out.
    pub(super) count: usize,
}

impl Beats {
    /// The beats for the speed that the player has in `sight`.
    pub(super) fn of(sight: &Sight) -> Self {
        let stride = sight.kit.stride();
        let ticks = (FUSE.left() + FLAME_TIME.left()) as i32;
        Self { stride, count: (ticks * stride / CELL + 1) as usize }
    }

    /// How many ticks from now `beat` is.
    pub(super) fn tick(self, beat: usize) -> i32 {
        beat as i32 * CELL / self.stride
    }

    /// The beats that are nearest to some tick from `first` to `last`.
    pub(super) fn during(self, first: i32, last: i32) -> Range<usize> {
        let beat = |tick: i32| (tick * self.stride + CELL / 2).div_euclid(CELL);
        let bound = |beat: i32| (beat.max(0) as usize).min(self.count + 1);
        bound(beat(first))..bound(beat(last) + 1)
    }
}

/// The predicted result of one input.
pub(super) struct Outlook {
    /// The buttons pressed.
    pub(super) input: Input,
    /// What the bombs do.
    pub(super) fire: Fire,
    /// What the enemies do.
    pub(super) enemies: EnemyForecast,
    /// For each beat, the risk of each node that the player can reach.
    risks: Vec<Vec<f32>>,
}

impl Outlook {
    /// Predicts the result of pressing `input` now.
    pub(super) fn after(input: Input, now: &Situation) -> Self {
        let (fire, pressed) = Fire::after(input, now);
        let enemies = EnemyForecast::new(&pressed, &fire, now);
        let mut outlook = Self { input, fire, enemies, risks: Vec::new() };
        let risks = |beat| outlook.risks_at(beat, &pressed, now);
        outlook.risks = (0..=now.beats.count).map(risks).collect();
        outlook
    }

    /// What it costs to be on `node` at `beat`.
    pub(super) fn risk(&self, beat: usize, node: Node) -> f32 {
        self.risks[beat][node]
    }

    /// Works out the risks of one `beat`.
    fn risks_at(
        &self,
        beat: usize,
        pressed: &Sight,
        now: &Situation,
    ) -> Vec<f32> {
        let tick = now.beats.tick(beat);
        let slack = now.beats.tick(1) / 2 + MARGIN;
        let is_immortal = pressed.round.is_bonus()
            || pressed.round.shield().left() as i32 > tick + slack;
        let delay = tick as f32 / HALF_RISK_TICKS;
        let enemy_cost = ENEMY_COST / (1.0 + delay * delay * delay);
        let risk = |node: Node| {
            if is_immortal {
                0.0
            } else if self.fire.burns(node, tick - slack, tick + slack) {
                FLAME_COST
            } else {
                enemy_cost * self.enemies.threat[beat][node].min(1.0)
            }
        };
        now.area.within(beat).map(risk).collect()
    }
}
