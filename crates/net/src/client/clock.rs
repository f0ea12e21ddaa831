//! Works out the tick for which an input will reach the server in time.
//!
//! Each pong tells the match's clock at the moment when its ping arrived. The
//! difference between that and the time at which the ping was sent is called an
//! *offset*. It holds both the delay on the way there and the difference
//! between the two clocks, so neither has to be known by itself.
//!
//! The delay on the way there is at most the round trip. So if two offsets
//! differ by more than that, one of the clocks has jumped, and the older offset
//! is forgotten. That happens when a server stalls or hurries, and when a
//! device sleeps.

use std::collections::VecDeque;
use std::time::Duration;

use crate::protocol::Pong;
use crate::time::{self, PARTS_PER_TICK};

/// How many of the latest pongs count. They cover two seconds.
const MAX_SAMPLES: usize = 12;
/// An offset this far above the lowest comes from a stall, and is not followed.
const MAX_JITTER: i64 = 5 * PARTS_PER_TICK;
/// How much earlier than necessary an input should arrive.
const MARGIN: i64 = PARTS_PER_TICK / 2;

/// What one pong says about the match's clock, in parts of a tick.
#[derive(Clone, Copy)]
struct Sample {
    offset: i64,
    round_trip: i64,
}

impl Sample {
    /// Whether its offset is above that of `other` by more than a delay could
    /// explain.
    fn is_ahead_of(self, other: Self) -> bool {
        self.offset.saturating_sub(other.offset) > self.round_trip + MARGIN
    }
}

/// What the latest pongs say about the connection.
#[derive(Default)]
pub(super) struct Clock {
    /// The round trips, in milliseconds.
    round_trips: VecDeque<i64>,
    /// The number of the match that the samples belong to.
    number: u32,
    samples: VecDeque<Sample>,
}

impl Clock {
    /// Learns from a `pong` that is read `now`.
    pub(super) fn follow(&mut self, pong: Pong, now: Duration) {
        let sent = Duration::from_millis(pong.sent).min(now);
        keep(&mut self.round_trips, (now - sent).as_millis() as i64);
        let Some((number, clock)) = pong.clock else { return };
        if number != self.number {
            self.number = number;
            self.samples.clear();
        }
        let new = Sample {
            offset: clock.saturating_sub(time::parts(sent)),
            round_trip: time::parts(now - sent),
        };
        self.samples
            .retain(|&old| !old.is_ahead_of(new) && !new.is_ahead_of(old));
        keep(&mut self.samples, new);
    }

    /// The usual round trip, in milliseconds.
    pub(super) fn round_trip(&self) -> u16 {
        let millis = median(&self.round_trips).unwrap_or(0);
        millis.try_into().unwrap_or(u16::MAX)
    }

    /// The first tick of match `number` that an input sent `now` is in time
    /// for, even if it is as slow as the slowest recent ping.
    pub(super) fn target(&self, number: u32, now: Duration) -> Option<u32> {
        let offsets = self.samples.iter().map(|sample| sample.offset);
        let lowest = offsets.clone().min().filter(|_| number == self.number)?;
        let limit = lowest.saturating_add(MAX_JITTER);
        let offset = offsets.filter(|&own| own <= limit).max()?;
        let arrival = offset.saturating_add(time::parts(now) + MARGIN);
        (arrival.max(0) / PARTS_PER_TICK + 1).try_into().ok()
    }
}

/// Adds `sample` to `samples`, and drops the oldest if there are too many.
fn keep<T>(samples: &mut VecDeque<T>, sample: T) {
    if samples.len() == MAX_SAMPLES {
        samples.pop_front();
    }
    samples.push_back(sample);
}

/// The middle one of `samples`, or the lower of the middle two.
fn median(samples: &VecDeque<i64>) -> Option<i64> {
    let mut sorted = Vec::from_iter(samples.iter().copied());
    sorted.sort_unstable();
    sorted.get(sorted.len().checked_sub(1)? / 2).copied()
}
