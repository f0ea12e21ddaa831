//! Many environments that step together, on several threads.
//!
//! The environments share nothing that changes, so the results are the same on
//! any number of threads, and the same as those of single environments.

use std::sync::{Arc, OnceLock};

use itertools::izip;

use super::workers::Workers;
use super::{Environment, EnvironmentError, Report, Task};
use crate::game::Action;

/// Into how many jobs the share of each thread is cut. With more, the threads
/// finish closer together.
const JOBS_PER_THREAD: usize = 16;

/// When a batch resets an environment whose episode is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Deserialize)]
pub enum Autoreset {
    /// In the next step, which ignores its action.
    NextStep,
    /// In the step that ends the episode.
    SameStep,
    /// Never. The caller must reset it.
    Disabled,
}

/// Environments of one task, which must have one agent.
#[derive(Clone)]
pub struct Batch {
    task: Arc<Task>,
    environments: Vec<Environment>,
    /// The report on each environment's last step.
    steps: Vec<Report>,
    /// The report on each environment's present state.
    reports: Vec<Report>,
    autoreset: Autoreset,
    /// How many environments a thread takes at a time.
    job_size: usize,
    workers: Workers,
}

/// One environment of a batch, and the places for the results of its step.
struct Member<'a> {
    environment: &'a mut Environment,
    step: &'a mut Report,
    report: &'a mut Report,
    observation: &'a mut [u8],
    ending: &'a mut [u8],
}

impl Batch {
    /// Makes `size` environments of `task`, which step on this many `threads`.
    pub fn new(
        task: Arc<Task>,
        size: usize,
        autoreset: Autoreset,
        threads: usize,
    ) -> Self {
        let threads = threads.min(size).max(1);
        Self {
            environments: vec![Environment::new(task.clone()); size],
            steps: vec![Report::default(); size],
            reports: vec![Report::default(); size],
            task,
            autoreset,
            job_size: size.div_ceil(threads * JOBS_PER_THREAD).max(1),
            workers: Workers::new(threads),
        }
    }

    /// How many environments it has.
    pub fn size(&self) -> usize {
        self.environments.len()
    }

    /// The environment at `index`, to reset, save or replace.
    pub fn environment(&mut self, index: usize) -> Option<&mut Environment> {
        self.environments.get_mut(index)
    }

    /// Brings [`Batch::reports`] up to date, after an environment has been
    /// reset or replaced.
    pub fn take_reports(&mut self) {
        for (report, environment) in
            izip!(&mut self.reports, &self.environments)
        {
            *report = environment.report(0).unwrap_or_default();
        }
    }

    /// Takes the reports, and writes what each environment sees in its row of
    /// `observations`.
    ///
    /// # Errors
    /// If an environment has never been reset.
    pub fn observe(
        &mut self,
        observations: &mut [u8],
    ) -> Result<(), EnvironmentError> {
        self.take_reports();
        let rows = observations.chunks_mut(self.task.observation_bytes());
        izip!(&mut self.environments, rows)
            .try_for_each(|(environment, row)| environment.observe(0, row))
    }

    /// Steps each environment with its one of `actions`, and writes what it
    /// then sees in its row of `observations`. One that is reset in the same
    /// step first writes the end of its episode in its row of `endings`.
    ///
    /// # Errors
    /// If an environment must be reset first, or no level can be generated for
    /// a new episode.
    ///
    /// # Panics
    /// If a slice does not have one item or one row for each environment.
    pub fn step(
        &mut self,
        actions: &[Action],
        observations: &mut [u8],
        endings: &mut [u8],
    ) -> Result<(), EnvironmentError> {
        let (size, row) = (self.size(), self.task.observation_bytes());
        assert_eq!(actions.len(), size);
        assert_eq!([observations.len(), endings.len()], [size * row; 2]);
        if self.autoreset == Autoreset::Disabled
            && self.environments.iter().any(Environment::is_over)
        {
            return Err(EnvironmentError::Over);
        }
        let (autoreset, job) = (self.autoreset, self.job_size);
        let jobs = izip!(
            self.environments.chunks_mut(job),
            actions.chunks(job),
            self.steps.chunks_mut(job),
            self.reports.chunks_mut(job),
            observations.chunks_mut(job * row),
            endings.chunks_mut(job * row),
        );
        let failure = OnceLock::new();
        self.workers.run(jobs, |job| {
            let (environments, actions, steps, reports, seen, ended) = job;
            let rows = izip!(seen.chunks_mut(row), ended.chunks_mut(row));
            for (environment, &action, step, report, (observation, ending)) in
                izip!(environments, actions, steps, reports, rows)
            {
                let member =
                    Member { environment, step, report, observation, ending };
                if let Err(error) = member.step(action, autoreset) {
                    failure.get_or_init(|| error);
                }
            }
        })?;
        failure.into_inner().map_or(Ok(()), Err)
    }

    /// The report on each environment's last step.
    pub fn steps(&self) -> &[Report] {
        &self.steps
    }

    /// The report on each environment's present state. It differs from that on
    /// the last step only after a reset.
    pub fn reports(&self) -> &[Report] {
        &self.reports
    }

    /// Ends its threads. Another step would start new ones.
    pub fn stop_threads(&mut self) {
        self.workers.stop();
    }
}

impl Member<'_> {
    /// Takes a step, resets if that is due, and observes.
    fn step(
        self,
        action: Action,
        autoreset: Autoreset,
    ) -> Result<(), EnvironmentError> {
        let environment = self.environment;
        if environment.is_over() {
            environment.reset(None)?;
        } else {
            environment.step(&[action])?;
        }
        *self.step = environment.report(0)?;
        *self.report = *self.step;
        if autoreset == Autoreset::SameStep && environment.is_over() {
            environment.observe(0, self.ending)?;
            environment.reset(None)?;
            *self.report = environment.report(0)?;
        }
        environment.observe(0, self.observation)
    }
}
