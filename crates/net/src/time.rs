//! The length of a tick, and times that are measured in ticks.

use std::time::Duration;

use laberinto_rules::TICKS_PER_SECOND;

/// How long a tick lasts.
pub const TICK: Duration =
    Duration::from_nanos(1_000_000_000 / TICKS_PER_SECOND as u64);

/// Clocks are compared in *parts*, and a tick has this many.
pub(crate) const PARTS_PER_TICK: i64 = 256;

/// How many parts of a tick fit in `time`.
pub(crate) fn parts(time: Duration) -> i64 {
    (time.as_nanos() * PARTS_PER_TICK as u128 / TICK.as_nanos()) as i64
}
