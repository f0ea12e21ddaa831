//! What the bot remembers, so that it does not repeat a failure for ever.
//!
//! A bot that always picks the best move in the same position can loop: it
//! waits for an enemy that never comes, or for a safe moment that never does.
//! But the clock kills too. So it avoids the places where it has just tried a
//! bomb, and takes more risk the longer that it achieves nothing.

use laberinto_rules::board::Cell;
use laberinto_rules::bomberman::adventure::{Goal, Round};
use laberinto_rules::{TICKS_PER_SECOND, Timer};

use crate::bomberman::cooldowns::{Cooldowns, UNSAFE_SITE_COOLDOWN};

/// After how many ticks with no progress the bot is half as cautious.
const HALF_CAUTION_TICKS: f32 = (25 * TICKS_PER_SECOND) as f32;
/// The least caution that the bot ever has.
const MIN_CAUTION: f32 = 0.1;
/// How much more risk a planned bomb may have for each that was given up.
const RISK_PER_REFUSAL: f32 = 10.0;
/// The most refusals that count. The risk stays far below that of a flame.
const MAX_REFUSALS: u32 = 15;
/// After how many ticks without laying a bomb the bot insists on its own plan.
const MAX_GIVE_WAY_TICKS: u32 = 5 * TICKS_PER_SECOND;

/// The bot's memory of its failures in one round.
#[derive(Clone, Debug, Default)]
pub(super) struct Memory {
    /// The cells on which it plans no bomb.
    cooldowns: Cooldowns,
    /// How many planned bombs it has given up since it last laid one.
    refusals: u32,
    /// How many enemies there were, and how much health the boss had.
    opponents: (usize, Option<u32>),
    /// For how many ticks that has not changed.
    idle_ticks: u32,
    ticks_since_bomb: u32,
}

impl Memory {
    /// Lets a tick of `round` pass.
    pub(super) fn tick(&mut self, round: &Round) {
        self.cooldowns.count_down();
        let opponents =
            (round.enemies().len(), round.boss().map(|it| it.health));
        // In a stage of survival, waiting is progress too.
        let is_idle = opponents == self.opponents
            && !round.goals().contains(&Goal::Survive);
        self.idle_ticks = if is_idle { self.idle_ticks + 1 } else { 0 };
        self.opponents = opponents;
        self.ticks_since_bomb += 1;
    }

    /// Notes a bomb that was laid on `site`. If it `is_for_enemies` alone, the
    /// cooldown grows with the time for which such bombs have missed.
    pub(super) fn note_bomb(&mut self, site: Cell, is_for_enemies: bool) {
        let mut time = UNSAFE_SITE_COOLDOWN;
        if is_for_enemies {
            time.extend(Timer::ticks(self.idle_ticks / 2));
        }
        self.cooldowns.add(site, time);
        self.refusals = 0;
        self.ticks_since_bomb = 0;
    }

    /// Notes that a bomb was planned on `site`, and was not worth laying.
    /// The cooldown grows, so that the bot soon tries a different place.
    pub(super) fn note_refusal(&mut self, site: Cell) {
        self.refusals = MAX_REFUSALS.min(self.refusals + 1);
        let ticks = UNSAFE_SITE_COOLDOWN.left() * self.refusals.div_ceil(2);
        self.cooldowns.add(site, Timer::ticks(ticks));
    }

    /// Whether a bomb may be planned on `cell`.
    pub(super) fn allows_site(&self, cell: Cell) -> bool {
        !self.cooldowns.contains(cell)
    }

    /// How much risk a planned bomb may have, beyond what it gains.
    pub(super) fn tolerated_risk(&self) -> f32 {
        RISK_PER_REFUSAL * self.refusals as f32
    }

    /// Whether it is time to stop giving way. Two bots that both give way can
    /// step aside for each other for ever, like two people in a corridor.
    pub(super) fn insists(&self) -> bool {
        self.ticks_since_bomb > MAX_GIVE_WAY_TICKS
    }

    /// How much weight the forecast of the enemies has, from 1 down. With less,
    /// the bot goes to them instead of waiting.
    pub(super) fn caution(&self) -> f32 {
        let idle = self.idle_ticks as f32 / HALF_CAUTION_TICKS;
        MIN_CAUTION.max(1.0 / (1.0 + idle.powi(3)))
    }
}
