//! How far the player has got in the games that can be continued later.

use serde::{Deserialize, Serialize};

use super::file::Document;
use super::salvage;
use crate::catalogue::Choice;

/// The farthest stage of one mode.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Reached {
    /// The game's name on the command line.
    game: String,
    /// The mode's name on the command line.
    mode: String,
    /// The stage, counted from 1.
    stage: u32,
}

impl Reached {
    /// Whether this entry is for the game and mode of `choice`.
    fn is_of(&self, choice: &Choice) -> bool {
        self.game == choice.title.name() && self.mode == choice.mode.name()
    }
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
    /// The farthest stage reached in the game and mode of `choice`.
    pub(crate) fn stage(&self, choice: &Choice) -> u32 {
        let own = self.reached.iter().filter(|reached| reached.is_of(choice));
        own.map(|reached| reached.stage).max().unwrap_or(1)
    }

    /// Records that `stage` has been reached in the game and mode of `choice`.
    pub(crate) fn reach(&mut self, choice: &Choice, stage: u32) {
        let stage = stage.max(self.stage(choice));
        self.reached.retain(|reached| !reached.is_of(choice));
        self.reached.push(Reached {
            game: choice.title.name().into(),
            mode: choice.mode.name().into(),
            stage,
        });
    }
}
