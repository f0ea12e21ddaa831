//! An environment as plain data, which can be pickled.
//!
//! What is saved is the seed and the actions, and loading plays them again.
//! That takes little room, and brings back the bots' memory and the picture's
//! effects too. The rules never change but the bots may, so a checksum tells
//! whether the same state was reached.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Environment, EnvironmentError, Task};
use crate::episode::{Entry, Episode, Log};

/// The state of an [`Environment`], without its [`Task`].
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Saved {
    /// The current episode, unless the environment was never reset.
    current: Option<SavedEpisode>,
    /// The episode before it.
    previous: Option<SavedEpisode>,
}

/// One episode, and the checksum of the state that it had reached.
#[derive(Clone, Debug, Serialize, Deserialize)]
struct SavedEpisode {
    log: Log,
    checksum: u64,
}

impl Environment {
    /// Its state, from which [`Environment::load`] makes it again.
    pub fn save(&self) -> Saved {
        Saved {
            current: self.episode().ok().map(SavedEpisode::of),
            previous: self.previous.as_ref().map(SavedEpisode::of),
        }
    }

    /// The environment of `task` that was `saved`.
    ///
    /// # Errors
    /// If one of its episodes no longer leads to the same state.
    pub fn load(
        task: Arc<Task>,
        saved: &Saved,
    ) -> Result<Self, EnvironmentError> {
        let mut environment = Self::new(task.clone());
        if let Some(current) = &saved.current {
            environment.play_again(&current.log)?;
            current.check(environment.episode()?)?;
        }
        if let Some(previous) = &saved.previous {
            let episode =
                Episode::restore(&task.scenario, &task.seats, &previous.log)?;
            previous.check(environment.previous.insert(episode))?;
        }
        Ok(environment)
    }

    /// Begins the episode of `log`, and takes all its steps.
    fn play_again(&mut self, log: &Log) -> Result<(), EnvironmentError> {
        self.reset(Some(log.seed()))?;
        for entry in log.entries() {
            match (entry, &mut self.run) {
                (Entry::Act(seat, action), Some(run)) => {
                    // The log has the actions that were played, so none sticks.
                    if let Ok(agent) = self.task.agents().binary_search(&seat) {
                        run.choose(agent, action, 0.0);
                    }
                }
                _ => self.advance(),
            }
        }
        // People have already watched those steps.
        while self.next_frame() {}
        Ok(())
    }
}

impl SavedEpisode {
    /// Saves `episode`.
    fn of(episode: &Episode) -> Self {
        let checksum = episode.session().checksum().number();
        Self { log: episode.log().clone(), checksum }
    }

    /// Checks that `episode` has reached the state that was saved.
    fn check(&self, episode: &Episode) -> Result<(), EnvironmentError> {
        if episode.session().checksum().number() == self.checksum {
            Ok(())
        } else {
            Err(EnvironmentError::PlaysDifferently)
        }
    }
}
