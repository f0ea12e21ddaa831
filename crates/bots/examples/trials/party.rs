//! What is asked of battles with the Party preset: that rounds are won, and won
//! before the walls close, that skill wins them, and that no start does.
//!
//! The full count takes about ten minutes, so CI plays a sample. A sample is
//! too small to judge the starts, and its limits are wider.

use std::ops::RangeInclusive;

use laberinto_bots::Strength;
use laberinto_rules::bomberman::battle::{Battle, party_options};
use laberinto_rules::{MAX_PLAYERS, Setup};

use crate::row::Row;
use crate::series::{LineUp, Match, Series};

/// How many matches each line-up plays in the full count.
const ALL_SEEDS: u64 = 200;
/// The arenas that have eight starts.
const ARENAS_FOR_EIGHT: RangeInclusive<u32> = 9..=12;
/// The whole percentages that are within 6 points of an eighth.
const FAIR_EIGHTH: RangeInclusive<u32> = 7..=18;

/// Plays each line-up on that many `seeds`, or else once on each arena.
pub(crate) fn sample(seeds: Option<u64>) -> Vec<Row> {
    let each_arena = seeds.unwrap_or(Battle::ARENAS.into());
    let four = four_strong(each_arena);
    let each_large = seeds.unwrap_or(ARENAS_FOR_EIGHT.count() as u64);
    let eight = eight_strong("Eight strong", ARENAS_FOR_EIGHT, each_large);
    let mut rows = Vec::from(pace(&four, 22, 55));
    rows.extend(pace(&eight, 25, 55));
    rows.push(strong_against(Strength::Fair, each_arena).wins(55..=100));
    rows
}

/// Plays each line-up on that many `seeds`, or else on all.
pub(crate) fn full_count(seeds: Option<u64>) -> Vec<Row> {
    let seeds = seeds.unwrap_or(ALL_SEEDS);
    let four = four_strong(seeds);
    let mut rows = Vec::from(pace(&four, 15, 60));
    rows.extend(four.corners());
    rows.push(strong_against(Strength::Fair, seeds).wins(70..=100));
    rows.push(strong_against(Strength::Weak, seeds).wins(80..=100));
    for stage in ARENAS_FOR_EIGHT {
        let name = format!("Eight strong, {}", Battle::arena_name(stage));
        let eight = eight_strong(&name, stage..=stage, seeds);
        rows.extend(pace(&eight, 15, 60));
        rows.extend(extreme_starts(&eight));
    }
    rows
}

/// A strong bot and three `others`, on every arena.
fn party_of_four(others: Strength) -> LineUp {
    LineUp {
        setup: Setup::default().with_options(party_options()),
        arenas: 1..=Battle::ARENAS,
        watched: Strength::Strong,
        others,
    }
}

/// Plays four strong bots against each other.
fn four_strong(seeds: u64) -> Series {
    Series::play("Four strong".into(), &party_of_four(Strength::Strong), seeds)
}

/// Plays a strong bot against three `others`.
fn strong_against(others: Strength, seeds: u64) -> Series {
    let others_name = format!("{others:?}").to_lowercase();
    let name = format!("Strong against three {others_name}");
    Series::play(name, &party_of_four(others), seeds)
}

/// Plays eight strong bots against each other, on `arenas`.
fn eight_strong(name: &str, arenas: RangeInclusive<u32>, seeds: u64) -> Series {
    let four = party_of_four(Strength::Strong);
    let setup = four.setup.with_players(MAX_PLAYERS);
    Series::play(name.into(), &LineUp { setup, arenas, ..four }, seeds)
}

/// The rows of the draws, and of the rounds that end before the walls close.
/// Their limits are percentages.
fn pace(series: &Series, max_draws: u32, min_early: u32) -> [Row; 2] {
    let early = "rounds over before the walls close";
    [
        series.rounds("rounds drawn", 0..=max_draws, |game| game.draws),
        series.rounds(early, min_early..=100, |game| game.early_ends),
    ]
}

/// The rows of the two starts, of eight, that win the fewest and the most
/// matches.
fn extreme_starts(series: &Series) -> Vec<Row> {
    let row = |seat: usize| {
        let wins = |game: &Match| game.battle.winner() == Some(seat);
        series.matches(&format!("start {} wins", seat + 1), FAIR_EIGHTH, wins)
    };
    let mut rows: Vec<Row> = (0..MAX_PLAYERS).map(row).collect();
    rows.sort_by_key(|row| row.reached);
    rows.drain(1..MAX_PLAYERS - 1);
    rows
}
