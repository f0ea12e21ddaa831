//! From one level to the next, and level files.

use laberinto_rules::pacman::Kind;
use laberinto_rules::pacman::arcade::{Arcade, Event};
use laberinto_rules::{Game, Outcome, Setup};

use super::{Run, lanes};

fn board(level: u32) -> Vec<String> {
    Run::start(&Setup::default().at_stage(level)).rows()
}

#[test]
fn four_mazes_take_turns_for_ever() {
    for level in 1..=4 {
        assert!((1..level).all(|earlier| board(earlier) != board(level)));
        for later in [4, 252, 256, 4_000_000_000] {
            assert_eq!(board(level), board(level + later));
        }
    }
}

#[test]
fn a_level_file_comes_round_again_with_all_its_dots() {
    for first in [1, 255, u32::MAX - 1] {
        let mut run = Run::at(first, &lanes(&["P.o."]));
        let (rows, start) = (run.rows(), run.hero());
        for cleared in 1..=3 {
            run.run_until(|run| run.score() == 70 * cleared);
            assert_eq!(run.status().stage, first.saturating_add(cleared));
            assert_eq!((run.rows(), run.hero()), (rows.clone(), start));
            assert!(!run.round().blue().is_running());
        }
        assert_eq!(run.outcome(), Outcome::Playing);
    }
}

#[test]
fn there_is_no_level_0() {
    assert!(Arcade::new(&Setup::default().at_stage(0)).is_err());
}

#[test]
fn the_last_dot_clears_the_level_with_a_ghost_upon_him() {
    let mut run = Run::at(1, &lanes(&["P.2"]));
    run.run_until(|run| !run.events().is_empty());
    assert!(run.events().contains(&Event::Cleared { level: 1 }));
    assert_eq!(run.status().lives, 3);

    let mut run = Run::at(1, &lanes(&[".P.2"]));
    assert!(run.run_until(|run| run.status().lives == 2) <= 8);
}

#[test]
fn with_no_blinky_inky_takes_his_own_cell_for_blinkys() {
    let mut run = Run::at(1, &lanes(&["4#.    P"]));
    run.keys("wait:420");
    assert_eq!(run.target(Kind::Inky), (11, 1));
    assert_eq!(run.round().elroy(), 0);
}
