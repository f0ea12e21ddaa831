//! When a Tom's touch is deadly, and when it is not.

use laberinto_rules::Game;
use laberinto_rules::board::CELL;
use laberinto_rules::tomjerry::Event;

use super::{TomJerry, setup, walled};
use crate::support::{SECOND, gap};

/// A corridor in which Jerry cannot get past the Toms.
const HEAD_ON: &str = "
    ##########
    .P      G#
    ##########";

#[test]
fn running_at_a_tom_is_deadly_whatever_the_moment_outside_level_three() {
    for level in [1, 2, 4] {
        for delay in SECOND..SECOND + 30 {
            let mut play = TomJerry::at_level(level, HEAD_ON, 0);
            play.keys(&format!("wait:{delay}"));
            while !play.was_just_caught() {
                let is_ahead = |x| play.jerry().cell.x < x;
                assert!(
                    play.toms().iter().all(|tom| is_ahead(tom.body.cell.x))
                );
                play.keys("right");
            }
        }
    }
}

#[test]
fn toms_who_arrive_together_take_one_life_and_are_seen_to_touch_him() {
    let mut play = TomJerry::at_level(4, HEAD_ON, 0);
    play.wait_until(TomJerry::was_just_caught);
    assert_eq!(play.status().lives, 2);
    let (lost, size) = (play.ended_round().unwrap(), play.house().size());
    assert!(gap(&lost.toms()[0].body, lost.jerry(), size) <= CELL / 2);
}

#[test]
fn a_tom_comes_through_a_tunnel_and_catches_him_in_its_mouth() {
    let mut play = TomJerry::on(
        "
        #######
        P.#G
        #######",
    );
    play.wait_until(TomJerry::was_just_caught);
    assert_eq!(play.status().lives, 2);
}

#[test]
fn on_level_three_they_walk_through_him_and_he_through_them() {
    let mut play = TomJerry::at_level(3, HEAD_ON, 0);
    play.wait_until(|play| play.clearance() < CELL / 8);
    play.keys("wait:120 left:120 right:240 wait:600");
    assert_eq!(play.figures(), (200, 3, 3, 4));
}

/// At a score of 299, one step short of the next cheese, with the Toms still
/// on their way down the corridor behind him.
fn about_to_reappear() -> TomJerry {
    let file = walled(&format!("#G P{}#", ".".repeat(310)));
    let mut play = TomJerry::start(&setup(&file).at_stage(3));
    play.eat_to(299);
    loop {
        let mut ahead = (*play).clone();
        ahead.step(&[play.towards_cheese()]);
        if ahead.status().score == 300 {
            return play;
        }
        play.keys("right");
    }
}

#[test]
fn a_tom_who_overlaps_him_as_he_reappears_is_harmless_until_they_part() {
    let mut play = about_to_reappear();
    play.wait_until(|play| play.clearance() < CELL / 4);
    play.keys("right wait:10");
    assert_eq!(play.figures(), (300, 4, 3, 6));
    assert!(play.clearance() < CELL / 2);
    play.keys("right:30");
    assert!(play.clearance() > CELL);
    play.wait_until(TomJerry::was_just_caught);
    // The two who came in last are far away.
    assert!(matches!(play.events(), [.., Event::Caught(0..4)]));
}

#[test]
fn a_tom_first_touched_in_the_very_step_that_he_reappears_is_harmless() {
    let mut play = about_to_reappear();
    let lead = |play: &TomJerry| {
        play.toms()[0].body.position().0 - play.jerry().position().0
    };
    // They pass him, and come back from the dead end.
    play.wait_until(|play| lead(play) > 2 * CELL);
    play.wait_until(|play| lead(play) < CELL + CELL / 9);
    assert!(lead(&play) >= CELL);
    play.keys("right");
    assert!(lead(&play) < CELL && play.status().stage == 4);
    // Well into the first of the file, and short of the second.
    play.keys("right:5");
    assert!(lead(&play) < CELL / 2);
    assert_eq!((play.status().stage, play.status().lives), (4, 3));
}

#[test]
fn a_tom_who_is_still_clear_of_him_as_he_reappears_is_deadly() {
    let mut play = about_to_reappear();
    play.wait_until(|play| play.clearance() < 2 * CELL);
    play.keys("right");
    play.wait_until(TomJerry::was_just_caught);
    assert_eq!(play.ended_round().unwrap().eaten(), 300);
}

#[test]
fn the_cheese_that_makes_him_invisible_saves_him_from_those_on_his_heels() {
    let mut play = TomJerry::at_level(2, HEAD_ON, 0);
    play.eat_to(200);
    play.wait_until(|play| play.clearance() < CELL / 8);
    assert_eq!(play.figures(), (200, 3, 3, 4));
}
