//! A limit on how often something may happen.

use std::time::Duration;

/// Allows a steady rate, and bursts. It works like a bucket that each event
/// fills a little, and that leaks all the time.
#[derive(Clone, Copy, Debug)]
pub(super) struct Throttle {
    /// How long the bucket takes to leak one event.
    interval: Duration,
    /// How many events the bucket holds.
    burst: u32,
    /// When the bucket will be empty.
    empty_at: Duration,
}

impl Throttle {
    /// Allows `per_second` events on average, and `burst` of them at once.
    pub(super) fn new(per_second: u32, burst: u32) -> Self {
        let interval = Duration::from_secs(1) / per_second;
        Self { interval, burst, empty_at: Duration::ZERO }
    }

    /// Whether `count` more events would be allowed `now`.
    pub(super) fn has_room(&self, count: u32, now: Duration) -> bool {
        self.empty_at.saturating_sub(now) + self.interval * count
            <= self.interval * self.burst
    }

    /// Counts `count` events, if they are allowed. Returns whether they are.
    pub(super) fn admit(&mut self, count: u32, now: Duration) -> bool {
        let has_room = self.has_room(count, now);
        if has_room {
            self.empty_at = self.empty_at.max(now) + self.interval * count;
        }
        has_room
    }

    /// Whether it has forgotten every event.
    pub(super) fn is_empty(&self, now: Duration) -> bool {
        self.empty_at <= now
    }
}
