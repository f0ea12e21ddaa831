//! How long one of the adventure's bots thinks in a tick, in a team of four:
//! `cargo bench -p laberinto-bots --bench partners`.
//!
//! Each stage is played several times, and each tick keeps its best time, which
//! leaves out the pauses that other programs cause.

use std::time::{Duration, Instant};

use laberinto_bots::{AdventureBot, Bot};
use laberinto_rules::bomberman::adventure::Adventure;
use laberinto_rules::{Game, Input, MOST_PLAYERS, Outcome, Setup};

/// How many ticks of each stage are timed, at most. It is one minute.
const TICKS: u32 = 3600;
/// How many times each stage is played.
const REPEATS: usize = 3;

/// Prints the mean and the worst times of all the stages together.
fn main() {
    let mut times: Vec<Duration> =
        (1..=Adventure::STAGES).flat_map(best_times).collect();
    times.sort();
    let mean = times.iter().sum::<Duration>() / times.len() as u32;
    let high = times[times.len() * 999 / 1000];
    let worst = times[times.len() - 1];
    println!(
        "mean {mean:.2?}, 99.9th percentile {high:.2?}, worst {worst:.2?}"
    );
}

/// The best time of each choice that is made in `stage`.
fn best_times(stage: u32) -> Vec<Duration> {
    let least = |one: Vec<Duration>, other| {
        one.into_iter().zip(other).map(|(one, other)| one.min(other)).collect()
    };

    (0..REPEATS).map(|_| play(stage)).reduce(least).unwrap_or_default()
}

/// Plays `stage`, and returns the time of each choice, with that of its sight.
fn play(stage: u32) -> Vec<Duration> {
    let setup = Setup::default().with_players(MOST_PLAYERS).at_stage(stage);
    let mut game = Adventure::new(&setup).expect("there is such a stage");
    let mut bots = [(); MOST_PLAYERS].map(|()| AdventureBot::default());
    let mut times = Vec::new();
    for _ in 0..TICKS {
        let inputs: [Input; MOST_PLAYERS] = std::array::from_fn(|seat| {
            let start = Instant::now();
            let input = bots[seat].choose(&game.sight_of(seat));
            times.push(start.elapsed());
            input
        });
        game.step(&inputs);
        let status = game.status();
        if status.stage != stage || status.outcome != Outcome::Playing {
            break;
        }
    }
    times
}
