//! Scatter and chase.

use laberinto_rules::board::Direction;
use laberinto_rules::pacman::Kind;
use laberinto_rules::pacman::arcade::{Event, Wave};
use laberinto_rules::{Game, Input};

use super::{Run, floor, lanes, larder};
use crate::support::SECOND;

fn wave(run: &Run) -> Wave {
    run.round().schedule().wave()
}

/// The length of each wave that ends within 25 minutes, in ticks.
fn waves(level: u32) -> Vec<u32> {
    let mut run = Run::at(level, &lanes(&["P."]));
    let (mut lengths, mut began) = (Vec::new(), 0);
    for tick in 1..=25 * 60 * SECOND {
        let before = wave(&run);
        run.tick(Input::NONE);
        if wave(&run) != before {
            lengths.push(tick - began);
            began = tick;
        }
    }
    assert_eq!(run.report()["phase"], "chase");
    lengths
}

#[test]
fn each_level_keeps_to_the_published_schedule() {
    assert_eq!(Run::built_in(0).report()["phase"], "scatter");
    assert_eq!(waves(1), [420, 1200, 420, 1200, 300, 1200, 300]);
    for level in [2, 4] {
        assert_eq!(waves(level), [420, 1200, 420, 1200, 300, 1033 * 60, 1]);
    }
    for level in [5, 256] {
        assert_eq!(waves(level), [300, 1200, 300, 1200, 300, 1037 * 60, 1]);
    }
}

#[test]
fn the_schedule_stands_still_through_the_blue_time() {
    let mut run = Run::at(1, &lanes(&[".Po"]));
    let ticks = run.run_until(|run| wave(run) == Wave::Chase);
    assert_eq!(ticks, (7 + 6) * SECOND);
}

#[test]
fn the_schedule_starts_again_with_each_life_and_each_level() {
    for (lane, event) in [
        (format!(".P{}2", floor(52)), Event::Caught),
        (format!("P{}.", floor(60)), Event::Cleared { level: 1 }),
    ] {
        let mut run = Run::at(1, &lanes(&[&lane]));
        run.keys("wait:200");
        run.run_until(|run| run.events().contains(&event));
        assert_eq!(run.wait_until(|run| wave(run) == Wave::Chase), 420);
    }
}

/// The ticks at which Pinky turns round in the middle of a long lane, while
/// Pac-Man goes right along `lane`.
fn reversals(level: u32, lane: &str, ticks: u32) -> Vec<u32> {
    let far = floor(250);
    let board = lanes(&[&larder(lane), &format!("{far}2{far}")]);
    let mut run = Run::at(level, &board);
    run.tick(Input::NONE.holding(Direction::Right));
    let turns = |_: &u32| {
        let before = run.ghost(Kind::Pinky).body.heading;
        run.tick(Input::NONE);
        run.ghost(Kind::Pinky).body.heading != before
    };
    (2..=ticks).filter(turns).collect()
}

#[test]
fn ghosts_turn_back_at_the_next_cell_when_a_wave_ends() {
    let [first, second] = reversals(1, "", 1700)[..] else { panic!() };
    assert!((420..430).contains(&first) && (1620..1630).contains(&second));
}

#[test]
fn ghosts_turn_back_at_a_big_dot_and_not_when_it_wears_off() {
    for (level, ticks) in [(1, 700), (17, 290)] {
        let [only] = reversals(level, "o", ticks)[..] else { panic!() };
        assert!(only < 20);
    }
}
