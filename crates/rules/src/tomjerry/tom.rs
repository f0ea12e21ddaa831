//! A cat: his moods, and how he moves in each.

use serde::{Deserialize, Serialize};

use super::{House, Manner, Tier};
use crate::board::{Body, CELL, Cell, Direction, Paths, Speed};
use crate::checksum::{hash_fields, hash_variants};
use crate::{Random, Timer};

/// How long a Tom stands and stares before he starts to chase.
const STARE: Timer = Timer::ticks(24);
/// How long a Tom searches where he lost Jerry.
const SEARCH: Timer = Timer::ticks(90);
/// How long a hunt lasts, in ticks: the minimum, and the limit of a random
/// extra.
const HUNT_TICKS: (u32, u32) = (180, 180);
/// How long a Tom prowls between hunts, in ticks: the minimum, and the limit of
/// a random extra.
const BREATHER_TICKS: (u32, u32) = (150, 180);
/// From how many cells away a Tom pounces.
const POUNCE_CELLS: i32 = 3;
/// How far ahead of Jerry a Tom who cuts him off aims.
const LEAD_CELLS: usize = 6;
/// A wandering Tom picks a random way at one cell in this many, on average. At
/// the others he goes straight on if he can.
const CELLS_PER_RANDOM_CHOICE: u32 = 4;
/// How far a Tom keeps behind another, which is about the length of one.
const MIN_FOLLOWING_GAP: i32 = 3 * CELL / 2;
/// How many times slower a Tom goes while he is too close behind another. He
/// never stops, so a ring of Toms cannot deadlock.
const FOLLOWING_SLOWDOWN: u32 = 4;

/// What a Tom is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Mood {
    /// He has just come in, and is harmless.
    Entering,
    /// He wanders.
    Prowling,
    /// He has just seen Jerry, and stands still.
    Spotting,
    /// He runs for his target.
    Chasing,
    /// He runs for his target, with Jerry right in front of him.
    Pouncing,
    /// He wanders, wondering where Jerry has gone.
    Puzzled,
}

hash_variants! {
    Mood: Entering = 0, Prowling = 1, Spotting = 2, Chasing = 3, Pouncing = 4,
        Puzzled = 5
}

/// What a Tom needs to know to choose his mood and his way.
pub(super) struct Senses<'a> {
    pub(super) house: &'a House,
    /// The level being played.
    pub(super) tier: &'a Tier,
    pub(super) jerry: &'a Body,
    /// A search for all the Toms to share.
    pub(super) paths: &'a mut Paths,
    pub(super) random: &'a mut Random,
}

/// One of Jerry's enemies.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Tom {
    /// Where he is.
    pub body: Body,
    /// What he is doing.
    pub mood: Mood,
    /// The time left of a mood that ends by itself.
    pub time: Timer,
    /// The cell that he runs for, while he chases.
    pub target: Cell,
    /// Whether he hunts by getting ahead of Jerry.
    cuts_off: bool,
    /// Whether he began to overlap Jerry while he could not hurt him, and still
    /// overlaps him.
    is_harmless: bool,
}

hash_fields! { Tom: body, mood, time, target, cuts_off, is_harmless; }

impl Tom {
    /// How long a new Tom stays in his basket, harmless.
    pub const ENTRANCE: Timer = Timer::seconds(1);

    /// A Tom who comes in at `basket`.
    pub(super) fn new(basket: Cell, cuts_off: bool) -> Self {
        Self {
            body: Body::at(basket),
            mood: Mood::Entering,
            time: Self::ENTRANCE,
            target: basket,
            cuts_off,
            is_harmless: false,
        }
    }

    /// Updates his mood, and moves for one tick: slowly, if he `hangs_back`.
    pub(super) fn act(&mut self, senses: &mut Senses, hangs_back: bool) {
        self.time.count_down();
        self.update_mood(senses);
        let speed = match self.mood {
            Mood::Entering | Mood::Spotting => return,
            Mood::Prowling | Mood::Puzzled => senses.tier.stroll,
            Mood::Chasing | Mood::Pouncing => senses.tier.run,
        };
        let speed = if hangs_back { speed / FOLLOWING_SLOWDOWN } else { speed };
        let target = self.is_after_jerry().then_some(self.target);
        self.body.patrol(Speed::tenths(speed), senses.house.size(), |body| {
            choose(body, target, senses)
        });
    }

    /// Whether he follows `other` too closely. If two go towards one cell, the
    /// farther one is following. If two meet head on, neither is.
    pub(super) fn is_close_behind(&self, other: &Self) -> bool {
        let (here, there) = (self.body.position(), other.body.position());
        let (across, down) = (there.0 - here.0, there.1 - here.1);
        let along = |tom: &Self| {
            let way = tom.body.heading.map_or((0, 0), Direction::vector);
            across * way.0 + down * way.1
        };
        across.abs() + down.abs() < MIN_FOLLOWING_GAP
            && along(self) > (-along(other)).max(0)
    }

    /// Whether he is running for [`Tom::target`].
    pub fn is_after_jerry(&self) -> bool {
        matches!(self.mood, Mood::Chasing | Mood::Pouncing)
    }

