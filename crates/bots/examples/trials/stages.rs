//! A table of the adventure's stages, each played by itself from its own kit.
//!
//! It is for tuning the stages and their par times, so it has no limits. An
//! *attempt* lasts until the stage is cleared, its clock runs out, or the game
//! is over.

use std::ops::RangeInclusive;

use laberinto_bots::{AdventureBot, Bot};
use laberinto_rules::bomberman::adventure::{Adventure, Difficulty, Event};
use laberinto_rules::{Game, MOST_PLAYERS, Setup, TICKS_PER_SECOND};

use crate::adventure::play;
use crate::row::play_all;
use crate::trial::late;

/// The arguments that [`Request::parse`] accepts.
pub(crate) const USAGE: &str = "trials stages [SEEDS] [--stage N|N-M]... \
    [--players 1-4] [--difficulty easy|normal|hard]";

/// Which table is asked for.
pub(crate) struct Request {
    seeds: u64,
    stages: Vec<u32>,
    /// The number of players, and the difficulty.
    setup: Setup,
}

/// What one attempt came to.
#[derive(Default)]
struct Attempt {
    /// How many times a bomber was hit, whether or not a friend freed him.
    deaths: u32,
    is_timed_out: bool,
    is_cleared: bool,
    ticks: u32,
}

impl Request {
    /// Reads the `words` after `stages`. Returns `None` if any is not valid.
    pub(crate) fn parse(words: &[String]) -> Option<Self> {
        let (mut seeds, mut stages, mut setup) = (20, vec![], Setup::default());
        let mut words = words.iter().map(String::as_str);
        while let Some(word) = words.next() {
            match word {
                "--stage" => stages.extend(stage_range(words.next()?)?),
                "--players" => {
                    let players = words.next()?.parse().ok()?;
                    (1..=MOST_PLAYERS).contains(&players).then_some(())?;
                    setup = setup.with_players(players);
                }
                "--difficulty" => {
                    let name = words.next()?;
                    let mut all = Difficulty::ALL.into_iter();
                    setup = setup.with_options(
                        all.find(|it| it.name() == name)?.options(),
                    );
                }
                _ => seeds = word.parse().ok().filter(|&count| count > 0)?,
            }
        }
        if stages.is_empty() {
            stages.extend(1..=Adventure::STAGES);
        }
        Some(Self { seeds, stages, setup })
    }

    /// Plays the stages, and prints each row as soon as it is known.
    pub(crate) fn print_table(&self) {
        println!(
            "| Stage | Deaths | Time-outs | Seconds \
             | Deaths, late | Time-outs, late | Seconds, late |"
        );
        println!("|---|--:|--:|--:|--:|--:|--:|");
        for &stage in &self.stages {
            let on_time = self.columns(stage, AdventureBot::default);
            let late = self.columns(stage, || late(AdventureBot::default()));
            let name = Adventure::stage_name(stage);
            println!("| {stage} {name} | {on_time} | {late} |");
        }
    }

    /// The deaths per attempt at `stage`, the time-outs, and the median seconds
    /// of the attempts that cleared it.
    fn columns<B: Bot<Game = Adventure>>(
        &self,
        stage: u32,
        new_bot: fn() -> B,
    ) -> String {
        let setup = |seed| self.setup.clone().at_stage(stage).seeded(seed);
        let play = |seed| attempt(&setup(seed), new_bot);
        let (attempts, _) = play_all(self.seeds, play, |it| it.ticks);
        let deaths: u32 = attempts.iter().map(|it| it.deaths).sum();
        let time_outs = attempts.iter().filter(|it| it.is_timed_out).count();
        let cleared = attempts.iter().filter(|it| it.is_cleared);
        let mut times: Vec<u32> = cleared.map(|it| it.ticks).collect();
        times.sort_unstable();
        let median = (times.get(times.len() / 2))
            .map_or("-".into(), |ticks| (ticks / TICKS_PER_SECOND).to_string());
        let deaths = f64::from(deaths) / self.seeds as f64;
        format!("{deaths:.2} | {time_outs} | {median}")
    }
}

/// The stages of `text`, which is like `7` or `6-10`.
fn stage_range(text: &str) -> Option<RangeInclusive<u32>> {
    let (first, last) = text.split_once('-').unwrap_or((text, text));
    let (first, last) = (first.parse().ok()?, last.parse().ok()?);
    (1 <= first && first <= last && last <= Adventure::STAGES)
        .then_some(first..=last)
}

/// Has a `new_bot` in each seat make one attempt at the stage of `setup`.
fn attempt<B: Bot<Game = Adventure>>(
    setup: &Setup,
    new_bot: fn() -> B,
) -> Attempt {
    let mut attempt = Attempt::default();
    play(setup, new_bot, |game| {
        attempt.ticks += 1;
        for event in game.events() {
            attempt.deaths += u32::from(matches!(event, Event::Fell(_)));
            attempt.is_timed_out |= *event == Event::TimeUp;
            attempt.is_cleared |= *event == Event::Cleared;
        }
        attempt.is_timed_out || attempt.is_cleared
    });
    attempt
}
