//! One line of the table, and the playing of many games at once.

use std::ops::RangeInclusive;
use std::sync::atomic::{AtomicU64, Ordering};
use std::thread;
use std::time::{Duration, Instant};

/// How often a goal was reached.
pub(crate) struct Row {
    /// The goal, in the words of the table.
    pub(crate) goal: String,
    /// How many of the tries reached it.
    pub(crate) reached: usize,
    /// How many games, or rounds, were played.
    pub(crate) tries: usize,
    /// The percentage of the tries that should reach it.
    pub(crate) wanted: RangeInclusive<u32>,
    /// The ticks played in a second on one thread, thinking included.
    pub(crate) speed: f64,
}

impl Row {
    /// How many tries in a hundred reached the goal.
    pub(crate) fn share(&self) -> f64 {
        100.0 * self.reached as f64 / self.tries as f64
    }

    /// Whether that is within its range.
    pub(crate) fn is_as_wanted(&self) -> bool {
        let (least, most) = self.wanted.clone().into_inner();
        (f64::from(least)..=f64::from(most)).contains(&self.share())
    }
}

/// Plays the first `seeds` seeds on all the cores. Returns what each came to,
/// in no order, and the speed, for which it asks how many `ticks` each took.
pub(crate) fn play_all<T: Send>(
    seeds: u64,
    play: impl Fn(u64) -> T + Sync,
    ticks: impl Fn(&T) -> u32,
) -> (Vec<T>, f64) {
    let next = AtomicU64::new(0);
    let work = || {
        let start = Instant::now();
        let games: Vec<T> =
            std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed))
                .take_while(|&seed| seed < seeds)
                .map(&play)
                .collect();
        (games, start.elapsed())
    };
    let cores = thread::available_parallelism().map_or(1, usize::from);
    let (mut all, mut time) = (Vec::new(), Duration::ZERO);
    thread::scope(|scope| {
        let workers: Vec<_> = (0..cores).map(|_| scope.spawn(work)).collect();
        for worker in workers {
            let (games, spent) = worker.join().expect("no game panics");
            all.extend(games);
            time += spent;
        }
    });
    let ticks: f64 = all.iter().map(|game| f64::from(ticks(game))).sum();
    (all, ticks / time.as_secs_f64())
}
