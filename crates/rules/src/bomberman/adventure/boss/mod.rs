//! The bosses. One small state machine runs all five.
//!
//! A boss is always in one [`BossAction`], which has a timer. When that runs
//! out, the boss takes the next move from its list in `patterns.rs`.
//!
//! ```text
//! Rest           -> Resting
//! Strike, Summon -> Casting
//! Charge         -> Aiming -> Charging
//! Leap           -> Leaping
//! Burrow         -> Burrowing
//! its weakness   -> Dazed  -> Leaping
//! ```
//!
//! Its body kills by touch, so it never moves without marking its path first.
//! The one exception is a dazed boss on a conveyor, and that one is harmless.

mod dodging;
mod moves;
mod patterns;
mod weakness;

use serde::{Deserialize, Serialize};

pub use patterns::BossKind;
pub use weakness::Weakness;

use super::{Difficulty, Event, Round};
use crate::board::{Body, CELL, Cell, Speed};
use crate::bomberman::floor::CONVEYOR_SPEED;
use crate::bomberman::{Field, Floor, Terrain};
use crate::checksum::{hash_fields, hash_variants};
use crate::{Random, TICKS_PER_SECOND, Timer};

/// How long a boss is furious after a hit.
pub const RECOVERY_TIME: Timer = Timer::seconds(5);
/// How long a boss waits before its first move.
const FIRST_REST: u32 = 90;
/// How many ticks a charge takes for each cell.
const TICKS_PER_CELL: u32 = 8;
/// The speed of a charge.
const CHARGE_SPEED: Speed = Speed::units(CELL as u32 / TICKS_PER_CELL);

/// An enemy of three by three cells, which only its [`Weakness`] hurts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Boss {
    /// Which boss it is.
    pub kind: BossKind,
    /// Where its middle is. In the air or underground, it is where it left.
    pub body: Body,
    /// How many more hits beat it.
    pub health: u32,
    /// Its health at the start.
    pub full_health: u32,
    /// What it is doing.
    pub action: BossAction,
    /// The time until that ends.
    pub time: Timer,
    /// How many ticks that takes in all.
    #[doc(hidden)]
    pub ticks: u32,
    /// Where its middle will be after a charge, a leap or a trip underground.
    pub destination: Cell,
    /// The warp hole that its tail sticks out of. Underground, it is the hole
    /// that the tail will come out of.
    pub tail: Option<Cell>,
    /// While it runs, the boss is furious after a hit: nothing hurts or dazes
    /// it, and it hardly rests. So a fight goes by turns.
    pub recovery: Timer,
    /// How many moves it has begun in this phase.
    moves_begun: usize,
    /// How many attacks it has begun. It attacks the players in turn.
    attacks_begun: usize,
}

hash_fields! {
    Boss: kind, body, health, full_health, action, time, ticks, destination,
        tail, recovery, moves_begun, attacks_begun;
}

/// The states of a [`Boss`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum BossAction {
    /// It stands still.
    Resting,
    /// It stands still, while its marks announce a strike or an enemy.
    Casting,
    /// It faces the way that it is about to charge.
    Aiming,
    /// It runs to its destination.
    Charging,
    /// It is in the air, where it touches nothing.
    Leaping,
    /// It is underground, where it touches nothing.
    Burrowing,
    /// It is tangled in a hedge, or on its back. It is harmless.
    Dazed,
}

hash_variants! {
    BossAction: Resting = 0, Casting = 1, Aiming = 2, Charging = 3,
        Leaping = 4, Burrowing = 5, Dazed = 6
}

impl Boss {
    /// A boss that rests on `cell`. It gets its health from [`Boss::scale`].
    pub(super) const fn new(kind: BossKind, cell: Cell) -> Self {
        Self {
            kind,
            body: Body::at(cell),
            health: 1,
            full_health: 1,
            action: BossAction::Resting,
            time: Timer::ticks(FIRST_REST),
            ticks: FIRST_REST,
            destination: cell,
            tail: None,
            recovery: Timer::DONE,
            moves_begun: 0,
            attacks_begun: 0,
        }
    }

    /// Gives it its full health. Each of the `players` after the first adds a
    /// third to it.
    pub(super) fn scale(&mut self, players: usize, difficulty: Difficulty) {
        let percent = difficulty.tuning().boss_health;
        let alone = (self.kind.pattern().health * percent).div_ceil(100);
        self.full_health = (alone * (players as u32 + 2)).div_ceil(3);
        self.health = self.full_health;
    }

    /// `time`, made longer in proportion if it takes more hits than usual.
    pub(super) fn scale_time(&self, time: Timer) -> Timer {
        let usual = self.kind.pattern().health;
        let seconds = time.left() / TICKS_PER_SECOND;
        Timer::seconds(seconds * self.full_health.max(usual) / usual)
    }

    /// What a player can see of it.
    pub(super) const fn seen(self) -> Self {
        Self { moves_begun: 0, attacks_begun: 0, ..self }
    }

