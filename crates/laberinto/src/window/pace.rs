//! Sixty ticks a second, whatever the display's own rate.

use std::time::Duration;

use laberinto_rules::TICKS_PER_SECOND;
use web_time::Instant;

/// How long a tick lasts.
const TICK: Duration =
    Duration::from_nanos(1_000_000_000 / TICKS_PER_SECOND as u64);
/// The most ticks that one slow frame may owe. More than that is a stall.
const MOST_OWED: u32 = 4;

/// A schedule of ticks.
pub(super) struct Pace {
    /// When the next is due.
    next: Instant,
}

impl Pace {
    /// With the first tick due `now`.
    pub(super) fn new(now: Instant) -> Self {
        Self { next: now }
    }

    /// When the next tick is due.
    pub(super) fn next(&self) -> Instant {
        self.next
    }

    /// How many ticks to play `now`. After a stall the lost time is dropped,
    /// since a game that raced to catch up could not be steered.
    pub(super) fn take_due(&mut self, now: Instant) -> u32 {
        let Some(late) = now.checked_duration_since(self.next) else {
            return 0;
        };
        if late >= TICK * MOST_OWED {
            self.next = now + TICK;
            return 1;
        }
        let due = 1 + (late.as_nanos() / TICK.as_nanos()) as u32;
        self.next += TICK * due;
        due
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ten_seconds_are_600_ticks_on_any_display() {
        for rate in [24, 30, 60, 75, 120, 144, 240] {
            let start = Instant::now();
            let mut pace = Pace::new(start + TICK / 2);
            let frame = |number| start + Duration::from_secs(1) * number / rate;
            let ticks: u32 = (1..=10 * rate)
                .map(|number| pace.take_due(frame(number)))
                .sum();
            assert_eq!(ticks, 600, "at {rate} Hz");
        }
    }

    #[test]
    fn the_time_lost_in_a_stall_is_dropped() {
        let start = Instant::now();
        let mut pace = Pace::new(start);
        let later = start + Duration::from_secs(3);
        assert_eq!(pace.take_due(later), 1);
        assert_eq!(pace.take_due(later + TICK / 2), 0);
        assert_eq!(pace.take_due(later + TICK), 1);
    }
}
