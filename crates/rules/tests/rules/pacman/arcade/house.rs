//! Who leaves the house, and when.

use laberinto_rules::board::Direction;
use laberinto_rules::pacman::Kind::{self, Blinky, Clyde, Inky, Pinky};
use laberinto_rules::pacman::Phase;
use laberinto_rules::pacman::arcade::Event;
use laberinto_rules::{Game, Setup};

use super::{Run, dots, floor, lanes};

const QUEUE: [Kind; 3] = [Pinky, Inky, Clyde];

/// A house far behind Pac-Man, so many dots ahead of him, and Blinky in a cage.
fn street(level: u32, count: usize) -> Run {
    let lane = format!("342-{}P{}", floor(40), dots(count));
    Run::at(level, &lanes(&[&lane, "1"]))
}

/// Eats on, and says how many dots had been eaten when each ghost set out.
fn counts(run: &mut Run) -> [u32; 3] {
    QUEUE.map(|kind| {
        run.run_until(|run| !run.is_waiting(kind));
        run.eaten()
    })
}

/// Turns round, and runs into a ghost.
fn die(run: &mut Run) {
    run.keys("left");
    run.wait_for(Event::Caught);
}

#[test]
fn each_counts_its_own_dots_once_it_is_first_in_the_queue() {
    assert_eq!(counts(&mut street(1, 200)), [0, 30, 90]);
    assert_eq!(counts(&mut street(2, 200)), [0, 0, 50]);
    assert_eq!(counts(&mut street(3, 200)), [0, 0, 0]);
}

#[test]
fn with_no_dot_eaten_one_leaves_every_four_seconds() {
    let mut run = Run::at(1, &lanes(&[&format!("4-.P{}.", floor(9))]));
    run.run_until(|run| run.eaten() == 1);
    assert_eq!(run.wait_until(|run| !run.is_waiting(Inky)), 240);

    for (level, ticks) in [(4, 240), (5, 180)] {
        let mut run = street(level, 200);
        die(&mut run);
        run.wait_until(|run| !run.is_waiting(Pinky));
        assert_eq!(run.wait_until(|run| !run.is_waiting(Inky)), ticks);
    }
}

#[test]
fn after_a_death_they_share_a_counter_of_7_17_and_32() {
    let mut run = street(3, 200);
    die(&mut run);
    assert_eq!(counts(&mut run), [7, 17, 32]);
}

#[test]
fn a_ghosts_own_count_outlasts_a_death_and_resumes_at_32() {
    let mut run = street(2, 200);
    run.run_until(|run| run.eaten() == 10);
    die(&mut run);
    assert_eq!(run.ghost(Clyde).dots, 10);
    assert_eq!(counts(&mut run), [10 + 7, 10 + 17, 32 + 50]);
    assert_eq!(run.round().house().shared, None);
}

#[test]
fn the_shared_counter_stays_on_if_clyde_is_out_by_32() {
    let lane = format!("3-{}P{}", floor(20), dots(200));
    let mut run = Run::at(3, &lanes(&[&lane]));
    die(&mut run);
    run.wait_until(|run| !run.is_waiting(Clyde));
    run.run_until(|run| run.eaten() == 40);
    assert_eq!(run.round().house().shared, Some(40));
}

#[test]
fn a_new_level_starts_the_counts_afresh() {
    let mut run = street(1, 60);
    die(&mut run);
    run.run_until(|run| run.status().stage == 2);
    assert_eq!(counts(&mut run), [0, 0, 50]);
}

#[test]
fn after_a_death_elroy_waits_for_clyde_to_leave() {
    let mut run = street(3, 40);
    die(&mut run);
    assert!(run.history.contains(&Event::Elroy));
    run.run_until(|run| run.round().elroy() > 0);
    assert_eq!((run.eaten(), run.ghost(Clyde).phase), (32, Phase::Leaving));
}

#[test]
fn they_turn_left_at_the_door_but_right_if_a_wave_ended_while_inside() {
    let mut run = Run::built_in(0);
    let way_out = |kind| {
        run.wait_until(|run| run.ghost(kind).phase == Phase::Roaming);
        run.keys("wait");
        run.ghost(kind).body.heading.unwrap()
    };
    let ways = [Blinky, Pinky, Inky].map(way_out);
    assert_eq!(ways, [Direction::Left; 3]);

    let board = "
        ##################################
        #                              P.#
        ############-#####################
        ###########43#####################
        ##################################";
    let mut run = Run::at(1, board);
    run.wait_until(|run| run.ghost(Clyde).phase == Phase::Roaming);
    run.keys("wait");
    assert_eq!(run.ghost(Clyde).body.heading, Some(Direction::Right));
}

#[test]
fn those_that_set_out_together_come_through_the_door_apart() {
    let mut run = Run::start(&Setup::default().at_stage(3));
    for kind in QUEUE {
        let is_out = |run: &Run| run.ghost(kind).phase == Phase::Roaming;
        assert!(run.wait_until(is_out) > 20, "{kind:?}");
    }
}
