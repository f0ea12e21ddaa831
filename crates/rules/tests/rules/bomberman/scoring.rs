//! Killing enemies, and the points for it.

use laberinto_rules::Game;
use laberinto_rules::board::Cell;
use laberinto_rules::bomberman::{Event, Kind};

use super::{BLAST, BLAST_OVER, Bomberman};

/// The popups for doubled points so far.
fn doublings(play: &Bomberman) -> Vec<u32> {
    let points = |event: &Event| match *event {
        Event::Doubled(_, points) => Some(points),
        _ => None,
    };
    play.history.iter().filter_map(points).collect()
}

#[test]
fn each_kind_scores_its_points_on_the_tick_of_the_kill() {
    for (kind, points) in (1..).zip([100, 200, 400, 800, 1000, 2000, 4000]) {
        let mut play = Bomberman::corridor("", &format!("#P{kind}#"));
        play.keys("1+2+space wait:119");
        assert_eq!(play.score(), 0);
        play.keys("wait");
        assert_eq!((play.score(), play.kinds()), (points, vec![]));
        play.keys("wait:60");
        assert_eq!((play.score(), doublings(&play)), (points, vec![]));
    }
}

#[test]
fn walls_tiles_and_the_door_score_nothing() {
    let mut play = Bomberman::corridor("", "#XPB#");
    play.keys(&format!("{BLAST_OVER} right:15 left:30"));
    assert_eq!((play.count(Event::Cleared), play.kit().bombs), (1, 2));
    assert_eq!(play.score(), 0);
}

#[test]
fn one_explosion_that_kills_several_doubles_their_sum() {
    for (row, points) in [("#1P2#", 600), ("#2P1#", 600), ("#31P2#", 1400)] {
        let mut play = Bomberman::corridor("range = 2", row);
        play.keys(&format!("1 {BLAST}"));
        assert_eq!((play.score(), doublings(&play)), (points, vec![points]));
    }
}

#[test]
fn a_chain_is_one_explosion() {
    let mut play = Bomberman::corridor("bombs = 2", "#1P 2#");
    play.keys("1+2+space right:15 space wait:104");
    assert_eq!(play.score(), 600);
}

#[test]
fn two_explosions_are_not_doubled_even_in_one_tick() {
    let settings = "bombs = 2\ndetonator = 1";
    let mut play = Bomberman::corridor(settings, "#1P   2#");
    play.keys("1+2+3+space right:45 space wait:119 d");
    assert_eq!(play.exploded().len(), 2);
    assert_eq!((play.score(), doublings(&play)), (300, vec![]));
}

#[test]
fn an_enemy_that_walks_into_the_flames_dies_and_doubles_the_first() {
    let mut play = Bomberman::corridor("", "#1P 4#");
    play.keys("1 wait:479 2+space wait:120");
    assert_eq!(play.score(), 100);
    play.keys("wait:29");
    assert_eq!((play.score(), doublings(&play)), (1800, vec![1800]));
}

#[test]
fn an_enemy_inside_a_soft_wall_dies_with_it() {
    let mut play = Bomberman::corridor("", "#P*6#");
    play.wait_until(|play| play.enemy_cell(0) == (2, 1));
    play.keys(&format!("1 {BLAST}"));
    assert_eq!(play.score(), 2000);
}

#[test]
fn a_wall_shelters_the_enemy_behind_it() {
    let mut play = Bomberman::corridor("range = 5", "#1+P*2#");
    play.keys(BLAST_OVER);
    assert_eq!(play.kinds(), [Kind::Balloon, Kind::Onion]);
}

#[test]
fn only_the_death_of_the_last_enemy_is_announced() {
    let mut play = Bomberman::corridor("", "#P12#");
    play.keys(&format!("1 {BLAST_OVER} right:15"));
    assert_eq!(play.count(Event::LastEnemyKilled), 0);
    let onion = play.enemy(0);
    assert_eq!(onion.cell, Cell::new(3, 1));
    play.keys(BLAST);
    let last = [Event::Killed(onion, Kind::Onion), Event::LastEnemyKilled];
    assert!(play.events().ends_with(&last));
    play.keys(BLAST_OVER);
    assert_eq!(play.count(Event::LastEnemyKilled), 1);
}