    /// Draws again which move of its phase comes next, and which of this many
    /// `players` it attacks.
    pub(super) fn resample(&mut self, players: usize, random: &mut Random) {
        let moves = self.kind.pattern().phases[self.phase()].len();
        self.moves_begun = random.below(moves as u32) as usize;
        self.attacks_begun = random.below(players as u32) as usize;
    }

    /// Its phase, counted from 0.
    pub fn phase(&self) -> usize {
        let (phases, lost) =
            (self.kind.phases(), self.full_health - self.health);
        (lost as usize * phases / self.full_health as usize).min(phases - 1)
    }

    /// Whether it is on the board: not in the air, underground or beaten.
    pub fn is_on_the_ground(&self) -> bool {
        self.health > 0
            && !matches!(
                self.action,
                BossAction::Leaping | BossAction::Burrowing
            )
    }

    /// Whether it is still in its [`recovery`](Self::recovery) from a hit.
    pub fn is_furious(&self) -> bool {
        self.recovery.is_running()
    }

    /// Whether touching it, or its tail, kills.
    pub fn is_deadly(&self) -> bool {
        self.is_on_the_ground() && self.action != BossAction::Dazed
    }

    /// Whether it is on the ground, and `cell` is one of its nine.
    pub fn covers(&self, cell: Cell) -> bool {
        let middle = self.body.cell;
        self.is_on_the_ground()
            && (cell.x - middle.x).abs().max((cell.y - middle.y).abs()) <= 1
    }

    /// Whether it kills a bomber whose centre is at `body`.
    pub(super) fn catches(&self, body: &Body) -> bool {
        let (own, other) = (self.body.position(), body.position());
        let gap = (own.0 - other.0).abs().max((own.1 - other.1).abs());
        self.is_deadly() && (gap < 3 * CELL / 2 || self.tail == Some(body.cell))
    }

    /// Enters the state `action` for this many `ticks`.
    fn begin(
        &mut self,
        action: BossAction,
        ticks: u32,
        events: &mut Vec<Event>,
    ) {
        (self.action, self.ticks) = (action, ticks);
        self.time = Timer::ticks(ticks);
        events.push(Event::BossBegan(action));
    }

    /// Moves for one tick, if it charges or a conveyor drags it.
    fn travel(&mut self, field: &Field) {
        let (size, destination) = (field.size(), self.destination);
        match self.action {
            BossAction::Charging => {
                self.body.patrol(CHARGE_SPEED, size, |body| {
                    body.heading.filter(|_| body.cell != destination)
                })
            }
            BossAction::Dazed => {
                self.body.patrol(CONVEYOR_SPEED, size, |body| {
                    let Floor::Conveyor(way) = field.floor(body.cell) else {
                        return None;
                    };
                    fits(size.step(body.cell, way), field).then_some(way)
                })
            }
            _ => {}
        }
    }
}

impl Round {
    /// The boss, if the stage has one. A beaten boss stays, with no health.
    pub fn boss(&self) -> Option<&Boss> {
        self.boss.as_ref()
    }

    /// Lets a tick pass for the action that the boss has begun.
    pub(super) fn move_boss(&mut self, events: &mut Vec<Event>) {
        let Some(boss) = self.boss.as_mut().filter(|boss| boss.health > 0)
        else {
            return;
        };
        boss.recovery.count_down();
        boss.travel(&self.field);
        if !boss.time.count_down() {
            return;
        }
        match boss.action {
            BossAction::Aiming => {
                let cells = boss.body.cell.distance(boss.destination) as u32;
                let ticks = 1.max(cells * TICKS_PER_CELL);
                boss.begin(BossAction::Charging, ticks, events);
            }
            BossAction::Charging
            | BossAction::Leaping
            | BossAction::Burrowing => {
                let has_charged = boss.action == BossAction::Charging;
                (boss.body.cell, boss.body.offset) = (boss.destination, (0, 0));
                (boss.action, boss.ticks) = (BossAction::Resting, 0);
                events.push(Event::BossArrived(boss.destination));
                if has_charged {
                    boss.run_into_hedges(&mut self.field, events);
                }
            }
            BossAction::Resting | BossAction::Casting | BossAction::Dazed => {}
        }
    }
}

/// The nine cells of a boss whose middle is on `middle`.
pub(super) fn cells_around(middle: Cell) -> impl Iterator<Item = Cell> + Clone {
    square(middle, 1)
}

/// The cells that are at most `radius` columns and rows from `middle`, in
/// reading order. Some may be off the board.
fn square(middle: Cell, radius: i32) -> impl Iterator<Item = Cell> + Clone {
    (-radius..=radius).flat_map(move |down| {
        (-radius..=radius)
            .map(move |right| Cell::new(middle.x + right, middle.y + down))
    })
}

/// Whether `cell` is on the board, and no wall stands on it.
fn is_open(cell: Cell, field: &Field) -> bool {
    matches!(field.terrain().get(cell), Some(Terrain::Floor | Terrain::Bomb))
}

/// Whether a boss has room with its middle on `middle`.
pub(super) fn fits(middle: Cell, field: &Field) -> bool {
    cells_around(middle).all(|cell| is_open(cell, field))
}

#[cfg(test)]
mod tests;
