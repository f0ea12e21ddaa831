//! One row of the table, and the playing of its games.

use std::ops::RangeInclusive;
use std::sync::atomic::{AtomicU64, Ordering};
use std::thread;
use std::time::{Duration, Instant};

use laberinto_bots::{Bot, Late};
use laberinto_rules::{Game, Outcome, Setup, Status, TICKS_PER_SECOND};

/// A person's reaction time, 250 ms, in ticks.
const REACTION: usize = 15;
/// A game still going after an hour of play has not reached its goal.
const MOST_TICKS: u32 = 60 * 60 * TICKS_PER_SECOND;

/// A goal, and how often a bot should reach it.
pub(crate) struct Trial {
    /// As the table words it.
    pub(crate) goal: &'static str,
    /// In how many of a hundred games.
    pub(crate) wanted: RangeInclusive<u32>,
    /// Plays the game of one seed.
    pub(crate) play: fn(u64) -> Tally,
}

/// What some games came to.
#[derive(Clone, Copy, Default)]
pub(crate) struct Tally {
    /// How many reached the goal.
    pub(crate) reached: u32,
    /// How many ticks were played.
    pub(crate) ticks: u64,
    /// How long they took on their threads, the bot's thinking included.
    pub(crate) time: Duration,
}

impl Tally {
    /// The two together.
    fn plus(self, other: Self) -> Self {
        Self {
            reached: self.reached + other.reached,
            ticks: self.ticks + other.ticks,
            time: self.time + other.time,
        }
    }
}

impl Trial {
    /// Plays the first `seeds` seeds, on all the cores.
    pub(crate) fn run(&self, seeds: u64) -> Tally {
        let next = AtomicU64::new(0);
        let work = || {
            std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed))
                .take_while(|&seed| seed < seeds)
                .map(self.play)
                .fold(Tally::default(), Tally::plus)
        };
        let cores = thread::available_parallelism().map_or(1, usize::from);
        thread::scope(|scope| {
            let workers: Vec<_> =
                (0..cores).map(|_| scope.spawn(work)).collect();
            workers
                .into_iter()
                .map(|worker| worker.join().expect("no game panics"))
                .fold(Tally::default(), Tally::plus)
        })
    }
}

/// `bot`, with a person's reactions.
pub(crate) fn late<B: Bot>(bot: B) -> Late<B> {
    Late::new(bot, REACTION)
}

/// Has `bot` play for a win.
pub(crate) fn win(bot: impl Bot, seed: u64) -> Tally {
    play(bot, seed, |status| (status.outcome == Outcome::Won).then_some(true))
}

/// Has `bot` play to get past the first stage without a death.
pub(crate) fn pass_first_stage<B: Bot>(bot: B, seed: u64) -> Tally {
    let mut lives = 0;
    play(bot, seed, |status| {
        lives = status.lives.max(lives);
        let has_died = status.lives < lives;
        (has_died || status.stage > 1).then_some(!has_died)
    })
}

/// Has `bot` play until `judge` says whether it has reached the goal. A game
/// that ends before that has not.
pub(crate) fn play<B: Bot>(
    mut bot: B,
    seed: u64,
    mut judge: impl FnMut(Status) -> Option<bool>,
) -> Tally {
    let start = Instant::now();
    let setup = Setup::default().seeded(seed);
    let mut game = B::Game::new(&setup).expect("every game has a stage 1");
    let reached = loop {
        let status = game.status();
        let is_over =
            status.outcome != Outcome::Playing || status.tick >= MOST_TICKS;
        if let Some(verdict) = judge(status).or(is_over.then_some(false)) {
            break verdict;
        }
        game.step(&[bot.choose(&game.sight())]);
    };
    Tally {
        reached: reached.into(),
        ticks: game.status().tick.into(),
        time: start.elapsed(),
    }
}
