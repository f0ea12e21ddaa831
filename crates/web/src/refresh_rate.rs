//! Measures the rate of the display, which a browser does not tell.

use std::time::Duration;

/// How many frames make one measurement.
const FRAMES: u8 = 60;
/// A frame of this many milliseconds or more is too slow to tell apart.
const SLOW_MILLISECONDS: usize = 16;
/// The milliseconds that a frame of 120 Hz or 240 Hz rounds to. These rates
/// show every tick for the same time.
const EVEN_MILLISECONDS: [usize; 2] = [8, 4];

/// Finds the usual time between animation frames. It takes their median, which
/// a dropped or late frame does not change.
#[derive(Default)]
pub(crate) struct RefreshRate {
    /// Whether to spare a battery the extra frames where motion is even anyway.
    pub(crate) saves_battery: bool,
    /// The time of the last frame, in milliseconds.
    last: f64,
    /// How many frames have lasted for each whole number of milliseconds.
    counts: [u8; SLOW_MILLISECONDS + 1],
    /// How many frames this measurement has.
    frames: u8,
    /// The result of the last measurement.
    period: Option<Duration>,
}

impl RefreshRate {
    /// Notes a frame at the time `milliseconds`. Returns the display's period,
    /// if it is known and is short enough to draw between ticks.
    pub(crate) fn follow(&mut self, milliseconds: f64) -> Option<Duration> {
        let length = (milliseconds - self.last + 0.5) as usize;
        self.last = milliseconds;
        self.counts[length.min(SLOW_MILLISECONDS)] += 1;
        self.frames += 1;
        if self.frames == FRAMES {
            let median = self.median();
            let is_spared =
                self.saves_battery && EVEN_MILLISECONDS.contains(&median);
            self.period = (median < SLOW_MILLISECONDS && !is_spared)
                .then(|| Duration::from_millis(median as u64));
            (self.counts, self.frames) = Default::default();
        }
        self.period
    }

    /// The median length of the frames, in whole milliseconds.
    fn median(&self) -> usize {
        let mut so_far = 0;
        let is_past_half = |&count: &u8| {
            so_far += count;
            so_far > FRAMES / 2
        };
        self.counts.iter().position(is_past_half).unwrap_or(SLOW_MILLISECONDS)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Follows 150 frames at `hertz`, of which every seventh is dropped. Their
    /// times are whole milliseconds, as in some browsers.
    fn measure(rate: &mut RefreshRate, hertz: f64) -> Option<u128> {
        let start = rate.last;
        let times = (1..=175).filter(|frame| frame % 7 > 0);
        let times = times.map(|frame| start + f64::from(frame) * 1e3 / hertz);
        let periods = Vec::from_iter(times.map(|at| rate.follow(at.floor())));
        periods[149].map(|period| period.as_millis())
    }

    #[test]
    fn the_period_follows_the_page_from_one_display_to_another() {
        let mut rate = RefreshRate::default();
        let periods = [60.0, 144.0, 59.94, 75.0, 30.0, 90.0, 120.0]
            .map(|hertz| measure(&mut rate, hertz));
        assert_eq!(
            periods,
            [None, Some(7), None, Some(13), None, Some(11), Some(8)]
        );
    }

    #[test]
    fn a_phone_draws_between_ticks_only_if_its_rate_is_uneven() {
        let mut rate = RefreshRate { saves_battery: true, ..<_>::default() };
        let periods =
            [90.0, 120.0, 144.0, 240.0].map(|hertz| measure(&mut rate, hertz));
        assert_eq!(periods, [Some(11), None, Some(7), None]);
    }
}
