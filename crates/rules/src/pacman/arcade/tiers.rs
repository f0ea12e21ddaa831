//! What changes from level to level, as tables.

use serde::{Deserialize, Serialize};

use crate::Timer;
use crate::board::{CELL, Speed};
use crate::pacman::Kind;

/// The bonus of a level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Fruit {
    /// On level 1.
    Cherry,
    /// On level 2.
    Strawberry,
    /// On levels 3 and 4.
    Orange,
    /// On levels 5 and 6.
    Apple,
    /// On levels 7 and 8.
    Melon,
    /// On levels 9 and 10.
    Comet,
    /// On levels 11 and 12.
    Bell,
    /// From level 13 on.
    Key,
}

impl Fruit {
    /// Its name in JSON.
    pub const fn name(self) -> &'static str {
        self.row().0
    }

    /// What it scores.
    pub const fn points(self) -> u32 {
        self.row().1
    }

    /// Its name and its points.
    const fn row(self) -> (&'static str, u32) {
        match self {
            Self::Cherry => ("cherry", 100),
            Self::Strawberry => ("strawberry", 300),
            Self::Orange => ("orange", 500),
            Self::Apple => ("apple", 700),
            Self::Melon => ("melon", 1000),
            Self::Comet => ("comet", 2000),
            Self::Bell => ("bell", 3000),
            Self::Key => ("key", 5000),
        }
    }
}

/// How fast everybody goes, in hundredths of [`Speeds::FULL`].
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Speeds {
    /// Pac-Man, while he does not stop to eat.
    pub hero: u32,
    /// Pac-Man while a big dot lasts.
    pub powered: u32,
    /// A dangerous ghost. Each stage of Elroy adds [`Speeds::ELROY`].
    pub ghost: u32,
    /// A blue ghost.
    pub blue: u32,
    /// Any ghost in a tunnel.
    pub tunnel: u32,
}

impl Speeds {
    /// The units a tick of 100%: a pixel and a quarter, at eight to a cell.
    pub const FULL: u32 = CELL as u32 * 5 / 32;
    /// What Blinky gains at each of his two stages as Cruise Elroy.
    pub const ELROY: u32 = 5;
    /// A ghost on its way out of the house.
    pub(super) const HOUSE: u32 = 40;
    /// A pair of eyes on its way home.
    pub(super) const EYES: u32 = 160;

    /// A row of the table, short enough for one line.
    const fn row([hero, powered, ghost, blue, tunnel]: [u32; 5]) -> Self {
        Self { hero, powered, ghost, blue, tunnel }
    }
}

/// A speed that is given in `hundredths` of the full one, to the nearest unit.
pub(super) const fn speed(hundredths: u32) -> Speed {
    Speed::units((hundredths * Speeds::FULL + 50) / 100)
}

/// A level's fruit, the dots left at which Blinky first speeds up, the seconds
/// of blue time, and the flashes at the end of it. The last row goes on for
/// ever.
const LEVELS: [(Fruit, u32, u32, u32); 19] = [
    (Fruit::Cherry, 20, 6, 5),
    (Fruit::Strawberry, 30, 5, 5),
    (Fruit::Orange, 40, 4, 5),
    (Fruit::Orange, 40, 3, 5),
    (Fruit::Apple, 40, 2, 5),
    (Fruit::Apple, 50, 5, 5),
    (Fruit::Melon, 50, 2, 5),
    (Fruit::Melon, 50, 2, 5),
    (Fruit::Comet, 60, 1, 3),
    (Fruit::Comet, 60, 5, 5),
    (Fruit::Bell, 60, 2, 5),
    (Fruit::Bell, 80, 1, 3),
    (Fruit::Key, 80, 1, 3),
    (Fruit::Key, 80, 3, 5),
    (Fruit::Key, 100, 1, 3),
    (Fruit::Key, 100, 1, 3),
    (Fruit::Key, 100, 0, 0),
    (Fruit::Key, 100, 1, 3),
    (Fruit::Key, 120, 0, 0),
];

/// The figures of one level. It is not called `Level`, which is a level file.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Tier {
    /// The number of the level, counted from 1.
    pub level: u32,
    /// What appears under the house.
    pub fruit: Fruit,
    /// How long a big dot keeps the ghosts blue.
    pub blue: Timer,
    /// How often they flash as that runs out.
    pub flashes: u32,
    /// How fast everybody goes.
    pub speeds: Speeds,
    /// The dots left at Elroy's first stage. At half of them comes his second.
    elroy: u32,
}

impl Tier {
    /// The figures of `level`, however high.
    pub fn of(level: u32) -> Self {
        let row = (level as usize).clamp(1, LEVELS.len()) - 1;
        let (fruit, elroy, seconds, flashes) = LEVELS[row];
        let speeds = Speeds::row(match level {
            ..=1 => [80, 90, 75, 50, 40],
            2..=4 => [90, 95, 85, 55, 45],
            5..=20 => [100, 100, 95, 60, 50],
            21.. => [90, 90, 95, 60, 50],
        });
        let blue = Timer::seconds(seconds);
        Self { level, fruit, blue, flashes, speeds, elroy }
    }

    /// Blinky's stage as Cruise Elroy, from 0 to 2, with `food_left`.
    pub(super) fn elroy(&self, food_left: u32) -> u32 {
        u32::from(food_left <= self.elroy)
            + u32::from(food_left <= self.elroy / 2)
    }

    /// The waves, scatter and chase in turn. An endless chase follows them.
    pub(super) fn waves(&self) -> [Timer; 7] {
        let seconds = match self.level {
            ..=1 => [7, 20, 7, 20, 5, 20, 5],
            2..=4 => [7, 20, 7, 20, 5, 1033, 0],
            5.. => [5, 20, 5, 20, 5, 1037, 0],
        };
        // The wave of no seconds lasts a tick: enough to turn the ghosts round.
        seconds.map(|seconds| match seconds {
            0 => Timer::ticks(1),
            _ => Timer::seconds(seconds),
        })
    }

    /// How many dots a ghost of `kind` counts before it leaves the house.
    pub fn dot_limit(&self, kind: Kind) -> u32 {
        match (self.level, kind) {
            (1, Kind::Inky) => 30,
            (1, Kind::Clyde) => 60,
            (2, Kind::Clyde) => 50,
            _ => 0,
        }
    }

    /// How long the ghosts in the house wait for a dot to be eaten.
    pub(super) fn release_timeout(&self) -> Timer {
        Timer::seconds(if self.level < 5 { 4 } else { 3 })
    }
}
