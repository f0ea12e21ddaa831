//! Sixty ticks a second, whatever the display's own rate.

use std::time::Duration;

use laberinto_net::TICK;

/// The maximum number of ticks to play after a slow frame. More is a stall.
const MAX_DUE_TICKS: u32 = 4;
/// How early or late a tick may be played, to keep the frames even.
const TOLERANCE: Duration = Duration::from_millis(3);

/// A schedule of ticks, the first of which is due at once. Times count from any
/// moment that the host chooses.
#[derive(Debug, Default)]
pub struct Pace {
    /// When the next tick is due.
    next: Duration,
    /// When the last tick was played.
    last: Duration,
}

impl Pace {
    /// When the next tick is due.
    pub fn next_due(&self) -> Duration {
        self.next
    }

    /// How many ticks to play `now`, for a host that wakes when one is due.
    pub fn take_due(&mut self, now: Duration) -> u32 {
        self.take(self.ticks_due(now), now)
    }

    /// How many ticks to play `now`, for a host that wakes on each display
    /// frame. At 60 Hz, frames may fall exactly when ticks are due. By the
    /// clock alone, they would then alternate between zero ticks and two.
    pub fn take_for_frame(&mut self, now: Duration) -> u32 {
        let even = ticks_in(now.saturating_sub(self.last) + TOLERANCE);
        let fewest = self.ticks_due(now.saturating_sub(TOLERANCE));
        self.take(even.clamp(fewest, self.ticks_due(now + TOLERANCE)), now)
    }

    /// How much of the tick that was last played has passed `now`, from 0 to 1.
    pub(super) fn phase(&self, now: Duration) -> f32 {
        let left = self.next.saturating_sub(now).min(TICK);
        1.0 - left.subsec_nanos() as f32 / TICK.subsec_nanos() as f32
    }

    /// How many ticks are due by `time`.
    fn ticks_due(&self, time: Duration) -> u32 {
        ticks_in((time + TICK).saturating_sub(self.next))
    }

    /// Removes `ticks` from the schedule, and returns how many to play. After a
    /// stall the lost time is dropped, since the player could not control a
    /// game that raced to catch up.
    fn take(&mut self, ticks: u32, now: Duration) -> u32 {
        if ticks > 0 {
            self.last = now;
        }
        if ticks > MAX_DUE_TICKS {
            self.next = now + TICK;
            return 1;
        }
        self.next += TICK * ticks;
        ticks
    }
}

/// How many whole ticks fit in `time`.
fn ticks_in(time: Duration) -> u32 {
    (time.as_nanos() / TICK.as_nanos()).try_into().unwrap_or(u32::MAX)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The times of the frames in ten seconds at `rate`, rounded down to whole
    /// milliseconds as some browsers do.
    fn frames(rate: u64) -> impl Iterator<Item = Duration> {
        (0..=10 * rate).map(move |at| Duration::from_millis(1000 * at / rate))
    }

    #[test]
    fn ten_seconds_are_600_ticks_on_any_display() {
        for take in [Pace::take_due, Pace::take_for_frame] {
            for rate in [24, 30, 59, 60, 75, 120, 144, 240] {
                let mut pace = Pace::default();
                let ticks = frames(rate).map(|now| take(&mut pace, now));
                // The last tick is due on the very last frame, and may wait.
                let count: u32 = ticks.skip(1).sum();
                assert!(matches!(count, 599 | 600), "{count} at {rate} Hz");
            }
        }
    }

    #[test]
    fn ticks_fall_evenly_on_frames_at_60_and_120_hz() {
        for (rate, pattern) in [(60, [1, 1]), (120, [1, 0])] {
            let mut pace = Pace::default();
            for (now, ticks) in frames(rate).zip(pattern.iter().cycle()) {
                assert_eq!(pace.take_for_frame(now), *ticks, "at {now:?}");
            }
        }
    }

    #[test]
    fn the_time_lost_in_a_stall_is_dropped() {
        for take in [Pace::take_due, Pace::take_for_frame] {
            let (mut pace, later) = (Pace::default(), Duration::from_secs(3));
            assert_eq!(take(&mut pace, later), 1);
            assert_eq!(take(&mut pace, later + TICK / 2), 0);
            assert_eq!(take(&mut pace, later + TICK), 1);
        }
    }
}
