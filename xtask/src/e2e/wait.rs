//! Waiting for a condition, which takes the place of sleeping for a guess.

use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};

/// How long anything may take. Only a failing run waits this long, so it can
/// be far more than a busy machine needs.
const PATIENCE: Duration = Duration::from_secs(60);
/// The rest between two looks: a little over a frame.
const INTERVAL: Duration = Duration::from_millis(20);

/// Calls `look` until it finds something. `what` names that in an error.
pub(crate) fn until<T>(
    what: &str,
    look: impl FnMut() -> Result<Option<T>>,
) -> Result<T> {
    every(INTERVAL, what, look)
}

/// The same, with a rest of `interval` between two looks.
pub(crate) fn every<T>(
    interval: Duration,
    what: &str,
    mut look: impl FnMut() -> Result<Option<T>>,
) -> Result<T> {
    let start = Instant::now();
    loop {
        if let Some(found) = look()? {
            return Ok(found);
        }
        ensure!(start.elapsed() < PATIENCE, "waited {PATIENCE:?} for {what}");
        thread::sleep(interval);
    }
}
