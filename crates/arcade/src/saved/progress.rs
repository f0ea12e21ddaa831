//! How far the player has got in the modes that have worlds or a map.

use serde::{Deserialize, Serialize};

use super::file::Document;
use super::salvage;
use crate::catalogue::ModeName;

/// The farthest stage of one mode.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Reached {
    #[serde(flatten)]
    name: ModeName,
    /// The stage, counted from 1.
    stage: u32,
}

/// The farthest stage of every mode that keeps one.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Progress {
    /// One entry for each mode.
    reached: Vec<Reached>,
}

impl Document for Progress {
    const NAME: &'static str = "progress";
    const VERSION: u64 = 1;

    fn salvage(text: &str) -> Self {
        Self { reached: salvage::objects(text) }
    }
}

impl Progress {
    /// The farthest stage reached in the mode with this `name`.
    pub(crate) fn stage(&self, name: &ModeName) -> u32 {
        let own = self.reached.iter().filter(|reached| reached.name == *name);
        own.map(|reached| reached.stage).max().unwrap_or(1)
    }

    /// Records that `stage` has been reached in the mode with this `name`.
    pub(crate) fn reach(&mut self, name: &ModeName, stage: u32) {
        let stage = stage.max(self.stage(name));
        self.reached.retain(|reached| reached.name != *name);
        self.reached.push(Reached { name: name.clone(), stage });
    }
}
