//! The curses that a skull brings.

use serde::{Deserialize, Serialize};

use crate::checksum::{hash_fields, hash_variants};
use crate::{Random, Timer};

/// How long a curse lasts.
pub const CURSE_TIME: Timer = Timer::seconds(10);
/// The speed of a slow bomber, in tenths of a cell a second. He can still walk
/// against a conveyor.
const SLOW_SPEED: u32 = 25;
/// The speed of a fast bomber, in tenths of a cell a second.
const FAST_SPEED: u32 = 110;

/// A curse on a bomber.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Curse {
    /// What it does.
    pub kind: CurseKind,
    /// The time until it ends.
    pub time: Timer,
}

hash_fields! { Curse: kind, time; }

impl Curse {
    /// A whole curse of a random kind.
    pub(super) fn random(random: &mut Random) -> Self {
        let index = random.below(CurseKind::ALL.len() as u32);
        Self { kind: CurseKind::ALL[index as usize], time: CURSE_TIME }
    }
}

/// What a [`Curse`] does.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize,
)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum CurseKind {
    /// He walks very slowly.
    Slow,
    /// He walks too fast to steer well.
    Fast,
    /// Each direction takes him the opposite way.
    Reversed,
    /// He cannot lay a bomb.
    NoBombs,
    /// He lays a bomb whenever he can.
    AutoBombs,
}

hash_variants! {
    CurseKind: Slow = 0, Fast = 1, Reversed = 2, NoBombs = 3, AutoBombs = 4
}

impl CurseKind {
    /// Every kind.
    pub const ALL: &[Self] = &[
        Self::Slow,
        Self::Fast,
        Self::Reversed,
        Self::NoBombs,
        Self::AutoBombs,
    ];

    /// The speed that it forces, in tenths of a cell a second.
    pub(super) const fn speed(self) -> Option<u32> {
        match self {
            Self::Slow => Some(SLOW_SPEED),
            Self::Fast => Some(FAST_SPEED),
            _ => None,
        }
    }
}
