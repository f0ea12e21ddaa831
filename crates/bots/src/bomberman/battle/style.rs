//! How the three strengths differ. Each is one row of habits.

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
    /// A beginner, who often pauses, seldom attacks and notices danger late.
    Weak,
    /// Keeps out of blasts and picks fights, but can be trapped.
    Fair,
    /// Hunts, sets traps and keeps out of those of others.
    Strong,
}

impl Strength {
    /// Every strength, from the weakest to the strongest.
    pub const ALL: &[Self] = &[Self::Weak, Self::Fair, Self::Strong];

    /// The habits of a bot of this strength.
    pub(super) const fn style(self) -> &'static Style {
        match self {
            Self::Weak => &WEAK,
            Self::Fair => &FAIR,
            Self::Strong => &STRONG,
        }
    }
}

/// The habits of one strength. Chances are percentages, for each beat.
#[derive(Debug)]
pub(super) struct Style {
    /// How many ticks it takes to notice a rival's bomb.
    pub(super) notice_ticks: u32,
    /// The chance of stopping for a moment, even with a bomb near.
    pub(super) pause_chance: u32,
    /// How many ticks ahead it watches for the closing walls.
    pub(super) closing_ticks: u32,
    /// How many steps a rival counts as farther off than he is, when it chooses
    /// where to go.
    pub(super) rival_penalty: usize,
    /// The chance of laying a bomb at a rival who is near.
    pub(super) aggression: u32,
    /// Whether it sees that a bomb would leave a rival no way out.
    pub(super) sets_traps: bool,
    /// Whether it allows for the bombs that rivals have yet to lay.
    pub(super) is_wary: bool,
    /// For how many ticks it can foresee the course of a bomb on the floor.
    pub(super) tracking_ticks: u32,
    /// The chance of thinking of a kick or a punch when it is trapped. It
    /// then thinks every few ticks.
    pub(super) push_to_escape: u32,
    /// How many steps it keeps away from a cursed bomber.
    pub(super) curse_distance: usize,
}

/// The habits of [`Strength::Weak`].
const WEAK: Style = Style {
    notice_ticks: 60,
    pause_chance: 12,
    closing_ticks: 50,
    rival_penalty: 20,
    aggression: 15,
    sets_traps: false,
    is_wary: false,
    tracking_ticks: 20,
    push_to_escape: 3,
    curse_distance: 0,
};

/// The habits of [`Strength::Fair`].
const FAIR: Style = Style {
    notice_ticks: 20,
    pause_chance: 2,
    closing_ticks: 150,
    rival_penalty: 10,
    aggression: 35,
    sets_traps: false,
    is_wary: false,
    tracking_ticks: 60,
    push_to_escape: 25,
    curse_distance: 1,
};

/// The habits of [`Strength::Strong`].
const STRONG: Style = Style {
    notice_ticks: 12,
    pause_chance: 0,
    closing_ticks: 300,
    rival_penalty: 5,
    aggression: 60,
    sets_traps: true,
    is_wary: true,
    tracking_ticks: 120,
    push_to_escape: 100,
    curse_distance: 2,
};
