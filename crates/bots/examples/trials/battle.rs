//! What is asked of Bomberman's Classic battles: that skill wins them, that no
//! corner does, and that they end.

use laberinto_bots::Strength;
use laberinto_rules::Setup;

use crate::row::Row;
use crate::series::{LineUp, Series};

/// How many matches each line-up plays. They take the arenas in turn.
const ALL_SEEDS: u64 = 200;
/// How many arenas have only plain floors. They come first.
const PLAIN_ARENAS: u32 = 8;

/// Plays every line-up on that many `seeds`, or else on all.
pub(crate) fn rows(seeds: Option<u64>) -> Vec<Row> {
    let seeds = seeds.unwrap_or(ALL_SEEDS);
    let mut rows = strong_against_weak(seeds);
    for &strength in Strength::ALL {
        rows.extend(among_equals(strength, seeds));
    }
    rows
}

/// One bot of strength `watched` against three `others`.
fn line_up(watched: Strength, others: Strength) -> LineUp {
    LineUp {
        setup: Setup::default(),
        arenas: 1..=PLAIN_ARENAS,
        watched,
        others,
    }
}

/// How a strong bot does against three weak ones.
fn strong_against_weak(seeds: u64) -> Vec<Row> {
    let name = "Strong against three weak".into();
    let line_up = line_up(Strength::Strong, Strength::Weak);
    let series = Series::play(name, &line_up, seeds);
    let goal = "rounds lost to its own bomb";
    let own_bomb_deaths =
        series.rounds(goal, 0..=9, |game| game.own_bomb_deaths);
    vec![series.wins(80..=100), own_bomb_deaths, series.endings()]
}

/// How each corner does between four bots of one `strength`.
fn among_equals(strength: Strength, seeds: u64) -> Vec<Row> {
    let name = format!("Four {}", format!("{strength:?}").to_lowercase());
    let series = Series::play(name, &line_up(strength, strength), seeds);
    series.corners().chain([series.endings()]).collect()
}
