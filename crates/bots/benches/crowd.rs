//! How long a tick takes with eight strong bots: `cargo bench -p
//! laberinto-bots`.
//!
//! A tick is every bot's sight and choice, and then the step. A frame is late
//! if a single tick is slow, so this prints the worst ticks as well as the
//! mean. The same match is played several times, and each tick keeps its best
//! time, which leaves out the pauses that other programs cause.

use std::time::{Duration, Instant};

use laberinto_bots::{BattleBot, Bot};
use laberinto_rules::bomberman::battle::{Battle, party_options};
use laberinto_rules::level::Level;
use laberinto_rules::{Game, Input, MAX_PLAYERS, Outcome, Setup};

/// How many ticks of each match are timed, at most. It is five minutes.
const TICKS: usize = 18_000;
/// How many times each match is played.
const REPEATS: usize = 3;
/// An arena with everything going off: every floor, the largest kit, and
/// shields that keep all eight alive among their bombs for half a minute.
const MAYHEM: &str = "\
bombs = 10
range = 10
kick = 1
punch = 1
shield = 3

#####################
#  L  P  >>>  P  L  #
# # # # #   # # # # #
#P L @ )     Y & L P#
# # #N# # C # #N# # #
#  ^   :::::::   v  #
#  ^ L :::#::: L v  #
#  ^   :::::::   v  #
# # #N# # C # #N# # #
#P L & A     ( @ L P#
# # # # #   # # # # #
#  L  P  <<<  P  L  #
#####################";

/// Prints a Markdown table, with a row for each arena.
fn main() {
    let party = Setup::default()
        .with_options(party_options())
        .with_players(MAX_PLAYERS);
    println!("| Arena | Most bombs | Mean | 99.9th percentile | Worst |");
    println!("|---|--:|--:|--:|--:|");
    for stage in 9..=12 {
        measure(Battle::arena_name(stage), &party.clone().at_stage(stage));
    }
    let reading = Level::read(MAYHEM.as_bytes(), Battle::LEGEND);
    measure("mayhem", &party.on(reading.expect("a valid level").level));
}

/// Times the match of `setup`, and prints its row.
fn measure(name: &str, setup: &Setup) {
    let (mut times, bombs) = play(setup);
    for _ in 1..REPEATS {
        for (best, time) in times.iter_mut().zip(play(setup).0) {
            *best = time.min(*best);
        }
    }
    times.sort();
    let mean = times.iter().sum::<Duration>() / times.len() as u32;
    let [mean, high, worst] =
        [mean, times[times.len() * 999 / 1000], times[times.len() - 1]]
            .map(|time| format!("{:.2} ms", time.as_secs_f64() * 1000.0));
    println!("| {name} | {bombs} | {mean} | {high} | {worst} |");
}

/// Plays the match of `setup`. Returns the time of each tick, and the most
/// bombs that there were at once.
fn play(setup: &Setup) -> (Vec<Duration>, usize) {
    let mut battle = Battle::new(setup).expect("there is such an arena");
    let mut bots = [(); MAX_PLAYERS].map(|()| BattleBot::default());
    let (mut times, mut bombs) = (Vec::with_capacity(TICKS), 0);
    while times.len() < TICKS && battle.status().outcome == Outcome::Playing {
        let start = Instant::now();
        let inputs: [Input; MAX_PLAYERS] = std::array::from_fn(|seat| {
            bots[seat].choose(&battle.sight_of(seat))
        });
        battle.step(&inputs);
        times.push(start.elapsed());
        bombs = bombs.max(battle.round().field().all_bombs().count());
    }
    (times, bombs)
}
