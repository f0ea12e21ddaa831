//! A scenario as a person asks for it, before it is checked.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

/// The arguments of a scenario. They are plain data, so they can be pickled or
/// sent to another machine.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct ScenarioSpec {
    /// The game's name, as on the command line.
    pub game: String,
    /// The mode's name. Without it, the game's first mode is played.
    pub mode: Option<String>,
    /// Where the board comes from.
    pub level: LevelSpec,
    /// The stage to start at, counted from 1.
    pub stage: Option<u32>,
    /// The number of players, bots included.
    pub players: Option<usize>,
    /// The mode's options, by name.
    pub options: BTreeMap<String, String>,
}

/// Where the board of each episode comes from.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum LevelSpec {
    /// The mode's own boards.
    #[default]
    BuiltIn,
    /// The level file that has this text.
    Text(String),
    /// A new level, generated from the episode's seed.
    Generated {
        /// Its width and height. Without them, it fills the screen.
        size: Option<(i32, i32)>,
        /// The generator's options, by name.
        options: BTreeMap<String, String>,
    },
}
