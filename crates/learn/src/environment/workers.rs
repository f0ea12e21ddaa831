//! The threads that share the work of a batch.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Mutex, PoisonError};
use std::{mem, process, thread};

use rayon_core::{ThreadPool, ThreadPoolBuilder};

use super::EnvironmentError;

/// How many times the caller offers its core to other threads, while it waits
/// for its helpers, before it sleeps.
const MAX_YIELDS: u32 = 100;

/// The calling thread and its helpers, which start when they are first needed.
pub(super) struct Workers {
    /// How many threads work, counting the caller.
    threads: usize,
    /// The helpers, and the id of the process in which they run.
    helpers: Option<(ThreadPool, u32)>,
}

impl Workers {
    /// Prepares to work on this many `threads`, counting the caller.
    pub(super) const fn new(threads: usize) -> Self {
        Self { threads, helpers: None }
    }

    /// Calls `work` for each of `jobs`, and returns when all are done.
    ///
    /// The caller begins at once, since a helper may take as long to wake as
    /// many steps do. It takes jobs from the front and the helpers take them
    /// from the back, so most stay in one core's cache from call to call.
    pub(super) fn run<Job>(
        &mut self,
        jobs: impl DoubleEndedIterator<Item = Job> + Send,
        work: impl Fn(Job) + Sync,
    ) -> Result<(), EnvironmentError> {
        if self.threads <= 1 {
            jobs.for_each(work);
            return Ok(());
        }
        let jobs = Mutex::new(jobs);
        let take = |is_caller: bool| {
            let mut jobs = jobs.lock().unwrap_or_else(PoisonError::into_inner);
            if is_caller { jobs.next() } else { jobs.next_back() }
        };
        let take_part = |is_caller| {
            while let Some(job) = take(is_caller) {
                work(job);
            }
        };
        let busy_helpers = AtomicUsize::new(self.threads - 1);
        let pool = self.pool()?;
        pool.in_place_scope(|scope| {
            for _ in 0..pool.current_num_threads() {
                scope.spawn(|_| {
                    take_part(false);
                    busy_helpers.fetch_sub(1, Ordering::Relaxed);
                });
            }
            take_part(true);
            // The scope would put the caller to sleep until the last job ends.
            // That is usually sooner than a thread can wake.
            for _ in 0..MAX_YIELDS {
                thread::yield_now();
                if busy_helpers.load(Ordering::Relaxed) == 0 {
                    break;
                }
            }
        });
        Ok(())
    }

    /// Ends the helpers. They start again if there is more work.
    pub(super) fn stop(&mut self) {
        self.forget_inherited_pool();
        self.helpers = None;
    }

    /// The helpers of this process.
    fn pool(&mut self) -> Result<&ThreadPool, EnvironmentError> {
        self.forget_inherited_pool();
        let helpers = match self.helpers.take() {
            Some(helpers) => helpers,
            None => ThreadPoolBuilder::new()
                .num_threads(self.threads - 1)
                .thread_name(|number| format!("laberinto-{number}"))
                .build()
                .map(|pool| (pool, process::id()))
                .map_err(|it| EnvironmentError::Threads(it.to_string()))?,
        };
        Ok(&self.helpers.insert(helpers).0)
    }

    /// A forked process inherits the pool but not its threads. Using that pool
    /// would wait for ever, and so might dropping it.
    fn forget_inherited_pool(&mut self) {
        mem::forget(self.helpers.take_if(|(_, id)| *id != process::id()));
    }
}

impl Clone for Workers {
    /// The clone has helpers of its own.
    fn clone(&self) -> Self {
        Self::new(self.threads)
    }
}

impl Drop for Workers {
    fn drop(&mut self) {
        self.stop();
    }
}
