//! An agent's processes and pipes on Windows.
//!
//! The agent runs in a job object, which holds all that it starts. The system
//! ends the job when the host closes it, even if the host is killed. Pipes
//! cannot be polled here, so each has a thread that blocks in our place.

use std::io::{self, Read, Write};
use std::mem;
use std::process::{Command, ExitStatus};
use std::sync::mpsc::{self, Receiver, SyncSender, TryRecvError, TrySendError};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread::{self, Thread};
use std::time::Duration;

use process_wrap::std::{ChildWrapper, CommandWrap, JobObject, KillOnDrop};

use super::streams::{CHUNK_BYTES, Streams};

/// How many chunks may be on their way through the thread of a pipe.
const QUEUED_CHUNKS: usize = 4;

/// An agent's process and its descendants. Dropping it kills them all.
#[derive(Debug)]
pub(super) struct Group(Box<dyn ChildWrapper>);

/// The channels to the threads of an agent's pipes. Each is `None` once it has
/// closed.
#[derive(Debug)]
pub(super) struct Pipes {
    input: Option<SyncSender<Vec<u8>>>,
    output: Option<Receiver<Vec<u8>>>,
    errors: Option<Receiver<Vec<u8>>>,
    waiter: Waiter,
    /// The bytes that have been read, and those still to be written.
    pub(super) streams: Streams,
}

/// The thread that last waited for an agent's pipes.
#[derive(Clone, Debug)]
struct Waiter(Arc<Mutex<Thread>>);

/// Starts `command`, whose three standard streams must be piped.
pub(super) fn spawn(command: Command) -> io::Result<(Group, Pipes)> {
    let mut command = CommandWrap::from(command);
    let mut child = command.wrap(JobObject).wrap(KillOnDrop).spawn()?;
    let waiter = Waiter(Arc::new(Mutex::new(thread::current())));
    let (input, output, errors) =
        (child.stdin().take(), child.stdout().take(), child.stderr().take());
    let pipes = Pipes {
        input: input.map(|it| writer(it, waiter.clone())).transpose()?,
        output: output.map(|it| reader(it, waiter.clone())).transpose()?,
        errors: errors.map(|it| reader(it, waiter.clone())).transpose()?,
        waiter,
        streams: Streams::default(),
    };
    Ok((Group(child), pipes))
}

/// Windows has no signals.
pub(super) const fn signal(_: ExitStatus) -> Option<i32> {
    None
}

impl Group {
    /// How the agent ended, if all of its processes have.
    pub(super) fn exit_status(&mut self) -> Option<ExitStatus> {
        self.0.try_wait().ok().flatten()
    }

    /// Kills every process of the job.
    pub(super) fn kill(&mut self) {
        // This fails only for a job that has already ended.
        let _ = self.0.start_kill();
    }
}

impl Pipes {
    /// Hands the unsent bytes to the thread that writes, if it has room.
    pub(super) fn send(&mut self) {
        let unsent = &mut self.streams.unsent;
        let Some(input) = self.input.as_ref().filter(|_| !unsent.is_empty())
        else {
            return;
        };
        match input.try_send(mem::take(unsent)) {
            Ok(()) => {}
            Err(TrySendError::Full(bytes)) => *unsent = bytes,
            // If the agent has ended, its output will tell.
            Err(TrySendError::Disconnected(_)) => self.input = None,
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

    /// Sends and receives what it can. Returns whether anything came.
    fn transfer(&mut self) -> bool {
        self.waiter.set(thread::current());
        self.send();
        let Self { output, errors, streams, .. } = self;
        let has_output = receive(output, |bytes| streams.add_output(bytes));
        let has_errors = receive(errors, |bytes| streams.add_errors(bytes));
        streams.is_closed = output.is_none();
        has_output || has_errors
    }
}

impl Waiter {
    /// Makes `thread` the one to wake.
    fn set(&self, thread: Thread) {
        *self.0.lock().unwrap_or_else(PoisonError::into_inner) = thread;
    }

    /// Wakes the thread, or keeps it from its next sleep.
    fn wake(&self) {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).unpark();
    }
}

/// Waits until a pipe of any of `all` is ready, or for `timeout`. Then it
/// writes to and reads from those that are ready.
pub(super) fn exchange(all: &mut [&mut Pipes], timeout: Duration) {
    let mut transfer =
        || all.iter_mut().fold(false, |came, pipes| pipes.transfer() | came);
    if !transfer() && !timeout.is_zero() {
        thread::park_timeout(timeout);
        transfer();
    }
}

/// Passes a chunk from `channel` to `add`, or closes the channel if it has
/// ended. Returns whether it did either.
fn receive(
    channel: &mut Option<Receiver<Vec<u8>>>,
    add: impl FnOnce(&[u8]),
) -> bool {
    match channel.as_ref().map(Receiver::try_recv) {
        Some(Ok(bytes)) => add(&bytes),
        Some(Err(TryRecvError::Disconnected)) => *channel = None,
        Some(Err(TryRecvError::Empty)) | None => return false,
    }
    true
}

/// Starts a thread that writes to `pipe` whatever it is sent.
fn writer(
    mut pipe: impl Write + Send + 'static,
    waiter: Waiter,
) -> io::Result<SyncSender<Vec<u8>>> {
    let (sender, chunks) = mpsc::sync_channel::<Vec<u8>>(QUEUED_CHUNKS);
    thread::Builder::new().spawn(move || {
        while chunks.recv().is_ok_and(|bytes| pipe.write_all(&bytes).is_ok()) {
            waiter.wake();
        }
    })?;
    Ok(sender)
}

/// Starts a thread that sends on whatever it reads from `pipe`.
fn reader(
    mut pipe: impl Read + Send + 'static,
    waiter: Waiter,
) -> io::Result<Receiver<Vec<u8>>> {
    let (sender, chunks) = mpsc::sync_channel(QUEUED_CHUNKS);
    thread::Builder::new().spawn(move || {
        let mut chunk = [0; CHUNK_BYTES];
        while let Ok(count @ 1..) = pipe.read(&mut chunk)
            && sender.send(chunk[..count].to_vec()).is_ok()
        {
            waiter.wake();
        }
        drop(sender);
        waiter.wake();
    })?;
    Ok(chunks)
}
