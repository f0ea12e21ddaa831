//! One run of an agent's program, on any system.

use std::env;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use super::Program;
use super::streams::Streams;
use super::system::{self, Group, Pipes};
use crate::failure::{Cause, Failure};
use crate::text;

/// How long a process has to exit, once its input or its output has ended.
const EXIT_TIME: Duration = Duration::from_secs(1);
/// How often the host looks whether such a process has exited.
const EXIT_INTERVAL: Duration = Duration::from_millis(2);
/// How often the host reads the standard error of a process that it has killed.
/// A process that has left the group may keep that pipe open for ever.
const DRAIN_READS: usize = 25;
/// The variables that an agent gets, unless the user has set them. Python then
/// orders its sets alike in every run and writes the protocol's UTF-8, and no
/// library starts threads that take the time of other agents.
const DEFAULT_VARIABLES: [(&str, &str); 3] = [
    ("PYTHONHASHSEED", "0"),
    ("PYTHONIOENCODING", "utf-8"),
    ("OMP_NUM_THREADS", "1"),
];

/// A running agent. Dropping it kills it, with all that it has started.
#[derive(Debug)]
pub(super) struct Child {
    group: Group,
    pipes: Pipes,
    /// All that the agent wrote before this moment has been looked for. Time
    /// limits are measured up to it, so a slow host makes no agent late.
    pub(super) read_at: Instant,
    /// When it was first found to have exited, or to have closed its output.
    stopped_at: Option<Instant>,
}

impl Child {
    /// Starts `program`.
    pub(super) fn start(program: &Program) -> Result<Self, Cause> {
        let mut words = program.command.iter();
        let name = words.next().map_or("", String::as_str);
        let mut command = Command::new(name);
        let defaults = DEFAULT_VARIABLES.into_iter();
        command.envs(defaults.filter(|(name, _)| env::var_os(name).is_none()));
        command.args(words);
        command.stdin(Stdio::piped());
        command.stdout(Stdio::piped()).stderr(Stdio::piped());
        if let Some(folder) = &program.folder {
            command.current_dir(folder);
        }
        let (group, pipes) =
            system::spawn(command).map_err(|error| Cause::CannotStart {
                program: text::excerpt(name.as_bytes()),
                reason: text::one_line(&error.to_string()),
            })?;
        Ok(Self { group, pipes, read_at: Instant::now(), stopped_at: None })
    }

    /// Waits until any of `children` has written something, but no longer than
    /// `timeout`. Meanwhile it sends them what they have room for.
    pub(super) fn exchange<'a>(
        children: impl Iterator<Item = &'a mut Self>,
        mut timeout: Duration,
    ) {
        let (now, mut pipes) = (Instant::now(), Vec::new());
        for child in children {
            child.read_at = now;
            if child.pipes.streams.is_closed {
                timeout = timeout.min(EXIT_INTERVAL);
            }
            pipes.push(&mut child.pipes);
        }
        system::exchange(&mut pipes, timeout);
    }

    /// The buffers of its standard streams.
    pub(super) const fn streams(&mut self) -> &mut Streams {
        &mut self.pipes.streams
    }

    /// Sends it what `write` adds to a buffer. This never waits.
    pub(super) fn send(&mut self, write: impl FnOnce(&mut Vec<u8>)) {
        write(&mut self.pipes.streams.unsent);
        self.pipes.send();
    }

    /// Whether its standard output has ended, so that no more lines will come.
    pub(super) const fn is_closed(&self) -> bool {
        self.pipes.streams.is_closed
    }

    /// Fails if it has exited, or has long since closed its standard output.
    pub(super) fn check_running(&mut self) -> Result<(), Cause> {
        let status = self.group.exit_status();
        if status.is_none() && !self.is_closed() {
            return Ok(());
        }
        let stopped_at = *self.stopped_at.get_or_insert_with(Instant::now);
        match status {
            // If its output is still open, its last line may still be unread.
            Some(status) if self.is_closed() || self.read_at > stopped_at => {
                let signal = system::signal(status);
                Err(Cause::Exited { status: status.code(), signal })
            }
            None if stopped_at.elapsed() > EXIT_TIME => {
                Err(Cause::Exited { status: None, signal: None })
            }
            _ => Ok(()),
        }
    }

    /// Kills it for this `cause`, and collects the last that it wrote.
    pub(super) fn fail(mut self, cause: Cause) -> Failure {
        self.group.kill();
        for _ in 0..DRAIN_READS {
            system::exchange(&mut [&mut self.pipes], EXIT_INTERVAL);
            if !self.pipes.has_open_errors() {
                break;
            }
        }
        Failure { cause, stderr: self.streams().last_errors() }
    }

    /// Ends its input, and waits a moment for it to exit by itself.
    pub(super) fn close(&mut self) {
        let start = Instant::now();
        while start.elapsed() < EXIT_TIME {
            if self.streams().unsent.is_empty() {
                self.pipes.close_input();
            }
            let has_exited = self.group.exit_status().is_some();
            system::exchange(&mut [&mut self.pipes], EXIT_INTERVAL);
            if has_exited {
                break;
            }
        }
    }
}
