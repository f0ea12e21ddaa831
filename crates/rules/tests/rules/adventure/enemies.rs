//! The five new enemies.

use laberinto_rules::bomberman::adventure::{Difficulty, Event};
use laberinto_rules::bomberman::{self, ActivityKind, ENEMY_OWNER};
use laberinto_rules::{Game, Outcome};

use super::{Trip, at, setup};
use crate::support::{SECOND, corridor};

impl Trip {
    fn activity(&self) -> Option<ActivityKind> {
        Some(self.round().enemies()[0].activity?.kind)
    }
}

#[test]
fn a_caterpillar_walks_to_a_bomb_eats_it_and_chews_for_three_seconds() {
    let mut trip = Trip::corridor("", "#   P  8#");
    trip.keys("space left:45");
    trip.wait_for(Event::Field(bomberman::Event::BombEaten(at(4, 1))));
    assert!(trip.field().bombs().is_empty());
    assert_eq!(trip.wait_until(|trip| trip.activity().is_none()), 3 * SECOND);
    assert!(trip.field().flames().is_empty());
}

#[test]
fn a_second_bomb_kills_a_caterpillar_while_it_chews() {
    let mut trip = Trip::corridor("bombs = 2\nrange = 2", "#     P  8#");
    trip.keys("space left:15 space left:60 wait:70");
    assert_eq!(trip.outcome(), Outcome::Won);
    assert!(trip.has_seen(bomberman::Event::BombEaten(at(6, 1))));
}

#[test]
fn a_locust_crouches_and_then_hops_over_a_wall() {
    let mut trip = Trip::corridor("", "#P   #9#");
    trip.keys("wait");
    assert_eq!(trip.activity(), Some(ActivityKind::Crouching));
    let hop = Event::Field(bomberman::Event::Hopped(at(6, 1)));
    assert!(trip.wait_for(hop) >= SECOND / 2);
    trip.wait_until(|trip| trip.activity().is_none());
    let body = trip.round().enemies()[0].body;
    assert_eq!((body.cell, body.is_centred()), (at(4, 1), true));
}

#[test]
fn a_locust_hops_over_neither_two_walls_nor_the_border() {
    let mut trip = Trip::corridor("", "#P ##9#");
    trip.keys("wait:1200");
    assert_eq!(trip.round().enemies()[0].body.cell, at(5, 1));
}

/// Bombs the enemy `symbol`, which is frozen in a dead end.
fn after_a_blast_on(symbol: char) -> Trip {
    let settings = "freeze = 1\nshield = 1";
    let mut trip = Trip::corridor(settings, &format!("#   P{symbol}#"));
    trip.keys("space wait:160");
    trip
}

#[test]
fn a_blast_splits_a_snowball_into_two_flakes_that_it_does_not_kill() {
    let mut trip = after_a_blast_on('0');
    assert_eq!(trip.enemies("kind"), ["flake", "flake"]);
    trip.keys("space wait:120");
    assert_eq!(trip.outcome(), Outcome::Won);
}

#[test]
fn a_blast_only_knocks_the_armour_off_a_tank() {
    let mut trip = after_a_blast_on('J');
    assert_eq!(trip.enemies("kind"), ["cog"]);
    trip.keys("space wait:120");
    assert_eq!(trip.outcome(), Outcome::Won);
}

#[test]
fn an_imp_lays_a_bomb_that_kills_a_bomber_but_no_enemy() {
    let mut trip = Trip::corridor("", "#P[U #");
    trip.wait_until(|trip| !trip.field().bombs().is_empty());
    assert_eq!(trip.field().bombs()[0].owner, ENEMY_OWNER);
    assert_eq!(trip.round().spare_bombs(0), 1);
    trip.keys("wait:2400");
    assert!(trip.lives() < 5);
    assert_eq!(trip.enemies("kind"), ["imp"]);
}

#[test]
fn an_imp_lays_no_bomb_far_from_the_bombers() {
    let mut trip = Trip::corridor("", "#P    # U #");
    trip.keys("wait:600");
    assert_eq!(trip.history, []);
}

#[test]
fn a_freeze_capsule_stops_the_enemies_as_soon_as_it_is_held() {
    let mut trip = Trip::corridor("freeze = 1", "#P# 1 #");
    trip.keys("wait:599");
    assert_eq!(trip.round().enemies()[0].body.travelled, 0);
    assert_eq!(trip.enemies("state"), ["frozen"]);
    trip.keys("wait:5");
    assert!(trip.round().enemies()[0].body.travelled > 0);
}

#[test]
fn a_pursuer_goes_for_the_nearest_bomber() {
    let mut trip = Trip::team(2, &corridor("", "#P      4  P#"));
    trip.wait_for(Event::Fell(1));
    assert!(trip.bomber(0).is_alive);
}

#[test]
fn the_difficulty_sets_the_lives_and_the_speed_of_the_enemies() {
    let measure = |difficulty: Difficulty| {
        let setup = setup(&corridor("", "#P# 1 #"));
        let mut trip = Trip::start(&setup.with_options(difficulty.options()));
        trip.keys("wait:10");
        assert_eq!(trip.report()["difficulty"], difficulty.name());
        (trip.status().lives, trip.round().enemies()[0].body.travelled)
    };
    assert_eq!(Difficulty::ALL.map(measure), [(7, 600), (5, 800), (3, 960)]);
}
