//! Decides when each buffer of sound starts, and how long it is.
//!
//! On every frame the page gives the browser one more buffer, which starts on
//! the sample after the last one's end. An audio worklet would need HTTPS, and
//! a page that is served over a home network does not have that.

use wasm_bindgen::prelude::*;

/// How far ahead of the speaker to keep at first, in seconds: three frames.
const MIN_LEAD: f64 = 0.05;
/// How far ahead of the speaker a slow machine may keep, in seconds.
const MAX_LEAD: f64 = 0.2;
/// How much each gap in the sound adds to the lead, in seconds.
const LEAD_PER_GAP: f64 = 0.025;
/// How much each second of sound takes off the lead, in seconds.
const LEAD_DECAY: f64 = 0.001;
/// How long the browser may need to start a buffer on time, in seconds.
const START_DELAY: f64 = 0.01;

/// The timing of the buffers that the browser has been given.
#[wasm_bindgen]
pub struct Schedule {
    /// The number of samples in a second.
    rate: f64,
    /// The number of the sample after the last buffer, if there has been one.
    end: Option<f64>,
    /// How far ahead of the speaker to keep, in seconds.
    lead: f64,
    /// When the last buffer starts, in seconds.
    #[wasm_bindgen(readonly)]
    pub start: f64,
}

#[wasm_bindgen]
impl Schedule {
    /// An empty schedule, for a speaker that takes `rate` samples a second.
    #[wasm_bindgen(constructor)]
    pub fn new(rate: f64) -> Self {
        Self { rate, end: None, lead: MIN_LEAD, start: 0.0 }
    }

    /// Adds a buffer when the speaker's clock says `now`. Returns how many
    /// samples it has, which may be 0.
    pub fn extend(&mut self, now: f64) -> u32 {
        let first = match self.end {
            Some(end) if end >= now * self.rate => end,
            missed => {
                self.lead += missed.map_or(0.0, |_| LEAD_PER_GAP);
                ((now + START_DELAY) * self.rate).ceil()
            }
        };
        self.lead = self.lead.clamp(MIN_LEAD, MAX_LEAD);
        let end = ((now + self.lead) * self.rate).ceil().max(first);
        self.lead -= LEAD_DECAY * (end - first) / self.rate;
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
    fn buffers_join_to_the_sample_with_little_lag() {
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
