//! Points and medals. They reward chains, speed and staying alive.

use serde::{Deserialize, Serialize};

use super::{Event, Goal, Round};
use crate::board::Cell;
use crate::bomberman;
use crate::checksum::hash_fields;
use crate::{TICKS_PER_SECOND, Timer};

/// The most that a chain multiplies a kill's points by.
const MAX_MULTIPLIER: u32 = 8;
/// The points for each hit that hurts a boss.
pub(super) const BOSS_HIT_POINTS: u32 = 500;
/// The bonus for clearing a stage.
const CLEAR_BONUS: u32 = 1000;
/// The bonus for clearing the stage of a boss.
const BOSS_BONUS: u32 = 5000;
/// The bonus for each second by which a stage took less than twice its par.
const BONUS_PER_SECOND: u32 = 50;
/// The bonus for clearing a stage without losing a life.
const NO_DEATH_BONUS: u32 = 2000;

/// An explosion that still burns.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Chain {
    /// The explosion's number.
    explosion: u32,
    /// What its next kill is multiplied by. It starts at the number of bombs in
    /// the chain, and each kill adds one.
    multiplier: u32,
}

hash_fields! { Chain: explosion, multiplier; }

/// The medals of one stage.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Medals {
    /// The stage was cleared.
    pub cleared: bool,
    /// It took no longer than its par time.
    pub under_par: bool,
    /// No life was lost in it. A bomber who is freed loses none.
    pub no_death: bool,
}

impl Medals {
    /// Whether each medal is won, in the order in which they are shown.
    #[doc(hidden)]
    pub const fn to_array(self) -> [bool; 3] {
        [self.cleared, self.under_par, self.no_death]
    }
}

/// How well a stage was played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct StageResult {
    /// The medals won.
    pub medals: Medals,
    /// The points for clearing it.
    pub clear_bonus: u32,
    /// The points for speed.
    pub speed_bonus: u32,
    /// The points for losing no life.
    pub no_death_bonus: u32,
}

impl StageResult {
    /// The sum of its bonuses.
    pub const fn bonus(&self) -> u32 {
        self.clear_bonus + self.speed_bonus + self.no_death_bonus
    }
}

impl Round {
    /// The time in which the stage must be cleared to win the medal for speed.
    /// It is longer if a boss takes more hits than usual.
    pub fn par(&self) -> Timer {
        let par = self.stage.par;
        self.boss.map_or(par, |boss| boss.scale_time(par))
    }

    /// How many lives have been lost in this stage.
    pub fn deaths(&self) -> u32 {
        self.deaths
    }

    /// The points for the kills and the hits of this round.
    pub fn earned(&self) -> u32 {
        self.earned
    }

    /// The medals that clearing the stage now would win.
    #[doc(hidden)]
    pub fn medals_if_cleared(&self) -> Medals {
        Medals {
            cleared: true,
            under_par: self.age <= self.par().left(),
            no_death: self.deaths == 0,
        }
    }

    /// The medals and the bonuses, once the stage is cleared.
    pub fn result(&self) -> Option<StageResult> {
        let par = self.par().left();
        let seconds_saved =
            (2 * par).saturating_sub(self.age) / TICKS_PER_SECOND;
        let medals = self.medals_if_cleared();
        let has_boss = self.main_goal() == Goal::Boss;
        self.is_cleared().then_some(StageResult {
            medals,
            clear_bonus: if has_boss { BOSS_BONUS } else { CLEAR_BONUS },
            speed_bonus: seconds_saved * BONUS_PER_SECOND,
            no_death_bonus: if medals.no_death { NO_DEATH_BONUS } else { 0 },
        })
    }

    /// Forgets the chains that have burnt out, and notes this tick's new one.
    pub(super) fn count_chains(&mut self, events: &[Event]) {
        let flames = self.field.flames();
        self.chains.retain(|chain| {
            flames.iter().any(|flame| flame.explosion == chain.explosion)
        });
        let is_blast = |event: &&Event| {
            matches!(event, Event::Field(bomberman::Event::Exploded(..)))
        };
        let multiplier = events.iter().filter(is_blast).count() as u32;
        if multiplier > 0 {
            let explosion = self.field.explosions;
            self.chains.push(Chain { explosion, multiplier });
        }
    }

    /// Scores a kill that is worth `points`, times the multiplier of its
    /// `explosion`.
    pub(super) fn score_kill(
        &mut self,
        cell: Cell,
        points: u32,
        explosion: u32,
        events: &mut Vec<Event>,
    ) {
        let mut chains = self.chains.iter_mut();
        let multiplier = match chains.find(|it| it.explosion == explosion) {
            Some(chain) => {
                let multiplier = chain.multiplier.min(MAX_MULTIPLIER);
                chain.multiplier += 1;
                multiplier
            }
            None => 1,
        };
        self.score(cell, points * multiplier, multiplier, events);
    }

    /// Adds `points`, which were won on `cell` and include their `multiplier`.
    pub(super) fn score(
        &mut self,
        cell: Cell,
        points: u32,
        multiplier: u32,
        events: &mut Vec<Event>,
    ) {
        self.earned = self.earned.saturating_add(points);
        events.push(Event::Scored { cell, points, multiplier });
    }
}