    /// Makes him harmless if he overlaps Jerry while Jerry `is_invisible` or
    /// while he is entering. He stays harmless until they separate.
    pub(super) fn update_harmless(
        &mut self,
        jerry: &Body,
        is_invisible: bool,
        house: &House,
    ) {
        let overlaps = self.body.touches(jerry, CELL, house.size());
        self.is_harmless = overlaps
            && (self.is_harmless
                || is_invisible
                || self.mood == Mood::Entering);
    }

    /// Whether he catches Jerry now. Call [`Tom::update_harmless`] first.
    pub(super) fn catches(&self, jerry: &Body, house: &House) -> bool {
        !self.is_harmless && self.body.catches(jerry, house.size())
    }

    /// Draws again how long he goes on hunting or prowling. No other time of
    /// his is random.
    pub(super) fn resample(&mut self, tier: &Tier, random: &mut Random) {
        let (least, more) = match self.mood {
            Mood::Chasing | Mood::Pouncing => HUNT_TICKS,
            Mood::Prowling => BREATHER_TICKS,
            Mood::Entering | Mood::Spotting | Mood::Puzzled => return,
        };
        if tier.manner == Manner::Hunting {
            let whole = least + random.below(more);
            self.time = Timer::ticks(1 + random.below(whole));
        }
    }

    /// Changes his mood according to the level's [`Manner`].
    fn update_mood(&mut self, senses: &mut Senses) {
        if self.mood == Mood::Entering && self.time.is_running() {
            return;
        }
        let jerry = senses.jerry.cell;
        let sees = || senses.house.is_in_sight(self.body.cell, jerry);
        match senses.tier.manner {
            Manner::Aimless => self.mood = Mood::Prowling,
            Manner::Baffled => {
                (self.mood, self.time) = (Mood::Puzzled, Timer::DONE)
            }
            Manner::Watchful => self.watch(sees().then_some(jerry)),
            Manner::Hunting => self.hunt(senses),
        }
        if self.is_after_jerry() {
            let is_near = self.body.cell.distance(jerry) <= POUNCE_CELLS;
            let is_ahead = |way| {
                senses.house.ray(self.body.cell, way).any(|cell| cell == jerry)
            };
            let pounces = is_near && self.body.heading.is_some_and(is_ahead);
            self.mood = if pounces { Mood::Pouncing } else { Mood::Chasing };
        }
    }

    /// Runs to where he last `saw` Jerry, and gives up if he is not there.
    fn watch(&mut self, saw: Option<Cell>) {
        self.target = saw.unwrap_or(self.target);
        (self.mood, self.time) = match self.mood {
            Mood::Spotting if self.time.is_running() => return,
            Mood::Spotting => (Mood::Chasing, Timer::DONE),
            _ if self.is_after_jerry()
                && (saw.is_some() || self.body.cell != self.target) =>
            {
                return;
            }
            _ if self.is_after_jerry() => (Mood::Puzzled, SEARCH),
            _ if saw.is_some() => (Mood::Spotting, STARE),
            Mood::Puzzled if self.time.is_running() => return,
            _ => (Mood::Prowling, Timer::DONE),
        };
    }

    /// Alternates between hunting and prowling. Six Toms who never rested would
    /// leave no way out.
    fn hunt(&mut self, senses: &mut Senses) {
        let Senses { house, jerry, random, .. } = senses;
        if !self.time.is_running() {
            let mut span =
                |(least, more)| Timer::ticks(least + random.below(more));
            (self.mood, self.time) = match self.mood {
                Mood::Spotting => (Mood::Chasing, span(HUNT_TICKS)),
                Mood::Chasing | Mood::Pouncing => {
                    (Mood::Prowling, span(BREATHER_TICKS))
                }
                _ => (Mood::Spotting, STARE),
            };
        }
        let leads =
            self.cuts_off && self.body.cell.distance(jerry.cell) > POUNCE_CELLS;
        let ahead = jerry
            .heading
            .filter(|_| leads)
            .and_then(|way| house.ray(jerry.cell, way).take(LEAD_CELLS).last());
        self.target =
            ahead.filter(|&cell| cell != self.body.cell).unwrap_or(jerry.cell);
    }
}

/// The next direction from the middle of a cell: the shortest way to `target`,
/// or mostly straight on if there is no target or no path.
fn choose(
    body: &Body,
    target: Option<Cell>,
    senses: &mut Senses,
) -> Option<Direction> {
    let house = senses.house;
    let is_open = |cell| house.admits_tom(cell);
    // If two ways are equally short, he keeps his heading.
    let any_way = body.heading.into_iter().chain(Direction::ALL);
    let path = target.and_then(|target| {
        senses.paths.best_way(body.cell, any_way, target, is_open)
    });
    if path.is_some() {
        return path;
    }
    let ways = body.ways_on(house.size(), is_open);
    let straight = ways.clone().find(|&way| Some(way) == body.heading);
    if straight.is_some() && senses.random.below(CELLS_PER_RANDOM_CHOICE) > 0 {
        return straight;
    }
    senses.random.pick(ways)
}
