//! Long games under a referee. A failure prints its seed and its board.
//!
//! `SOAK=100 cargo test -p laberinto-rules soak` plays a hundred times as many.

mod referee;

use std::iter;

use laberinto_bots::Masher;
use laberinto_rules::pacman::Event;
use laberinto_rules::{Game, Input, Outcome};

use super::Pacman;
use crate::mazes;
use crate::support::{SECOND, is_resampled, seeds};
use referee::Referee;

const BUILT_IN: &str = include_str!("../../../../levels/pacman/standard.lay");
const MINUTE: usize = 60 * SECOND as usize;
/// How many ticks a clone plays beside its game before a new one is taken.
const CLONE_LIFE: usize = 97;

/// Plays `inputs` under the referee until they or the game end.
fn soak(file: &str, seed: u64, inputs: impl Iterator<Item = Input>) -> Pacman {
    let mut play = Pacman::seeded(file, seed);
    let mut referee = Referee::new(&play);
    let mut clone = (*play).clone();
    for (tick, input) in (1..).zip(inputs) {
        play.tick(input);
        clone.step(&[input]);
        let mut verdict = referee.check(&play);
        if tick % CLONE_LIFE == 0 {
            if clone.checksum() != play.checksum() {
                verdict = Err("a clone went its own way".into());
            }
            if is_resampled(seed, play.status().tick) {
                play.resample(tick as u64);
            }
            clone = (*play).clone();
        }
        if let Err(fault) = verdict {
            panic!("seed {seed}, tick {tick}: {fault}\n{file}");
        }
        if play.outcome() != Outcome::Playing {
            break;
        }
    }
    play
}

/// Checks that a player who touches no key loses within `ticks`.
fn assert_caught(file: &str, seed: u64, ticks: usize) {
    let play = soak(file, seed, iter::repeat_n(Input::NONE, ticks));
    assert!(play.outcome() == Outcome::Lost, "seed {seed} survives\n{file}");
}

#[test]
fn random_play_breaks_no_rule_in_the_built_in_maze() {
    let file = format!("lives = 20\n{BUILT_IN}");
    let mut score = 0;
    for seed in seeds(30) {
        score += soak(&file, seed, Masher::new(seed).take(5 * MINUTE)).score();
    }
    assert!(score > 0);
}

#[test]
fn random_play_breaks_no_rule_in_generated_mazes() {
    let mut revivals = 0;
    for seed in seeds(400) {
        let keys = Masher::new(seed).take(2 * MINUTE);
        let events = soak(&mazes::generate(seed), seed, keys).history;
        let is_revival = |event: &&_| matches!(event, Event::Revived { .. });
        revivals += events.iter().filter(is_revival).count();
    }
    assert!(revivals > 100, "only {revivals} ghosts were eaten and came back");
}

#[test]
fn ghosts_left_to_themselves_never_jam() {
    for seed in seeds(40) {
        // Pac-Man is moved to a cell of his own, below the maze.
        let maze = mazes::generate(seed).replace(['P', '.', 'o', '-'], " ");
        let walls = "#".repeat(maze.lines().last().unwrap().len());
        let file = format!("{maze}\n{walls}\n#P.{}\n{walls}", &walls[3..]);
        let play = soak(&file, seed, iter::repeat_n(Input::NONE, MINUTE));
        assert_eq!(play.outcome(), Outcome::Playing);
    }
}

#[test]
fn a_player_who_stands_still_is_caught_anywhere_in_the_built_in_maze() {
    let empty = BUILT_IN.replace('P', " ");
    let play = Pacman::built_in(0);
    let size = play.maze().size();
    for cell in size.cells().filter(|&cell| play.maze().is_floor(cell)) {
        let place = (cell.y * (size.width + 1) + cell.x) as usize;
        let pad = |row| format!("{row:0$}\n", size.width as usize);
        let mut file: String = empty.lines().map(pad).collect();
        file.replace_range(place..=place, "P");
        seeds(2).for_each(|seed| assert_caught(&file, seed, MINUTE / 2));
    }
}

#[test]
fn a_player_who_stands_still_is_caught_in_any_maze() {
    for seed in seeds(300) {
        assert_caught(&mazes::generate(seed), seed, 600 * MINUTE);
    }
}

#[test]
fn a_lone_chaser_soon_finds_a_player_who_stands_still() {
    for seed in seeds(300) {
        let maze = mazes::generate(seed);
        let (_, grid) = maze.split_once('\n').unwrap();
        let grid = grid.replace(['1', '2', '3', '4'], "G");
        for chaser in ["1", "2"] {
            let file = grid.replacen('G', chaser, 1).replace('G', " ");
            assert_caught(&file, seed, MINUTE);
        }
    }
}
