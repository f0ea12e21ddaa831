//! A display of any rate, and the measuring of the motion that it shows.

use std::time::Duration;

use laberinto_arcade::FrameSchedule;
use laberinto_media::picture::{Canvas, palette};

use crate::support::Visit;

/// How a host runs the arcade.
#[derive(Clone, Copy, Debug)]
pub(super) enum Host {
    /// It sleeps until the time that the schedule names.
    Window,
    /// It is called on each refresh.
    Page,
}

/// An arcade on a display.
pub(super) struct Monitor {
    pub(super) visit: Visit,
    /// The last frame drawn, which the display repeats until there is another.
    pub(super) picture: Canvas,
    /// How many frames have been drawn.
    pub(super) frames: u32,
    host: Host,
    schedule: FrameSchedule,
    period: Duration,
    now: Duration,
}

impl Monitor {
    /// Puts `visit` on a display of `hertz`, whose rate the host knows.
    pub(super) fn new(mut visit: Visit, host: Host, hertz: f64) -> Self {
        let period = Duration::from_secs_f64(1.0 / hertz);
        let mut schedule = FrameSchedule::default();
        schedule.set_display_period(Some(period));
        visit.set_described(true);
        let (picture, now) = (visit.draw().clone(), Duration::ZERO);
        Self { visit, picture, frames: 0, host, schedule, period, now }
    }

    /// This monitor with its rate unknown, so that it shows only whole ticks.
    pub(super) fn of_unknown_rate(mut self) -> Self {
        self.schedule.set_display_period(None);
        self
    }

    /// Runs the host until the display's next refresh.
    pub(super) fn refresh(&mut self) {
        match self.host {
            Host::Page => {
                let is_due = self.schedule.refresh(self.now, &mut self.visit);
                self.draw_if(is_due);
            }
            Host::Window => {
                let mut time = self.now.saturating_sub(self.period);
                while self.schedule.next_wake(&self.visit) <= self.now {
                    time = time.max(self.schedule.next_wake(&self.visit));
                    let is_due = self.schedule.wake(time, &mut self.visit);
                    self.draw_if(is_due);
                }
            }
        }
        self.now += self.period;
    }

    fn draw_if(&mut self, is_due: bool) {
        if is_due {
            self.picture.clone_from(self.visit.draw());
            self.frames += 1;
        }
    }

    /// What `read` finds after each refresh, for so many `seconds`.
    pub(super) fn watch<T>(
        &mut self,
        seconds: f64,
        mut read: impl FnMut(&Self) -> T,
    ) -> Vec<T> {
        let refreshes = (seconds / self.period.as_secs_f64()).round() as u32;
        let next = |_| {
            self.refresh();
            read(self)
        };
        (0..refreshes).map(next).collect()
    }

    /// Lets `seconds` pass, and returns how many frames were drawn.
    pub(super) fn wait(&mut self, seconds: f64) -> u32 {
        let before = self.frames;
        self.watch(seconds, |_| {});
        self.frames - before
    }

    /// Where the picture says that the player is.
    pub(super) fn hero(&self) -> (i32, i32) {
        self.visit.playfield().unwrap().hero.unwrap()
    }

    /// The column of Pac-Man's back, read from the pixels.
    pub(super) fn pacman(&self) -> i32 {
        let (x, y) = self.hero();
        let is_his =
            |&x: &i32| self.picture.pixel(x, y) == Some(palette::YELLOW);
        (x - 16..x + 16).find(is_his).unwrap()
    }
}

/// How far `places`, at equal times, are from the straight line that fits them
/// best: the root of the mean square. Rounding to pixels alone gives 0.29.
pub(super) fn deviation(places: &[i32]) -> f64 {
    let count = places.len() as f64;
    let mean = f64::from(places.iter().sum::<i32>()) / count;
    let centred = || {
        let times = (0..).map(|at| f64::from(at) - (count - 1.0) / 2.0);
        times.zip(places.iter().map(|&place| f64::from(place) - mean))
    };
    let slope = centred().map(|(time, place)| time * place).sum::<f64>()
        / centred().map(|(time, _)| time * time).sum::<f64>();
    assert!(slope.abs() > 0.1, "nothing moves: {places:?}");
    let errors = centred().map(|(time, place)| (place - slope * time).powi(2));
    (errors.sum::<f64>() / count).sqrt()
}
