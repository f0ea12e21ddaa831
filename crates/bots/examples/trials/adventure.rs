//! The trials of Bomberman's adventure: whole games, with no Game over.

use std::ops::RangeInclusive;

use laberinto_bots::{AdventureBot, Bot};
use laberinto_rules::bomberman::adventure::Adventure;
use laberinto_rules::{Game, Input, Outcome, Setup};

use crate::row::{Row, play_all};
use crate::trial::MAX_TICKS;

/// How many seeds the full count plays.
const ALL_SEEDS: u64 = 20;
/// How many seeds CI plays.
const SAMPLE_SEEDS: u64 = 3;

/// Plays that many `seeds`, or else the few that CI has time for.
pub(crate) fn sample(seeds: Option<u64>) -> Vec<Row> {
    rows(seeds.unwrap_or(SAMPLE_SEEDS), 30..=100)
}

/// Plays that many `seeds`, or else all.
pub(crate) fn full_count(seeds: Option<u64>) -> Vec<Row> {
    rows(seeds.unwrap_or(ALL_SEEDS), 50..=100)
}

/// The rows of one bot and of two, which should win a `wanted` share of games.
fn rows(seeds: u64, wanted: RangeInclusive<u32>) -> Vec<Row> {
    let row = |(players, name)| {
        let setup = Setup::default().with_players(players);
        let play = |seed| {
            let setup = setup.clone().seeded(seed);
            play(&setup, AdventureBot::default, |_| false).status()
        };
        let (games, speed) = play_all(seeds, play, |game| game.tick);
        Row {
            goal: format!("Win all 25 stages, {name}"),
            reached: games
                .iter()
                .filter(|it| it.outcome == Outcome::Won)
                .count(),
            tries: games.len(),
            wanted: wanted.clone(),
            speed,
        }
    };
    [(1, "alone"), (2, "as two")].map(row).into()
}

/// Has a `new_bot` play each seat of `setup`, until the game is over or
/// `is_done`. That is asked after every tick.
pub(crate) fn play<B: Bot<Game = Adventure>>(
    setup: &Setup,
    new_bot: impl Fn() -> B,
    mut is_done: impl FnMut(&Adventure) -> bool,
) -> Adventure {
    let mut game = Adventure::new(setup).expect("there is such a stage");
    let mut bots: Vec<B> = (0..game.players()).map(|_| new_bot()).collect();
    loop {
        let inputs: Vec<Input> = (bots.iter_mut().enumerate())
            .map(|(seat, bot)| bot.choose(&game.sight_of(seat)))
            .collect();
        game.step(&inputs);
        let status = game.status();
        if is_done(&game)
            || status.outcome != Outcome::Playing
            || status.tick >= MAX_TICKS
        {
            return game;
        }
    }
}
