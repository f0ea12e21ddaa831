//! Where new Toms come in, and their harmless first second.

use laberinto_rules::Game;
use laberinto_rules::board::{CELL, Cell};
use laberinto_rules::tomjerry::{Event, Mood};

use super::{SAFE, TomJerry, walled};
use crate::support::SECOND;

/// The column and row of each Tom.
fn places(play: &TomJerry) -> Vec<(i32, i32)> {
    play.toms().iter().map(|tom| (tom.body.cell.x, tom.body.cell.y)).collect()
}

#[test]
fn toms_enter_by_the_baskets_that_are_the_most_steps_from_jerry() {
    let play = TomJerry::on(
        "
        ##############
        #P.  G   G  G#
        ############ #
        #G           #
        ##############",
    );
    assert_eq!(places(&play), [(1, 3), (12, 1)]);
}

#[test]
fn later_toms_enter_far_from_where_jerry_is_by_then() {
    let (cheese, floor) = (".".repeat(220), " ".repeat(200));
    let mut play = TomJerry::on(&walled(&format!("#G G{floor}P{cheese} G#")));
    play.eat_to(100);
    assert_eq!(places(&play)[2..], [(1, 1), (3, 1)]);
}

#[test]
fn a_far_basket_is_used_again_sooner_than_one_beside_jerry() {
    let play = TomJerry::on(&walled("#.PG          G#"));
    assert_eq!(places(&play), [(14, 1); 2]);
}

#[test]
fn on_a_small_board_each_tom_still_has_a_basket_of_his_own() {
    let play = TomJerry::on(&walled("#P..G G#"));
    assert_eq!(places(&play), [(6, 1), (4, 1)]);
}

#[test]
fn one_basket_serves_all_six() {
    let play = TomJerry::at_level(4, SAFE, 0);
    assert_eq!(places(&play), [places(&play)[0]; 6]);
}

#[test]
fn a_ghosts_digit_is_a_basket_too() {
    let play = TomJerry::on(&walled("#P.       1 4#"));
    assert_eq!(play.house().baskets(), [Cell::new(10, 1), Cell::new(12, 1)]);
    assert_eq!(play.enemies("kind"), ["tom"; 2]);
}

#[test]
fn with_no_basket_there_are_no_toms_on_any_level() {
    let mut play = TomJerry::at_level(1, ".P#", 0);
    play.eat_to(300);
    assert_eq!(play.figures(), (300, 4, 3, 0));
}

#[test]
fn new_toms_are_announced_and_take_a_second_to_come_in() {
    let mut play = TomJerry::at_level(1, SAFE, 0);
    for (score, new) in [(100, [2, 3]), (300, [4, 5])] {
        play.eat_to(score);
        let announced = new.map(|tom| Event::Felt(tom, Mood::Entering));
        assert!(play.events().ends_with(&announced));
        let has_come = |play: &TomJerry| play.moods()[new[0]] != Mood::Entering;
        assert_eq!(play.wait_until(has_come), SECOND);
    }
}

#[test]
fn jerry_can_run_through_a_tom_in_his_first_second_but_not_later() {
    let mut play = TomJerry::on(&walled("#P G    .#"));
    play.keys("right:40");
    assert_eq!((play.jerry().cell.x, play.status().lives), (6, 3));
    play.keys("wait:20 left:60");
    assert_eq!(play.status().lives, 2);
}

#[test]
fn a_tom_who_comes_in_under_jerry_is_harmless_until_they_part() {
    let mut play = TomJerry::on(&walled("#.PG#"));
    play.keys("right:20");
    play.wait_until(|play| play.clearance() >= CELL);
    assert_eq!(play.status().lives, 3);
    play.wait_until(TomJerry::was_just_caught);
}
