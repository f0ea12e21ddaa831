//! Waiting for a condition, which takes the place of sleeping for a guess.

use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};

/// How long anything may take. Only a failing run waits this long, so it can
/// be far more than a busy machine needs.
const TIMEOUT: Duration = Duration::from_secs(60);
/// The pause between two checks: a little over a frame.
const INTERVAL: Duration = Duration::from_millis(20);

/// Calls `check` until it finds something. `what` names that in an error.
pub(crate) fn until<T>(
    what: &str,
    check: impl FnMut() -> Result<Option<T>>,
) -> Result<T> {
    every(INTERVAL, what, check)
}

/// Like [`until`], with a pause of `interval` between two checks.
pub(crate) fn every<T>(
    interval: Duration,
    what: &str,
    mut check: impl FnMut() -> Result<Option<T>>,
) -> Result<T> {
    let start = Instant::now();
    loop {
        if let Some(found) = check()? {
            return Ok(found);
        }
        ensure!(start.elapsed() < TIMEOUT, "waited {TIMEOUT:?} for {what}");
        thread::sleep(interval);
    }
}
