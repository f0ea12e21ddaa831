//! Long games under a referee. A failure prints its seed and its board.
//!
//! `SOAK=100 cargo test -p laberinto-rules soak` plays a hundred times as many.

mod accounts;
mod boards;
mod referee;

use laberinto_bots::Masher;
use laberinto_rules::bomberman::Event;
use laberinto_rules::{Game, Outcome};

use super::Bomberman;
use crate::support::{SECOND, is_resampled, seeds};
use referee::Referee;

/// The longest that one game is played.
const TICKS: usize = 60 * SECOND as usize;
/// How many ticks a clone plays beside its game before a new one is taken.
const CLONE_LIFE: usize = 97;

/// Plays at random under the referee, and says how many enemies died.
fn soak(mut play: Bomberman, seed: u64, board: &str) -> usize {
    let mut referee = Referee::new(&play);
    let mut clone = (*play).clone();
    for (tick, input) in (1..=TICKS).zip(Masher::new(seed)) {
        play.tick(input);
        clone.step(&[input]);
        let mut verdict = referee.check(&play, input);
        if tick % CLONE_LIFE == 0 {
            if clone.checksum() != play.checksum() {
                verdict = Err("a clone went its own way");
            }
            if is_resampled(seed, play.status().tick) {
                play.resample(tick as u64);
            }
            clone = (*play).clone();
        }
        if let Err(fault) = verdict {
            panic!("seed {seed}, tick {tick}: {fault}\n{board}");
        }
        if play.outcome() != Outcome::Playing {
            break;
        }
    }
    let is_kill = |event: &&Event| matches!(event, Event::Killed(..));
    play.history.iter().filter(is_kill).count()
}

/// Soaks the level file that `board` makes of each of `count` seeds.
fn soak_files(count: u64, board: fn(u64) -> String) {
    let mut kills = 0;
    for seed in seeds(count) {
        let file = board(seed);
        kills += soak(Bomberman::from_file(&file, seed), seed, &file);
    }
    assert!(kills as u64 > 10 * count, "only {kills} enemies died");
}

#[test]
fn random_play_breaks_no_rule_in_the_story() {
    let play = |seed| Bomberman::at_stage(boards::stage(seed), seed);
    let kills = seeds(300).map(|seed| soak(play(seed), seed, "the story"));
    assert!(kills.sum::<usize>() > 0);
}

#[test]
fn random_play_with_a_full_kit_breaks_no_rule_on_any_stage() {
    soak_files(200, boards::built_in);
}

#[test]
fn random_play_breaks_no_rule_on_generated_boards() {
    soak_files(400, |seed| boards::generate(seed, 5..16));
}

#[test]
fn random_play_breaks_no_rule_where_a_blast_wraps_onto_itself() {
    soak_files(400, |seed| boards::generate(seed, 1..5));
}
