//! How far the player has got in the games that can be taken up again.

use serde::{Deserialize, Serialize};

use super::file::Document;
use super::salvage;
use crate::Choice;

/// The farthest stage of one mode.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Reached {
    /// The game's name on the command line.
    game: String,
    /// The mode's.
    mode: String,
    /// Counted from 1.
    stage: u32,
}

impl Reached {
    /// Whether it is of the game and mode of `choice`.
    fn is_of(&self, choice: &Choice) -> bool {
        self.game == choice.title.name() && self.mode == choice.mode.name()
    }
}

/// The farthest stage of every mode that keeps one.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Progress {
    /// One for each.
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

    /// Notes that `stage` has been reached there.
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::saved::File;
    use crate::{Arcade, Key, Launch, Title};

    /// The stage on disk after a ranked game or not, at each of `stages`.
    fn saved_after(stages: &[u32], is_ranked: bool) -> u32 {
        let mut choice = Choice::usual(Title::named("bomberman").unwrap());
        choice.is_ranked = is_ranked;
        let launch = Launch::default();
        for &stage in stages {
            choice.setup.stage = stage;
            let choice = Some(choice.clone());
            let mut arcade = Arcade::new(Launch { choice, ..launch.clone() });
            arcade.press(Key::Enter);
            (0..300).for_each(|_| arcade.tick());
        }
        let mut file = File::<Progress>::default();
        assert!(file.refresh(&*launch.storage).is_empty());
        file.get().stage(&choice)
    }

    #[test]
    fn a_world_is_saved_as_it_is_reached_and_never_taken_back() {
        assert_eq!(saved_after(&[11], true), 11);
        assert_eq!(saved_after(&[31, 11], true), 31);
    }

    #[test]
    fn an_unranked_game_reaches_no_world() {
        assert_eq!(saved_after(&[11], false), 1);
    }
}
