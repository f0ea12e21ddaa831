//! An agent's processes and pipes on Unix.
//!
//! The agent has a process group, so one signal ends all that it has started.
//! A host that is killed cannot send that signal. So the group is led by a
//! *watchdog*: a shell that reads a pipe from the host, and kills the group
//! when the pipe closes.

use std::fs::File;
use std::io::{self, ErrorKind, Read, Write};
use std::os::fd::OwnedFd;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::time::Duration;

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::process::{Pid, Signal, kill_process_group};

use super::streams::{CHUNK_BYTES, Streams};

/// The watchdog's script. To `kill`, process 0 is the caller's whole group.
const WATCHDOG: &str = "trap '' HUP INT TERM; read line; kill -s KILL 0";

/// An agent's process and its descendants. Dropping it kills them all.
#[derive(Debug)]
pub(super) struct Group {
    agent: Child,
    /// It is `None` on a system with no shell.
    watchdog: Option<Child>,
    is_killed: bool,
}

/// The host's ends of an agent's pipes. Each is `None` once it has closed.
#[derive(Debug)]
pub(super) struct Pipes {
    input: Option<File>,
    output: Option<File>,
    errors: Option<File>,
    /// The bytes that have been read, and those still to be written.
    pub(super) streams: Streams,
}

/// Starts `command`, whose three standard streams must be piped.
pub(super) fn spawn(mut command: Command) -> io::Result<(Group, Pipes)> {
    // The watchdog comes first, so that no agent ever runs without it.
    let mut watchdog = Command::new("/bin/sh")
        .args(["-c", WATCHDOG])
        .process_group(0)
        .stdin(Stdio::piped())
        .stdout(Stdio::null())
        .stderr(Stdio::null())
        .spawn()
        .ok();
    let id = watchdog.as_ref().map_or(0, |it| it.id().cast_signed());
    let agent = command.process_group(id).spawn().inspect_err(|_| {
        // Waiting closes its pipe, and that ends it.
        let _ = watchdog.as_mut().map(Child::wait);
    })?;
    let mut group = Group { agent, watchdog, is_killed: false };
    let pipes = Pipes {
        input: group.agent.stdin.take().map(non_blocking).transpose()?,
        output: group.agent.stdout.take().map(non_blocking).transpose()?,
        errors: group.agent.stderr.take().map(non_blocking).transpose()?,
        streams: Streams::default(),
    };
    Ok((group, pipes))
}

/// The signal that ended a process, if one did.
pub(super) fn signal(status: ExitStatus) -> Option<i32> {
    status.signal()
}

impl Group {
    /// How the agent's own process ended, if it has.
    pub(super) fn exit_status(&mut self) -> Option<ExitStatus> {
        self.agent.try_wait().ok().flatten()
    }

    /// Kills every process of the group.
    pub(super) fn kill(&mut self) {
        if self.is_killed {
            return;
        }
        self.is_killed = true;
        let leader = self.watchdog.as_ref().unwrap_or(&self.agent);
        // These fail only for a process that has already ended.
        let _ = kill_process_group(Pid::from_child(leader), Signal::KILL);
        for child in self.watchdog.iter_mut().chain([&mut self.agent]) {
            let _ = child.kill();
            let _ = child.wait();
        }
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        self.kill();
    }
}

impl Pipes {
    /// Writes as much of the unsent bytes as the pipe takes at once.
    pub(super) fn send(&mut self) {
        let unsent = &mut self.streams.unsent;
        match self.input.as_mut().map(|pipe| pipe.write(unsent)) {
            Some(Ok(count)) => drop(unsent.drain(..count)),
            Some(Err(error)) if is_temporary(&error) => {}
            // If the agent has ended, its output will tell.
            _ => self.input = None,
        }
    }

    /// Ends the agent's standard input.
    pub(super) fn close_input(&mut self) {
        self.input = None;
    }

    /// Whether the agent's standard error may still bring something.
    pub(super) const fn has_open_errors(&self) -> bool {
        self.errors.is_some()
    }

    /// The pipes to wait for, each with the event that makes it ready.
    fn watched(&self) -> [Option<PollFd<'_>>; 3] {
        let has_unsent = !self.streams.unsent.is_empty();
        [
            (self.input.as_ref().filter(|_| has_unsent), PollFlags::OUT),
            (self.output.as_ref(), PollFlags::IN),
            (self.errors.as_ref(), PollFlags::IN),
        ]
        .map(|(pipe, event)| pipe.map(|pipe| PollFd::new(pipe, event)))
    }
}

/// Waits until a pipe of any of `all` is ready, or for `timeout`. Then it
/// writes to and reads from those that are ready.
pub(super) fn exchange(all: &mut [&mut Pipes], timeout: Duration) {
    let mut watched: Vec<PollFd> =
        all.iter().flat_map(|pipes| pipes.watched()).flatten().collect();
    // A signal may cut the wait short. The caller then comes back.
    let _ = poll(&mut watched, Timespec::try_from(timeout).ok().as_ref());
    let ready: Vec<bool> =
        watched.iter().map(|pipe| !pipe.revents().is_empty()).collect();
    let mut ready = ready.into_iter();
    for pipes in all {
        let [can_send, has_output, has_errors] = pipes
            .watched()
            .map(|pipe| pipe.is_some() && ready.next() == Some(true));
        if can_send {
            pipes.send();
        }
        let Pipes { output, errors, streams, .. } = pipes;
        if has_output {
            read(output, |bytes| streams.add_output(bytes));
            streams.is_closed = output.is_none();
        }
        if has_errors {
            read(errors, |bytes| streams.add_errors(bytes));
        }
    }
}

/// Passes what `pipe` holds to `receive`, or closes it if it has ended.
fn read(pipe: &mut Option<File>, receive: impl FnOnce(&[u8])) {
    let mut chunk = [0; CHUNK_BYTES];
    match pipe.as_mut().map(|pipe| pipe.read(&mut chunk)) {
        Some(Ok(count @ 1..)) => receive(&chunk[..count]),
        Some(Err(error)) if is_temporary(&error) => {}
        _ => *pipe = None,
    }
}

/// Makes reading or writing `pipe` return at once, whatever the agent does.
fn non_blocking(pipe: impl Into<OwnedFd>) -> io::Result<File> {
    let file = File::from(pipe.into());
    rustix::io::ioctl_fionbio(&file, true)?;
    Ok(file)
}

/// Whether the call that failed with `error` may work later.
fn is_temporary(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::WouldBlock | ErrorKind::Interrupted)
}
