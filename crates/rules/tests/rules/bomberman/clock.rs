//! The time limit, and the hunters that come at its end.

use laberinto_rules::board::Cell;
use laberinto_rules::bomberman::{Event, Kind, Story};
use laberinto_rules::level::Level;
use laberinto_rules::{Game, Outcome, RulesVersion, Setup};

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

/// At the tick when time runs out, on `row` between two walls.
fn out_of_time(row: &str, rules: RulesVersion) -> Bomberman {
    let wall = "#".repeat(row.len());
    let file = format!("time = 2\n{wall}\n{row}\n{wall}");
    let level = Level::read(file.as_bytes(), Story::LEGEND).unwrap().level;
    let setup = Setup::default().on(level).with_rules(rules);
    let mut play = Bomberman::start(&setup);
    play.wait_for(Event::HuntersCame);
    play
}

#[test]
fn no_hunter_comes_where_it_would_be_on_or_beside_the_player() {
    for row in ["#P#X    #", "#P #X   #", "# P #X  #", "P#X#_"] {
        let mut play = out_of_time(row, RulesVersion::LATEST);
        assert_eq!(play.kinds(), [], "{row}");
        play.keys("wait:600");
        assert_eq!(play.lives(), 3, "{row}");
    }
}

#[test]
fn two_cells_from_the_player_are_far_enough_for_the_hunters() {
    let play = out_of_time("#P  #X#", RulesVersion::V2);
    assert_eq!((play.kinds().len(), nearest(&play)), (10, 2));
}

#[test]
fn by_the_first_rules_hunters_come_even_on_top_of_the_player() {
    let mut play = out_of_time("#P#X    #", RulesVersion::V1);
    assert_eq!((play.kinds().len(), nearest(&play)), (10, 0));
    assert_eq!(play.wait_for(Event::Died), 1);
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
