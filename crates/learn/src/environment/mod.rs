//! The games as environments for reinforcement learning.
//!
//! An [`Environment`] plays one episode after another. It adds to an `Episode`
//! what Gymnasium and PettingZoo expect: observations, rewards, a limit of
//! steps and sticky actions. A [`Batch`] steps many of them at once.

mod batch;
mod error;
mod run;
mod saved;
mod screen;
mod sensor;
mod settings;
mod task;
mod workers;

use std::sync::Arc;

use laberinto_rules::replay::Replay;

pub use batch::{Autoreset, Batch};
pub use error::EnvironmentError;
pub use run::Report;
pub use saved::Saved;
pub use settings::{ObservationKind, RenderMode, Settings};
pub use task::Task;

use crate::episode::Episode;
use crate::game::Action;
use run::Run;
use screen::Screen;
use sensor::Sensor;

/// How many seeds an environment draws, at most, to find one whose level can be
/// generated.
const MAX_SEEDS_TRIED: usize = 20;

/// The episodes of a [`Task`], for one agent or for several.
///
/// Its agents are numbered from 0, in the order of their seats. A clone goes on
/// as the original would.
#[derive(Clone)]
pub struct Environment {
    task: Arc<Task>,
    /// One for each agent.
    sensors: Vec<Sensor>,
    /// What draws the picture for people, if the task has a render mode.
    screen: Option<Box<Screen>>,
    /// The current episode. There is none until the first reset.
    run: Option<Run>,
    /// The episode before it, which is kept for its replay.
    previous: Option<Episode>,
}

impl Environment {
    /// Makes an environment, which must be reset before its first step.
    pub fn new(task: Arc<Task>) -> Self {
        let sensor = Sensor::new(task.settings.observation, task.observer());
        Self {
            sensors: vec![sensor; task.agents().len()],
            screen: None,
            run: None,
            previous: None,
            task,
        }
    }

    /// What it plays.
    pub fn task(&self) -> &Task {
        &self.task
    }

    /// Begins the episode of `seed`. Without one, the seed follows from the
    /// last episode's, however that was played. The very first is then 0.
    ///
    /// # Errors
    /// If no level can be generated.
    pub fn reset(&mut self, seed: Option<u64>) -> Result<(), EnvironmentError> {
        let episode = match (seed, &self.run) {
            (None, Some(run)) => self.episode_after(run.seed())?,
            _ => self.task.episode(seed.unwrap_or(0))?,
        };
        self.sensors.iter_mut().for_each(Sensor::reset);
        self.screen = (self.task.settings.render_mode)
            .map(|mode| Box::new(Screen::new(mode, episode.session())));
        let ended = self.run.replace(Run::new(&self.task, episode));
        self.previous = ended.map(Run::into_episode);
        Ok(())
    }

    /// Plays one step, with one of `actions` for each agent. Those of agents
    /// whose episode is over are ignored.
    ///
    /// # Errors
    /// If it must be reset first.
    pub fn step(&mut self, actions: &[Action]) -> Result<(), EnvironmentError> {
        let run = self.run.as_mut().ok_or(EnvironmentError::NotStarted)?;
        if run.is_over() {
            return Err(EnvironmentError::Over);
        }
        for (agent, &action) in actions.iter().enumerate() {
            run.choose(agent, action, self.task.settings.sticky);
        }
        self.advance();
        Ok(())
    }

    /// Whether its episode is over for every agent, or has been truncated.
    pub fn is_over(&self) -> bool {
        self.run.as_ref().is_some_and(Run::is_over)
    }

    /// The current episode.
    ///
    /// # Errors
    /// If it has never been reset.
    pub fn episode(&self) -> Result<&Episode, EnvironmentError> {
        Ok(self.run()?.episode())
    }

    /// What the last step or reset gave `agent`, apart from its observation.
    ///
    /// # Errors
    /// If it has never been reset.
    pub fn report(&self, agent: usize) -> Result<Report, EnvironmentError> {
        Ok(self.run()?.report(agent))
    }

    /// Writes what `agent` sees in `output`.
    ///
    /// # Errors
    /// If it has never been reset.
    ///
    /// # Panics
    /// If `output` does not have [`Task::observation_bytes`] bytes, or is not
    /// aligned for the observation's values.
    pub fn observe(
        &mut self,
        agent: usize,
        output: &mut [u8],
    ) -> Result<(), EnvironmentError> {
        let run = self.run.as_ref().ok_or(EnvironmentError::NotStarted)?;
        let seat = self.task.agents()[agent];
        self.sensors[agent].write(run.episode().session(), seat, output);
        Ok(())
    }

    /// Writes the picture for people in `bytes`, as `Format::Whole`. It writes
    /// nothing if the task has no render mode.
    ///
    /// # Errors
    /// If it has never been reset.
    pub fn render(&mut self, bytes: &mut [u8]) -> Result<(), EnvironmentError> {
        let run = self.run.as_ref().ok_or(EnvironmentError::NotStarted)?;
        if let Some(screen) = &mut self.screen {
            screen.write(run.episode().session(), bytes);
        }
        Ok(())
    }

    /// In [`RenderMode::Human`], goes to the next frame of what has been
    /// played. Returns whether there was one.
    pub fn next_frame(&mut self) -> bool {
        self.screen.as_mut().is_some_and(|screen| screen.next_frame())
    }

    /// The current episode so far, or else the `previous` one, as a replay.
    ///
    /// # Errors
    /// If there is no such episode.
    pub fn replay(&self, previous: bool) -> Result<Replay, EnvironmentError> {
        let episode = if previous {
            self.previous.as_ref().ok_or(EnvironmentError::NoPrevious)?
        } else {
            self.episode()?
        };
        let replay = episode.replay(&self.task.scenario);
        Ok(replay.expect("an episode that has started can start again"))
    }

    /// The current episode, with what is kept about its agents.
    fn run(&self) -> Result<&Run, EnvironmentError> {
        self.run.as_ref().ok_or(EnvironmentError::NotStarted)
    }

    /// Lets time pass until a move ends, while the screen follows.
    fn advance(&mut self) {
        let Some(run) = &mut self.run else { return };
        run.advance(&self.task, |session| {
            if let Some(screen) = &mut self.screen {
                screen.follow(session);
            }
        });
    }

    /// The episode that follows the one of `seed`. A seed that has no level is
    /// skipped, since nobody chose it and it would end a long training run.
    fn episode_after(&self, seed: u64) -> Result<Episode, EnvironmentError> {
        let mut seed = run::next_seed(seed);
        for _ in 1..MAX_SEEDS_TRIED {
            match self.task.episode(seed) {
                Ok(episode) => return Ok(episode),
                Err(_) => seed = run::next_seed(seed),
            }
        }
        self.task.episode(seed)
    }
}
