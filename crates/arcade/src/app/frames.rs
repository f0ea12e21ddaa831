//! When a host plays ticks and draws frames, on a display of any rate.
//!
//! At 60 Hz there is at most one frame for each tick. A faster display would
//! show some ticks for longer than others, so it gets frames between the ticks
//! too, but only while something on the board moves.

use std::time::Duration;

use super::{App, Pace};

/// A display is fast if its frames are shorter than this, as at 70 Hz.
const MAX_FAST_PERIOD: Duration = Duration::from_micros(14_500);
/// Frames are never closer than this, which is 200 Hz. Nothing moves even a
/// pixel in less time, so a 240 Hz display gets one for every two refreshes.
const MIN_FRAME_TIME: Duration = Duration::from_millis(5);

/// Runs an [`App`] for a host. Times count from any moment that it chooses.
#[derive(Debug, Default)]
pub struct FrameSchedule {
    /// The schedule of ticks.
    pace: Pace,
    /// The time between two refreshes of the display, if it is a fast one.
    period: Option<Duration>,
    /// The earliest time for the next frame on a fast display.
    next_frame: Duration,
    /// Whether a tick has changed the picture since the last frame.
    is_stale: bool,
}

impl FrameSchedule {
    /// Sets the time between two refreshes of the display, if that is known.
    pub fn set_display_period(&mut self, period: Option<Duration>) {
        self.period =
            period.filter(|&it| !it.is_zero() && it < MAX_FAST_PERIOD);
    }

    /// Plays the ticks that are due `now`, for a host that sleeps until
    /// [`Self::next_wake`] or an event. Returns whether to draw a frame.
    pub fn wake(&mut self, now: Duration, app: &mut App) -> bool {
        let ticks = self.pace.take_due(now);
        self.play(ticks, now, app);
        let Some(period) = self.period else { return self.take_frame() };
        if now < self.next_frame || !self.wants_frame(app) {
            return false;
        }
        // Counting from the planned time keeps the frames at the display's
        // rate, although each wake is a little late.
        self.next_frame += frame_time(period);
        if self.next_frame <= now {
            self.next_frame = now + frame_time(period);
        }
        self.is_stale = false;
        true
    }

    /// When to call [`Self::wake`] again.
    pub fn next_wake(&self, app: &App) -> Duration {
        if self.period.is_some() && self.wants_frame(app) {
            self.next_frame
        } else {
            self.pace.next_due()
        }
    }

    /// Plays the ticks that are due `now`, for a host that is called on each
    /// refresh of the display. Returns whether to draw a frame.
    pub fn refresh(&mut self, now: Duration, app: &mut App) -> bool {
        let Some(period) = self.period else {
            let ticks = self.pace.take_for_frame(now);
            self.play(ticks, now, app);
            return self.take_frame();
        };
        // A refresh may be reported a little early or late.
        if now + period / 2 < self.next_frame {
            return false;
        }
        self.next_frame = now + frame_time(period);
        let ticks = self.pace.take_due(now);
        self.play(ticks, now, app);
        self.take_frame() || app.is_moving()
    }

    /// Plays `ticks`, and tells `app` how far into the last of them `now` is.
    fn play(&mut self, ticks: u32, now: Duration, app: &mut App) {
        (0..ticks).for_each(|_| app.tick());
        self.is_stale |= ticks > 0 && app.has_changed();
        app.cabinet.phase = self.period.map(|_| self.pace.phase(now));
    }

    /// Whether a tick has changed the picture since the last call.
    fn take_frame(&mut self) -> bool {
        std::mem::take(&mut self.is_stale)
    }

    /// Whether a new frame of `app` would differ from the last.
    fn wants_frame(&self, app: &App) -> bool {
        self.is_stale || app.is_moving()
    }
}

impl App {
    /// Whether the last frame showed something on its way between two ticks.
    fn is_moving(&self) -> bool {
        self.surface.notes.is_moving
    }
}

/// The time between two frames, on a display that refreshes every `period`.
fn frame_time(period: Duration) -> Duration {
    period * MIN_FRAME_TIME.subsec_nanos().div_ceil(period.subsec_nanos())
}
