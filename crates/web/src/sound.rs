//! When to play each stretch of sound.
//!
//! On every frame the page hands the browser some more samples, to start on
//! the very sample after the last. An audio worklet would need a secure page,
//! which one served over a home network is not.

use wasm_bindgen::prelude::*;

/// How far ahead of the speaker to keep at first, in seconds: three frames.
const LEAST_LEAD: f64 = 0.05;
/// The most that it may grow to on a slow machine.
const MOST_LEAD: f64 = 0.2;
/// What each gap adds.
const GROWTH: f64 = 0.025;
/// What each second of sound takes off again.
const SHRINKAGE: f64 = 0.001;
/// How long the browser may need to start a stretch on time.
const NOTICE: f64 = 0.01;

/// The stretches handed over so far.
#[wasm_bindgen]
pub struct Schedule {
    /// Samples a second.
    rate: f64,
    /// The number of the sample after the last.
    end: Option<f64>,
    /// How far ahead of the speaker to keep, in seconds.
    lead: f64,
    /// When the last stretch starts, in seconds.
    #[wasm_bindgen(readonly)]
    pub start: f64,
}

#[wasm_bindgen]
impl Schedule {
    /// For a speaker that takes `rate` samples a second.
    #[wasm_bindgen(constructor)]
    pub fn new(rate: f64) -> Self {
        Self { rate, end: None, lead: LEAST_LEAD, start: 0.0 }
    }

    /// Adds a stretch, when the speaker's clock says `now`, and returns how
    /// many samples it has: perhaps none.
    pub fn extend(&mut self, now: f64) -> u32 {
        let first = match self.end {
            Some(end) if end >= now * self.rate => end,
            missed => {
                self.lead += missed.map_or(0.0, |_| GROWTH);
                ((now + NOTICE) * self.rate).ceil()
            }
        };
        self.lead = self.lead.clamp(LEAST_LEAD, MOST_LEAD);
        let end = ((now + self.lead) * self.rate).ceil().max(first);
        self.lead -= SHRINKAGE * (end - first) / self.rate;
        (self.start, self.end) = (first / self.rate, Some(end));
        (end - first) as u32
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const RATE: f64 = 44_100.0;

    /// How many gaps there are, and the lag at the end, with frames at `times`.
    fn heard(times: impl Iterator<Item = f64>) -> (u32, f64) {
        let (mut schedule, mut gaps) = (Schedule::new(RATE), 0);
        let (mut end, mut lag) = (None, 0.0);
        for now in times {
            let count = f64::from(schedule.extend(now));
            let first = (schedule.start * RATE).round();
            assert!(schedule.start >= now);
            gaps += u32::from(end.is_some_and(|end| end != first));
            (end, lag) = (Some(first + count), (first + count) / RATE - now);
        }
        (gaps, lag)
    }

    fn frames(
        rate: u32,
        seconds: std::ops::Range<u32>,
    ) -> impl Iterator<Item = f64> {
        (seconds.start * rate..seconds.end * rate)
            .map(move |frame| f64::from(frame) / f64::from(rate))
    }

    #[test]
    fn stretches_join_to_the_sample_with_little_lag() {
        for rate in [30, 60, 144] {
            let (gaps, lag) = heard(frames(rate, 0..10));
            assert!(gaps == 0 && lag < 0.051, "{gaps}, {lag} at {rate} Hz");
        }
    }

    #[test]
    fn slow_frames_soon_stop_causing_gaps() {
        assert!(heard(frames(9, 0..10)).0 <= 3);
    }

    #[test]
    fn the_lag_that_a_stall_adds_wears_off() {
        let (gaps, lag) = heard(frames(60, 0..1).chain(frames(60, 5..35)));
        assert!(gaps == 1 && lag < 0.051, "{gaps}, {lag}");
    }
}
