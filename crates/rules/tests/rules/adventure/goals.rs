//! What clears a stage, and what the clock does.

use laberinto_rules::Outcome;
use laberinto_rules::bomberman::adventure::{
    ChickState, Event, Goal, MarkKind,
};

use super::{Trip, at};
use crate::support::SECOND;

#[test]
fn a_stage_with_no_door_is_cleared_by_its_last_kill() {
    let mut trip = Trip::corridor("freeze = 1", "#  P1#");
    trip.keys("space left:30");
    assert_eq!(trip.wait_for(Event::Cleared), 90);
    assert_eq!(trip.outcome(), Outcome::Won);
}

#[test]
fn a_door_only_opens_once_the_enemies_are_dead() {
    let mut trip = Trip::corridor("freeze = 2", "#1   PX#");
    trip.keys("space left:30 wait:130 right:60");
    assert_eq!(trip.bomber(0).body.cell, at(6, 1));
    assert_eq!(trip.round().goals(), [Goal::Enemies, Goal::Door]);
    trip.keys("left:60 space right:30 wait:130");
    assert_eq!(trip.round().goals(), [Goal::Door]);
    trip.keys("right:30");
    assert_eq!(trip.outcome(), Outcome::Won);
}

#[test]
fn running_out_of_time_costs_a_life_and_starts_the_stage_again() {
    let mut trip = Trip::corridor("time = 5", "#  P* X#");
    trip.keys("space left:30");
    trip.wait_for(Event::TimeUp);
    assert_eq!((trip.lives(), trip.round().deaths()), (4, 1));
    assert_eq!(trip.round().clock().left(), 5 * SECOND);
    assert_eq!(trip.rows()[1], "#   * X#");
}

#[test]
fn surviving_until_the_clock_runs_out_clears_the_stage() {
    let mut trip = Trip::corridor("survive = 5", "#P#1#");
    assert_eq!(trip.wait_for(Event::Cleared), 5 * SECOND);
    assert_eq!(trip.lives(), 5);
}

#[test]
fn a_kill_takes_two_seconds_off_and_a_mark_announces_the_next_enemy() {
    let mut trip = Trip::corridor("survive = 9\nfreeze = 1", "#  P1#");
    trip.keys("space left:30 wait:90");
    let mark = trip.round().marks()[0];
    assert_eq!((mark.cell, mark.kind), (at(4, 1), MarkKind::Spawn));
    assert_eq!(trip.wait_until(|it| !it.round().enemies().is_empty()), 120);
    trip.wait_for(Event::Cleared);
    assert_eq!(trip.round().age(), 7 * SECOND);
}

const BEACONS: &str = "
    bombs = 2
    range = 2
    shield = 1
    #########
    #! P   !#
    #########";

#[test]
fn one_chain_of_bombs_on_every_beacon_clears_the_stage() {
    let mut trip = Trip::on(BEACONS);
    trip.keys("space right:30 space wait:89");
    assert_eq!(trip.count(Event::BeaconLit(at(7, 1))), 1);
    assert_eq!(trip.outcome(), Outcome::Won);
}

#[test]
fn beacons_that_two_explosions_light_do_not_count() {
    let mut trip = Trip::on(BEACONS);
    trip.keys("right:8 left:8 space right:38 wait:1 space wait:200");
    let lit = [1, 7].map(|x| trip.count(Event::BeaconLit(at(x, 1))));
    assert_eq!((lit, trip.outcome()), ([1, 1], Outcome::Playing));
}

#[test]
fn a_chick_follows_a_bomber_who_touches_it_to_the_door() {
    let mut trip = Trip::corridor("", "#X     P  E#");
    assert_eq!(trip.field().doors(), [at(1, 1)]);
    trip.keys("wait:100 right:30");
    assert_eq!(trip.round().chicks()[0].state, ChickState::Waiting);
    trip.keys("right:5 left:60 wait:60");
    assert_eq!(trip.round().chicks()[0].body.cell, at(6, 1));
    trip.keys("left:60 wait:60");
    assert_eq!(trip.count(Event::ChickSaved(at(1, 1))), 1);
    assert_eq!(trip.outcome(), Outcome::Won);
}

#[test]
fn a_flame_scares_a_chick_back_to_its_nest() {
    let mut trip = Trip::corridor("shield = 1", "#X      P E#");
    trip.keys("right:20 left:65 wait:60 space wait:200");
    let chick = trip.round().chicks()[0];
    assert_eq!(trip.count(Event::ChickScared(at(6, 1))), 1);
    assert_eq!(
        (chick.body.cell, chick.state),
        (at(10, 1), ChickState::Waiting)
    );
}

#[test]
fn every_chick_must_reach_the_door() {
    let mut trip = Trip::corridor("", "#X PE    E#");
    trip.keys("right:5 left:40 wait:120");
    let states = trip.round().chicks().iter().map(|chick| chick.state);
    assert_eq!(
        Vec::from_iter(states),
        [ChickState::Saved, ChickState::Waiting]
    );
    assert_eq!(trip.outcome(), Outcome::Playing);
}
