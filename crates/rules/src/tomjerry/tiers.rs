//! The four levels, as a table.

/// How the Toms of a level behave.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Manner {
    /// They wander, and take no notice of Jerry.
    Aimless,
    /// They wander, and chase him on sight.
    Watchful,
    /// He is invisible: they wander, and cannot hurt him.
    Baffled,
    /// They know where he is, and only stop for a short rest.
    Hunting,
}

/// The figures of one level. It is not called `Level`, which is a level file.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Tier {
    /// The score at which it begins.
    pub from: u32,
    /// How many Toms are in the house.
    pub toms: usize,
    /// How they behave.
    pub manner: Manner,
    /// How fast they wander, in tenths of a cell a second.
    pub(super) stroll: u32,
    /// How fast they chase, in the same tenths. Jerry is always faster.
    pub run: u32,
}

impl Tier {
    /// Whether Jerry is invisible, and so cannot be hurt.
    pub const fn hides_jerry(&self) -> bool {
        matches!(self.manner, Manner::Baffled)
    }
}

/// A row of [`TIERS`], short enough for one line.
const fn tier(
    from: u32,
    toms: usize,
    manner: Manner,
    stroll: u32,
    run: u32,
) -> Tier {
    Tier { from, toms, manner, stroll, run }
}

/// From level 1 to level 4.
pub const TIERS: &[Tier] = &[
    tier(0, 2, Manner::Aimless, 25, 25),
    tier(100, 4, Manner::Watchful, 30, 42),
    tier(200, 4, Manner::Baffled, 30, 30),
    tier(300, 6, Manner::Hunting, 45, 50),
];

/// The level that `score` sets, counted from 1.
pub(super) fn level_at(score: u32) -> u32 {
    TIERS.partition_point(|tier| tier.from <= score) as u32
}
