//! The time limit, and the hunters that come at its end.

use laberinto_rules::Outcome;
use laberinto_rules::board::Cell;
use laberinto_rules::bomberman::{Event, Kind};

use super::{BLAST, BLAST_OVER, Bomberman};
use crate::support::SECOND;

/// The rows plus columns from the player to the nearest enemy.
fn nearest(play: &Bomberman) -> i32 {
    let enemies = play.round().enemies().iter();
    let player = play.bomber().cell;
    enemies.map(|enemy| enemy.body.cell.distance(player)).min().unwrap()
}

#[test]
fn after_180_seconds_ten_hunters_replace_the_enemies_and_nobody_dies() {
    let mut play = Bomberman::corridor("", "#P          #12#");
    play.keys(&format!("wait:{}", 180 * SECOND - 1));
    assert_eq!(play.kinds(), [Kind::Balloon, Kind::Onion]);
    assert_eq!(play.wait_for(Event::HuntersCame), 1);
    assert_eq!(play.kinds(), [Kind::Hunter; 10]);
    assert_eq!((play.lives(), play.score()), (3, 0));
}

#[test]
fn the_hunters_come_once_and_the_clock_stays_at_zero() {
    let mut play = Bomberman::corridor("time = 1", "#P          #");
    play.keys("2 wait:500");
    assert_eq!(play.count(Event::HuntersCame), 1);
    assert_eq!(play.round().clock().left(), 0);
}

#[test]
fn hunters_keep_five_cells_away_wherever_the_board_has_room() {
    for length in 5..14 {
        let row = format!("#P{}#", " ".repeat(length));
        let mut play = Bomberman::corridor("time = 1", &row);
        play.wait_for(Event::HuntersCame);
        assert!(nearest(&play) >= 5, "{row}");
    }
}

#[test]
fn hunters_keep_five_cells_away_by_the_tunnel_too() {
    let mut play = Bomberman::corridor("time = 1", "P.........");
    play.wait_for(Event::HuntersCame);
    assert!((0..10).all(|hunter| play.enemy_cell(hunter) == (5, 1)));
}

#[test]
fn on_a_small_board_hunters_come_as_far_away_as_they_can() {
    let mut play = Bomberman::corridor("time = 1", "#P    #");
    play.wait_for(Event::HuntersCame);
    assert_eq!(nearest(&play), 4);
}

#[test]
fn no_hunter_comes_where_it_could_never_be_killed() {
    let mut play = Bomberman::corridor("time = 1", "#P     #         #");
    play.wait_for(Event::HuntersCame);
    assert!((0..10).all(|hunter| play.enemy_cell(hunter).0 < 7));
}

#[test]
fn a_hunter_goes_four_cells_a_second_through_walls_to_the_player() {
    let mut play = Bomberman::corridor("time = 1", "#P*+*+* #");
    play.wait_for(Event::HuntersCame);
    assert_eq!(play.enemy(0).cell, Cell::new(7, 1));
    assert_eq!(play.speed("wait", |play| play.enemy(0)), 4.0);
    assert_eq!(play.enemy(0).cell, Cell::new(3, 1));
    assert_eq!(play.wait_for(Event::Died), 23);
}

#[test]
fn hunters_give_8000_each_and_the_stage_can_still_be_won() {
    let mut play = Bomberman::corridor("time = 1\nrange = 9", "#XP      #");
    play.keys("1");
    play.keys(BLAST);
    assert_eq!(play.score(), 2 * 10 * 8000);
    play.keys("wait:30 left:15");
    assert_eq!(play.outcome(), Outcome::Won);
}

#[test]
fn hunters_shut_the_door_of_a_stage_that_was_clear() {
    let mut play = Bomberman::corridor("time = 3", "#XP       #");
    play.keys(&format!("1 {BLAST_OVER} wait:30 left:15"));
    assert_eq!(play.bomber_cell(), (1, 1));
    assert_eq!(play.outcome(), Outcome::Playing);
}

#[test]
fn a_death_sends_the_hunters_away() {
    let mut play = Bomberman::corridor("time = 1", "#P      #1#");
    play.wait_for(Event::Died);
    assert_eq!(play.kinds(), [Kind::Balloon]);
    assert_eq!(play.round().clock().left(), SECOND);
}
