//! The options of a battle. With none of them, it is the Classic battle.

use crate::{OptionKey, OptionValues, Options, Timer};

/// How many rounds a bomber must win to win the match, unless the option
/// `wins` says otherwise.
pub const WINS_NEEDED: u32 = 3;

/// The options that a battle accepts.
pub(super) const KEYS: &[OptionKey] = &[
    OptionKey {
        name: "items",
        values: OptionValues::Words(&["classic", "party"]),
    },
    OptionKey { name: "teams", values: OptionValues::Teams },
    OptionKey {
        name: "wins",
        values: OptionValues::Numbers { least: 1, most: 5 },
    },
    OptionKey {
        name: "time",
        values: OptionValues::Numbers { least: 30, most: 300 },
    },
    OptionKey { name: "revenge", values: OptionValues::Words(&["off", "on"]) },
];

/// The options of the Party preset.
pub fn party_options() -> Options {
    let mut options = Options::default();
    for (name, value) in
        [("items", "party"), ("revenge", "on"), ("wins", "3"), ("time", "120")]
    {
        options.set(KEYS, name, value).expect("the preset is valid");
    }
    options
}

/// What the options of a battle mean.
pub(super) struct BattleOptions {
    /// Whether the party's tiles are hidden, and those of the dead scatter.
    pub(super) has_party_items: bool,
    /// Each bomber's team. It is empty if there are no teams.
    pub(super) teams: Vec<u8>,
    /// How many rounds win the match, if that is not [`WINS_NEEDED`].
    pub(super) wins: Option<u32>,
    /// The length of a round. It replaces the level's own.
    pub(super) time: Option<Timer>,
    /// Whether the dead ride round the edge.
    pub(super) has_revenge: bool,
}

impl BattleOptions {
    /// Reads `options` for a match of this many `bombers`. Teams that would
    /// leave nobody to fight are dropped.
    pub(super) fn new(options: &Options, bombers: usize) -> Self {
        let mut teams = options.teams().unwrap_or_default();
        teams.truncate(bombers);
        if teams.len() == bombers && teams.iter().all(|&team| team == teams[0])
        {
            teams.clear();
        }
        Self {
            has_party_items: options.get("items") == Some("party"),
            teams,
            wins: options.number("wins").filter(|&wins| wins != WINS_NEEDED),
            time: options.number("time").map(Timer::seconds),
            has_revenge: options.get("revenge") == Some("on"),
        }
    }
}
