//! The three difficulties, and the one table of how they differ.

use serde::{Deserialize, Serialize};

use crate::checksum::hash_variants;
use crate::{OptionKey, OptionValues, Options};

/// The name of the option that chooses the difficulty.
const OPTION: &str = "difficulty";

/// The options that the adventure accepts.
pub(super) const KEYS: &[OptionKey] = &[OptionKey {
    name: OPTION,
    values: OptionValues::Words(&["normal", "easy", "hard"]),
}];

/// How hard an adventure is. Attacks are announced equally early in all three.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize,
)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Difficulty {
    /// More lives, slower enemies and weaker bosses.
    Easy,
    /// The game as its stages were drawn.
    #[default]
    Normal,
    /// Fewer lives, faster enemies and stronger bosses.
    Hard,
}

hash_variants! { Difficulty: Easy = 0, Normal = 1, Hard = 2 }

/// What one difficulty changes.
pub(super) struct Tuning {
    name: &'static str,
    /// The lives at the start, which the players share.
    pub(super) lives: u32,
    /// The enemies' speed, in percent.
    pub(super) enemy_speed: u32,
    /// A boss's health, in percent.
    pub(super) boss_health: u32,
    /// The length of a boss's rests, in percent.
    pub(super) boss_rest: u32,
}

/// A row for each [`Difficulty`], in order.
static TABLE: [Tuning; 3] = [
    Tuning {
        name: "easy",
        lives: 7,
        enemy_speed: 75,
        boss_health: 70,
        boss_rest: 140,
    },
    Tuning {
        name: "normal",
        lives: 5,
        enemy_speed: 100,
        boss_health: 100,
        boss_rest: 100,
    },
    Tuning {
        name: "hard",
        lives: 3,
        enemy_speed: 120,
        boss_health: 130,
        boss_rest: 80,
    },
];

impl Difficulty {
    /// All three, the easiest first.
    #[doc(hidden)]
    pub const ALL: [Self; 3] = [Self::Easy, Self::Normal, Self::Hard];

    /// The difficulty that `options` ask for.
    #[doc(hidden)]
    pub fn of(options: &Options) -> Self {
        let is_asked = |level: &Self| options.get(OPTION) == Some(level.name());
        Self::ALL.into_iter().find(is_asked).unwrap_or_default()
    }

    /// The options that ask for it.
    pub fn options(self) -> Options {
        let mut options = Options::default();
        options.set(KEYS, OPTION, self.name()).expect("its name is valid");
        options
    }

    /// Its name on the command line and in JSON.
    pub fn name(self) -> &'static str {
        self.tuning().name
    }

    /// Its row of the table.
    pub(super) fn tuning(self) -> &'static Tuning {
        &TABLE[self as usize]
    }
}
