//! The agents of one game, each in its seat.

use std::iter;

use laberinto_agents::failure::{Cause, Failure};
use laberinto_agents::process::{Driver, Limits};
use laberinto_arcade::Texts;
use laberinto_play::Session;
use laberinto_rules::Input;

use super::{AgentArgument, Player};
use crate::error::CommandError;

/// The programs among the players of a game. Dropping it kills them.
#[derive(Default)]
pub(in crate::commands) struct Players {
    drivers: Vec<Driver>,
    /// What the user is told of each driver, in the same order.
    reports: Vec<Report>,
}

/// How one agent is named, and what the user has been told of it.
struct Report {
    name: String,
    /// Whether the standard error that its failure quotes has been taken.
    is_stderr_taken: bool,
    /// Whether the message about its failure has been taken.
    is_failure_taken: bool,
}

impl Players {
    /// Starts each program among `seats`, for the game of `session`.
    pub(in crate::commands) fn start(
        seats: &[AgentArgument],
        limits: Limits,
        session: &Session,
    ) -> Self {
        let mut players = Self::default();
        for (seat, AgentArgument { name, player }) in seats.iter().enumerate() {
            let Player::Program(program) = player else { continue };
            let driver = Driver::new(program.clone(), limits);
            players.drivers.push_mut(driver).begin(session, seat);
            let name = name.clone();
            players.reports.push(Report {
                name,
                is_stderr_taken: false,
                is_failure_taken: false,
            });
        }
        players
    }

    /// Fails if a program could not be run at all.
    pub(in crate::commands) fn check_started(
        &self,
        texts: &Texts,
    ) -> Result<(), CommandError> {
        for driver in &self.drivers {
            if let Some(failure) = driver.agent().failure()
                && matches!(failure.cause, Cause::CannotStart { .. })
            {
                let error =
                    CommandError::new(failure.describe(texts.language()));
                return Err(error.with_help(texts.get("agent.command-form")));
            }
        }
        Ok(())
    }

    /// Asks for the moves that are needed, and returns at once whether every
    /// agent has one.
    pub(super) fn poll(&mut self, session: &Session) -> bool {
        let each = self.drivers.iter_mut();
        each.fold(true, |all, driver| driver.poll(session) & all)
    }

    /// Like [`Self::poll`], but it may first wait for a moment.
    pub(in crate::commands) fn wait_briefly(
        &mut self,
        session: &Session,
    ) -> bool {
        Driver::wait_briefly(&mut self.drivers, session)
    }

    /// Sets the `inputs` of the agents' seats for the next step.
    pub(in crate::commands) fn set_inputs(&self, inputs: &mut [Input]) {
        for driver in &self.drivers {
            inputs[driver.agent().seat()] = driver.input();
        }
    }

    /// Takes note of the step that `session` has just played.
    pub(in crate::commands) fn follow(&mut self, session: &Session) {
        self.drivers.iter_mut().for_each(|driver| driver.follow(session));
    }

    /// Tells the agents that the game of `session` has ended, or has been left.
    pub(in crate::commands) fn end(&mut self, session: &Session) {
        self.drivers.iter_mut().for_each(|driver| driver.end(session));
    }

    /// Whether there are agents, and all of them have failed.
    pub(in crate::commands) fn have_all_failed(&self) -> bool {
        let has_failed = |driver: &Driver| driver.agent().failure().is_some();
        !self.drivers.is_empty() && self.drivers.iter().all(has_failed)
    }

    /// Takes the lines that the agents have written to their standard error.
    pub(in crate::commands) fn take_errors(&mut self) -> String {
        let (mut all, is_named) = (String::new(), self.drivers.len() > 1);
        for (driver, report) in iter::zip(&mut self.drivers, &mut self.reports)
        {
            let lines = match driver.agent().failure() {
                None => driver.take_errors(),
                Some(_) if report.is_stderr_taken => continue,
                Some(failure) => {
                    report.is_stderr_taken = true;
                    failure.stderr.clone()
                }
            };
            report.add_lines(&lines, is_named, &mut all);
        }
        all
    }

    /// Takes the message of a failure that has not been taken yet.
    pub(in crate::commands) fn take_failure(
        &mut self,
        texts: &Texts,
    ) -> Option<String> {
        let mut all = iter::zip(&self.drivers, &mut self.reports);
        all.find_map(|(driver, report)| {
            let failure = driver
                .agent()
                .failure()
                .filter(|_| !report.is_failure_taken)?;
            report.is_failure_taken = true;
            Some(report.describe(failure, texts))
        })
    }

    /// A warning for each agent that has answered late.
    pub(in crate::commands) fn warnings(
        &self,
        texts: &Texts,
    ) -> Vec<CommandError> {
        let warning = |(driver, report): (&Driver, &Report)| {
            let (late, turns) = (driver.agent().late(), driver.agent().turns());
            let message = texts.with(
                "agent.late",
                &[("name", &report.name), ("late", &late), ("turns", &turns)],
            );
            let help = texts.get("agent.more-time");
            (late > 0 && driver.agent().failure().is_none()).then(|| {
                CommandError::new(message).with_help(help).into_warning()
            })
        };
        iter::zip(&self.drivers, &self.reports).filter_map(warning).collect()
    }

    /// Gives the agents a moment to exit, and returns the last lines of their
    /// standard error.
    pub(in crate::commands) fn close(mut self) -> String {
        let (mut all, is_named) = (self.take_errors(), self.drivers.len() > 1);
        for (driver, report) in iter::zip(self.drivers, self.reports) {
            report.add_lines(&driver.close(), is_named, &mut all);
        }
        all
    }
}

impl Report {
    /// Adds `lines` to `output`, each after the agent's name if it `is_named`.
    fn add_lines(&self, lines: &str, is_named: bool, output: &mut String) {
        for line in lines.lines() {
            if is_named {
                output.extend(["[", &self.name, "] "]);
            }
            output.extend([line, "\n"]);
        }
    }

    /// Says that the agent has failed, and why.
    fn describe(&self, failure: &Failure, texts: &Texts) -> String {
        let cause = failure.describe(texts.language());
        texts.with("agent.failed", &[("name", &self.name), ("cause", &cause)])
    }
}
