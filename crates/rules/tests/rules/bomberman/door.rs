//! Uncovering the door, going through it, and bombing it.

use laberinto_rules::Outcome;
use laberinto_rules::board::Cell;
use laberinto_rules::bomberman::{Event, Kind};

use super::{BLAST, BLAST_OVER, Bomberman};

const DOOR: Cell = Cell::new(2, 1);

/// A corridor in which the door beside the player has been uncovered.
fn opened(settings: &str, row: &str) -> Bomberman {
    let mut play = Bomberman::corridor(settings, row);
    play.keys(BLAST_OVER);
    play
}

#[test]
fn the_blast_that_uncovers_the_door_does_not_hit_it() {
    let mut play = Bomberman::corridor("bombs = 2\nrange = 3", "#P X#");
    play.keys("2+space right:15 space wait:150");
    play.assert_row("#  O#");
    assert_eq!(play.count(Event::DoorUncovered(Cell::new(3, 1))), 1);
    assert_eq!(play.kinds(), []);
}

#[test]
fn touching_the_door_with_no_enemy_left_passes_the_stage_for_one_life() {
    let mut play = opened("", "#PX#");
    play.keys("right:7");
    assert_eq!(play.outcome(), Outcome::Playing);
    play.keys("right:60");
    assert_eq!((play.outcome(), play.lives()), (Outcome::Won, 4));
    assert_eq!((play.count(Event::Cleared), play.score()), (1, 0));
}

#[test]
fn the_door_does_nothing_while_an_enemy_lives() {
    let mut play = opened("", "#PX #1#");
    play.keys("right:30");
    assert_eq!(play.bomber_cell(), (3, 1));
    assert_eq!(play.outcome(), Outcome::Playing);
}

#[test]
fn a_door_that_is_still_covered_does_nothing() {
    let mut play = Bomberman::corridor("wallpass = 1", "#PX#");
    play.keys("2+space right:149");
    assert_eq!(play.bomber_cell(), (2, 1));
    assert_eq!(play.outcome(), Outcome::Playing);
    assert_eq!(play.wait_for(Event::Cleared), 1);
}

#[test]
fn he_may_wait_on_the_door_for_the_last_enemy_to_die() {
    let mut play = Bomberman::corridor("", "#XP 1#");
    play.keys(&format!("1 {BLAST_OVER} right:15 space left:30"));
    assert_eq!(play.wait_for(Event::Cleared), 90);
}

#[test]
fn the_wall_over_the_door_glints_once_every_enemy_is_dead() {
    let mut play = Bomberman::corridor("", "#SX* P1#");
    assert_eq!(play.round().glints().count(), 0);
    play.keys(&format!("1 {BLAST}"));
    assert_eq!(Vec::from_iter(play.round().glints()), [DOOR]);
    assert_eq!(opened("", "#PX#").round().glints().count(), 0);
}

#[test]
fn a_blast_on_the_open_door_ends_there_and_lets_out_ten_swifts() {
    let mut play = opened("range = 3", "#PX *#");
    play.keys(BLAST);
    play.assert_row("#~~ *#");
    assert_eq!(play.kinds(), [Kind::Swift; 10]);
    assert_eq!(play.count(Event::EnemyCame(DOOR, Kind::Swift)), 10);
}

#[test]
fn the_door_survives_and_the_blast_spares_those_that_it_let_out() {
    let mut play = opened("", "#PX#");
    play.keys(BLAST_OVER);
    play.assert_row("# O#");
    assert_eq!((play.kinds().len(), play.score()), (10, 0));
}

#[test]
fn a_chain_lets_enemies_out_of_the_door_once() {
    let mut play = opened("bombs = 2\nrange = 3", "#XP #");
    play.keys("space right:15 space wait:150");
    assert_eq!(play.kinds().len(), 10);
}

#[test]
fn the_next_blast_kills_them_for_100_each_and_lets_out_ten_more() {
    let mut play = opened("", "#PX#");
    play.keys(&format!("1 {BLAST_OVER} {BLAST}"));
    assert_eq!((play.kinds().len(), play.score()), (10, 2 * 10 * 100));
    assert_eq!(play.count(Event::LastEnemyKilled), 0);
}

#[test]
fn swifts_stand_for_30_ticks_and_then_cross_walls_at_their_own_speed() {
    let mut play = opened("", "#PX+*#");
    play.keys(&format!("{BLAST} wait:30"));
    assert_eq!(play.enemy(0).travelled, 0);
    assert_eq!(play.speed("wait", |play| play.enemy(0)), 2.6);
    assert!(play.trail(300).contains(&(4, 1)));
}

#[test]
fn at_most_100_enemies_live_at_a_time() {
    let penned = "1".repeat(64);
    let mut play =
        Bomberman::drawn(&format!("##X##\n#XPX#{penned}#\n##X##\n#####"));
    play.keys(&format!("1 {BLAST_OVER} {BLAST}"));
    assert_eq!(play.kinds().len(), 100);
}
