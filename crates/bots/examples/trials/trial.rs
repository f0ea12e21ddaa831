//! The trials of a game for one player.

use std::ops::RangeInclusive;

use laberinto_bots::{Bot, Late};
use laberinto_rules::{Game, Outcome, Setup, Status, TICKS_PER_SECOND};

use crate::row::{Row, play_all};

/// How many seeds are played, from 0 up.
const ALL_SEEDS: u64 = 100;
/// A person's reaction time, 250 ms, in ticks.
const REACTION: usize = 15;
/// A game still going after three hours of play has not reached its goal.
pub(crate) const MAX_TICKS: u32 = 3 * 60 * 60 * TICKS_PER_SECOND;

/// A goal, and how often a bot should reach it.
pub(crate) struct Trial {
    /// The goal, in the words of the table.
    pub(crate) goal: &'static str,
    /// The percentage of the games that should reach it.
    pub(crate) wanted: RangeInclusive<u32>,
    /// Plays the game of one seed.
    pub(crate) play: fn(u64) -> Tally,
}

/// The result of one game.
pub(crate) struct Tally {
    /// Whether it reached the goal.
    reached: bool,
    /// How long it was.
    ticks: u32,
}

/// Plays each of `trials` on that many `seeds`, or else on all.
pub(crate) fn rows(trials: &[Trial], seeds: Option<u64>) -> Vec<Row> {
    let row = |trial: &Trial| {
        let seeds = seeds.unwrap_or(ALL_SEEDS);
        let (games, speed) = play_all(seeds, trial.play, |game| game.ticks);
        Row {
            goal: trial.goal.into(),
            reached: games.iter().filter(|game| game.reached).count(),
            tries: games.len(),
            wanted: trial.wanted.clone(),
            speed,
        }
    };
    trials.iter().map(row).collect()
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
    let setup = Setup::default().seeded(seed);
    let mut game = B::Game::new(&setup).expect("every game has a stage 1");
    let reached = loop {
        let status = game.status();
        let is_over =
            status.outcome != Outcome::Playing || status.tick >= MAX_TICKS;
        if let Some(verdict) = judge(status).or(is_over.then_some(false)) {
            break verdict;
        }
        game.step(&[bot.choose(&game.sight())]);
    };
    Tally { reached, ticks: game.status().tick }
}
