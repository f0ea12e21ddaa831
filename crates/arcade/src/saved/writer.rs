//! Saves files without making the game wait.
//!
//! A save may wait seconds for a slow disk, or for another copy of the program
//! to release the lock. So it runs on a thread of its own, wherever the storage
//! allows that.

use std::rc::Rc;
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread::{self, JoinHandle};
use std::{io, iter};

use super::{Storage, StorageError};

/// Saves one file, and adds anything that goes wrong to a list. It is given the
/// locked storage, or the reason why the storage could not be locked.
pub(crate) type Job =
    Box<dyn FnOnce(io::Result<&dyn Storage>, &mut Vec<StorageError>) + Send>;

/// Runs jobs in the order that they are given.
pub(crate) struct Writer {
    storage: Rc<dyn Storage>,
    /// The saving thread and its queue. It starts with the first job.
    thread: Option<(Sender<Job>, JoinHandle<()>)>,
    /// Where the errors of the jobs are sent.
    error_sender: Sender<StorageError>,
    errors: Receiver<StorageError>,
}

impl Writer {
    /// A writer to `storage`, with no thread yet.
    pub(crate) fn new(storage: Rc<dyn Storage>) -> Self {
        let (error_sender, errors) = mpsc::channel();
        Self { storage, thread: None, error_sender, errors }
    }

    /// Queues `job` for the saving thread. With no thread, it runs at once.
    pub(crate) fn submit(&mut self, job: Job) {
        if self.thread.is_none() {
            self.thread = self.start_thread();
        }
        match &self.thread {
            Some((queue, _)) => _ = queue.send(job),
            None => {
                let errors = run_locked(&*self.storage, [job]);
                send_all(errors, &self.error_sender);
            }
        }
    }

    /// Takes the errors of the jobs that have run since the last call.
    pub(crate) fn take_errors(&self) -> Vec<StorageError> {
        self.errors.try_iter().collect()
    }

    /// Waits until every job has run.
    pub(crate) fn finish(&mut self) {
        if let Some((queue, thread)) = self.thread.take() {
            drop(queue);
            let _ = thread.join();
        }
    }

    /// Starts the saving thread, if the storage and the system allow one.
    fn start_thread(&self) -> Option<(Sender<Job>, JoinHandle<()>)> {
        let storage = self.storage.for_another_thread()?;
        let error_sender = self.error_sender.clone();
        let (queue, jobs) = mpsc::channel();
        let work = move || {
            while let Ok(first) = jobs.recv() {
                let all = iter::once(first).chain(jobs.try_iter());
                send_all(run_locked(&*storage, all), &error_sender);
            }
        };
        let thread = thread::Builder::new().name("saving".into()).spawn(work);
        Some((queue, thread.ok()?))
    }
}

impl Drop for Writer {
    fn drop(&mut self) {
        self.finish();
    }
}

/// Locks `storage`, runs `jobs`, and returns their errors. They share one wait
/// for the lock, even those that are queued during that wait.
pub(super) fn run_locked(
    storage: &dyn Storage,
    jobs: impl IntoIterator<Item = Job>,
) -> Vec<StorageError> {
    let lock = storage.lock();
    let mut errors = Vec::new();
    // Jobs that come later wait for the next turn, so that the lock is released
    // even if jobs never stop coming.
    for job in Vec::from_iter(jobs) {
        let locked = match &lock {
            Ok(_) => Ok(storage),
            Err(error) => Err(io::Error::new(error.kind(), error.to_string())),
        };
        job(locked, &mut errors);
    }
    errors
}

/// Locks state that is shared with jobs. A panic in a job leaves it usable.
pub(super) fn lock<T>(shared: &Mutex<T>) -> MutexGuard<'_, T> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Sends each of `errors`.
fn send_all(errors: Vec<StorageError>, sender: &Sender<StorageError>) {
    for error in errors {
        let _ = sender.send(error);
    }
}
