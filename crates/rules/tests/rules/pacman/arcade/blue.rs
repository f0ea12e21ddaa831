//! Big dots, blue ghosts and their eyes.

use laberinto_rules::Game;
use laberinto_rules::board::Cell;
use laberinto_rules::pacman::Kind::{Blinky, Pinky};
use laberinto_rules::pacman::Phase;
use laberinto_rules::pacman::arcade::{Event, Tier};

use super::{Run, floor, lanes};
use crate::support::SECOND;

#[test]
fn the_blue_time_and_its_flashes_are_those_of_the_level() {
    let seconds =
        [6, 5, 4, 3, 2, 5, 2, 2, 1, 5, 2, 1, 1, 3, 1, 1, 0, 1, 0, 0, 0];
    let flashes =
        [5, 5, 5, 5, 5, 5, 5, 5, 3, 5, 5, 3, 3, 5, 3, 3, 0, 3, 0, 0, 0];
    for (level, (seconds, flashes)) in
        (1..).zip(seconds.into_iter().zip(flashes))
    {
        let mut run = Run::at(level, &lanes(&[".Po", "2  "]));
        run.run_until(|run| run.score() == 50);
        let ticks = run.wait_until(|run| run.enemies("state") == ["normal"]);
        assert_eq!(ticks, seconds * SECOND, "on level {level}");
        assert_eq!(Tier::of(level).flashes, flashes, "on level {level}");
    }
}

#[test]
fn a_second_big_dot_starts_the_time_again() {
    let mut run = Run::at(1, &lanes(&[".Po     o", "2  "]));
    run.run_until(|run| run.score() == 100);
    assert_eq!(run.wait_until(|run| !run.ghost(Pinky).is_blue), 6 * SECOND);
}

#[test]
fn ghosts_in_the_house_turn_blue_too_and_have_no_target() {
    let mut run = Run::at(1, &lanes(&["3-.Po", "2  "]));
    run.power_up();
    assert_eq!(run.enemies("state"), ["blue", "blue"]);
    assert!(run.report()["enemies"][1]["target"].is_null());
}

#[test]
fn eyes_go_home_by_the_shortest_path_and_come_out_dangerous() {
    // The way home begins by leading away from it.
    let board = "
        ##########
        #.Po 1   #
        ######## #
        #  -     #
        ##########
        #2  ######
        ##########";
    let mut run = Run::at(1, board);
    run.run_until(|run| run.ghost(Blinky).phase == Phase::Returning);
    assert_eq!(run.enemies("state"), ["eyes", "blue"]);
    assert_eq!(run.target(Blinky), (2, 3));
    let steps = (8 - run.ghost(Blinky).body.cell.x + 2 + 6) as usize;
    let last = run.trail(Blinky, steps)[steps - 1];
    assert_eq!((last.x, last.y), (2, 3));
    run.wait_for(Event::Revived { ghost: 0 });
    assert_eq!(run.enemies("state"), ["normal", "blue"]);
    assert_eq!(run.ghost(Blinky).phase, Phase::Leaving);
    run.wait_for(Event::Caught);
    assert!(run.ended_round().unwrap().blue().is_running());
}

#[test]
fn a_big_dot_leaves_eyes_alone_and_frightens_a_ghost_that_is_back() {
    let lane = format!(".Po 2     o{}-  ", floor(60));
    let mut run = Run::at(1, &lanes(&[&lane]));
    run.run_until(|run| !run.chain().is_empty());
    run.wait_until(|run| run.eaten() == 2);
    assert_eq!(run.enemies("state"), ["eyes"]);

    let mut run = Run::at(1, &lanes(&[" -2  oPo ."]));
    run.keys("left");
    run.wait_for(Event::Revived { ghost: 0 });
    assert_eq!(run.enemies("state"), ["normal"]);
    run.run_until(|run| run.enemies("state") == ["blue"]);
}

#[test]
fn with_no_house_eyes_rest_at_their_start_until_he_is_clear_of_it() {
    let mut run = Run::at(1, &lanes(&[".  Po 2"]));
    run.run_until(|run| !run.chain().is_empty());
    run.keys("wait:600");
    assert_eq!(run.enemies("state"), ["eyes"]);
    run.keys("left");
    run.wait_for(Event::Revived { ghost: 0 });
    assert_eq!(run.hero().cell.x, 5);
}

#[test]
fn nobody_passes_through_him_head_on() {
    for level in [1, 5] {
        for gap in 1..20 {
            let lane = format!(".P{}1", floor(gap));
            let mut run = Run::at(level, &lanes(&[&lane]));
            run.run_until(|run| run.events().contains(&Event::Caught));
            let round = run.ended_round().unwrap();
            assert!(
                round.hero().position() < round.ghosts()[0].body.position()
            );
        }
    }
}

/// Where Pinky flees to in an open room, on each of two levels.
fn flights(seed: u64) -> [Vec<Cell>; 2] {
    let room = "
        #########
        #.Po#####
        #########
        #       #
        #   2   #
        #       #
        #########";
    let mut run = Run::seeded(room, seed);
    [2, 3].map(|next| {
        run.power_up();
        run.wait_until(|run| run.ghost(Pinky).body.cell != Cell::new(4, 4));
        let trail = run.trail(Pinky, 12);
        run.keys("left");
        run.wait_until(|run| run.status().stage == next);
        trail
    })
}

#[test]
fn blue_ghosts_flee_by_the_seed_and_the_same_way_on_each_level() {
    for seed in 0..5 {
        let [first, second] = flights(seed);
        assert_eq!(first, second);
        assert_ne!(first, flights(seed + 1)[0]);
    }
}

#[test]
fn a_blue_ghost_tries_the_ways_clockwise_from_the_one_that_it_drew() {
    // Going right to a fork of up and right, only a draw of right leads right.
    let board = "
        #########
        #.Po#####
        #########
        ###### ##
        #2      #
        #########";
    let goes_up = |&seed: &u64| {
        let mut run = Run::seeded(board, seed);
        run.power_up();
        run.wait_until(|run| run.ghost(Pinky).body.cell.x == 6);
        run.trail(Pinky, 1)[0].y == 3
    };
    let count = (0..400).filter(goes_up).count();
    assert!((270..330).contains(&count), "{count} of 400");
}
