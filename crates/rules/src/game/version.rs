//! The versions of the rules, and the one table of how they differ.
//!
//! A replay must play as it did when it was recorded, even after a rule has
//! been corrected. So a correction adds a version and a row to [`TABLE`], and
//! the rule reads its value from there. No other code asks which version is in
//! use.

use serde::{Deserialize, Serialize};

/// A version of the rules. A new game has the latest, and a replay has the one
/// that it was recorded with.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize,
)]
#[non_exhaustive]
pub enum RulesVersion {
    /// The rules of release 0.1.0.
    V1 = 1,
    /// Bomberman's hunters, and the enemies of a bonus stage, never appear on
    /// the player or beside him.
    V2 = 2,
}

/// The rules that differ between versions, with their values in one version.
pub(crate) struct VersionedRules {
    version: RulesVersion,
    /// The fewest cells from the player at which a hunter, or an enemy of a
    /// bonus stage, may appear. If no cell is that far away, none appears.
    pub(crate) min_spawn_distance: i32,
}

/// A row for each version, in order. A released row never changes.
static TABLE: [VersionedRules; RulesVersion::LATEST as usize] = [
    VersionedRules { version: RulesVersion::V1, min_spawn_distance: 0 },
    VersionedRules { version: RulesVersion::V2, min_spawn_distance: 2 },
];

impl RulesVersion {
    /// The version that new games are played by.
    pub const LATEST: Self = Self::V2;

    /// Its number in a replay's file.
    pub const fn number(self) -> u64 {
        self as u64
    }

    /// The version with this `number`, if this release knows it.
    pub fn from_number(number: u64) -> Option<Self> {
        let mut versions = TABLE.iter().map(|row| row.version);
        versions.find(|version| version.number() == number)
    }

    /// Its row of the table.
    pub(crate) fn rules(self) -> &'static VersionedRules {
        &TABLE[self as usize - 1]
    }
}
