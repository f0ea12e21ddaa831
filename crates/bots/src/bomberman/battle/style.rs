//! What sets the three strengths apart: a row of habits each.

/// How well a [`BattleBot`](super::BattleBot) plays.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    serde::Serialize,
    serde::Deserialize,
)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Strength {
    /// A beginner, who dawdles, seldom attacks and notices danger late.
    Weak,
    /// Keeps out of blasts and picks fights, but can be trapped.
    Fair,
    /// Hunts, sets traps and keeps out of those of others.
    Strong,
}

impl Strength {
    /// From the weakest up.
    pub const ALL: &[Self] = &[Self::Weak, Self::Fair, Self::Strong];

    /// Its habits.
    pub(super) const fn style(self) -> &'static Style {
        match self {
            Self::Weak => &WEAK,
            Self::Fair => &FAIR,
            Self::Strong => &STRONG,
        }
    }
}

/// The habits of one strength. Chances are in a hundred, at each beat.
#[derive(Debug)]
pub(super) struct Style {
    /// How many ticks it takes to notice a rival's bomb.
    pub(super) slowness: u32,
    /// The chance of stopping for a moment, even with a bomb near.
    pub(super) dawdling: u32,
    /// How many ticks ahead it minds the closing walls.
    pub(super) foresight: u32,
    /// How many steps a rival counts as farther off than he is, when it chooses
    /// where to go.
    pub(super) shyness: usize,
    /// The chance of laying a bomb at a rival who is near.
    pub(super) aggression: u32,
    /// Whether it sees that a bomb would leave a rival no way out.
    pub(super) sets_traps: bool,
    /// Whether it allows for the bombs that rivals have yet to lay.
    pub(super) is_wary: bool,
    /// For how many ticks it can foresee the course of a bomb on the floor.
    pub(super) tracking: u32,
    /// The chance of thinking of a kick or a punch when it is trapped. It
    /// then thinks every few ticks.
    pub(super) push_to_escape: u32,
    /// How many steps it keeps away from a cursed bomber.
    pub(super) curse_distance: usize,
}

/// Of [`Strength::Weak`].
const WEAK: Style = Style {
    slowness: 60,
    dawdling: 12,
    foresight: 50,
    shyness: 20,
    aggression: 15,
    sets_traps: false,
    is_wary: false,
    tracking: 20,
    push_to_escape: 3,
    curse_distance: 0,
};

/// Of [`Strength::Fair`].
const FAIR: Style = Style {
    slowness: 20,
    dawdling: 2,
    foresight: 150,
    shyness: 10,
    aggression: 35,
    sets_traps: false,
    is_wary: false,
    tracking: 60,
    push_to_escape: 25,
    curse_distance: 1,
};

/// Of [`Strength::Strong`].
const STRONG: Style = Style {
    slowness: 12,
    dawdling: 0,
    foresight: 300,
    shyness: 5,
    aggression: 60,
    sets_traps: true,
    is_wary: true,
    tracking: 120,
    push_to_escape: 100,
    curse_distance: 2,
};
