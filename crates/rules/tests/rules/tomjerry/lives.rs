//! What a death takes back, and the record that outlives it.

use laberinto_rules::tomjerry::Mood;
use laberinto_rules::{Game, Input, Outcome};

use super::{TomJerry, walled};
use crate::support::SECOND;

/// Jerry has time for the cheese on his left before the Toms come.
const CORNERED: &str = "#....P            G.#";
/// The same with a larder, in which he can keep ahead of them.
const PURSUED: &str = "
    ###########
    .P       G#
    ###########";

/// Stands still until a Tom comes.
fn die(play: &mut TomJerry) {
    play.tick(Input::NONE);
    play.wait_until(TomJerry::was_just_caught);
}

/// The score, the level and the time that the game is ranked by.
fn record(play: &TomJerry) -> (u32, u32, Option<u32>) {
    let record = play.record();
    (record.score, record.stage, record.ticks)
}

#[test]
fn a_death_costs_a_life_and_the_score_and_puts_all_the_cheese_back() {
    let mut play = TomJerry::on(&walled(CORNERED));
    play.eat_to(3);
    die(&mut play);
    assert_eq!(play.figures(), (0, 1, 2, 2));
    play.assert_shows(&walled("#....P             .#"));
    assert_eq!(play.ended_round().unwrap().eaten(), 3);
    play.eat_to(4);
    play.assert_shows(&walled("#P                 .#"));
}

#[test]
fn a_death_on_a_later_level_goes_back_to_the_very_start_of_the_first() {
    let fresh = TomJerry::at_level(1, PURSUED, 0);
    for level in [2, 4] {
        let mut play = TomJerry::at_level(level, PURSUED, 0);
        die(&mut play);
        assert_eq!(play.figures(), (0, 1, 2, 2));
        assert_eq!(play.moods(), [Mood::Entering; 2]);
        assert_eq!(play.jerry(), fresh.jerry());
        for field in ["board", "enemies"] {
            assert_eq!(play.report()[field], fresh.report()[field]);
        }
    }
}

#[test]
fn the_levels_come_round_again_in_the_next_life() {
    let mut play = TomJerry::at_level(4, PURSUED, 0);
    die(&mut play);
    play.eat_to(100);
    assert_eq!(play.figures(), (100, 2, 2, 4));
}

#[test]
fn the_third_death_ends_the_game_and_it_stays_as_it_is() {
    let mut play = TomJerry::on(&walled(CORNERED));
    for lives in [2, 1, 0] {
        assert_eq!(play.outcome(), Outcome::Playing);
        die(&mut play);
        assert_eq!(play.status().lives, lives);
    }
    let end = (Outcome::Lost, play.checksum());
    play.keys("left:60");
    assert_eq!((play.outcome(), play.checksum()), end);
}

#[test]
fn a_level_file_may_give_another_number_of_lives() {
    let mut play = TomJerry::on(&format!("lives = 1\n{}", walled(CORNERED)));
    die(&mut play);
    assert_eq!(play.outcome(), Outcome::Lost);
}

#[test]
fn the_record_is_the_most_cheese_of_any_life_and_when_it_was_first_reached() {
    let mut play = TomJerry::on(&walled(CORNERED));
    play.eat_to(3);
    let first = (3, 1, Some(play.status().tick));
    die(&mut play);
    assert_eq!(record(&play), first);
    play.eat_to(3);
    assert_eq!(record(&play), first);
    play.eat_to(4);
    let better = (4, 1, Some(play.status().tick));
    die(&mut play);
    die(&mut play);
    assert_eq!((play.outcome(), record(&play)), (Outcome::Lost, better));
}

#[test]
fn the_record_keeps_the_level_that_went_with_it() {
    let mut play = TomJerry::at_level(1, PURSUED, 0);
    play.eat_to(100);
    let reached = play.status().tick;
    die(&mut play);
    play.keys(&format!("left:{SECOND}"));
    assert_eq!(record(&play), (100, 2, Some(reached)));
}
