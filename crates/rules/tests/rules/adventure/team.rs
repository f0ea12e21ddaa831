//! Lives, falls, rescues and joining.

use laberinto_rules::bomberman::adventure::{Adventure, Event};
use laberinto_rules::replay::{Replay, Tape};
use laberinto_rules::{Button, Game, Input, Outcome, Setup};

use super::{Trip, at};
use crate::support::{SECOND, corridor};

const JOIN: Input = Input::NONE.pressing(Button::Join);
/// Takes the tile to his right, and then stands on his own bomb on that cell.
const TAKE_AND_FALL: &str = "space left:30 wait:125 right:45 space wait:120";

/// Two bombers, of whom the first has just fallen with a tile.
fn after_a_fall(settings: &str) -> Trip {
    let mut trip = Trip::team(2, &corridor(settings, "#  PR    P#X#"));
    trip.keys(TAKE_AND_FALL);
    assert_eq!(trip.events().last(), Some(&Event::Fell(0)));
    trip
}

#[test]
fn alone_a_hit_costs_a_life_and_the_tiles_but_the_stage_goes_on() {
    let mut trip = Trip::corridor("", "#  PR  #X#");
    trip.keys(TAKE_AND_FALL);
    assert_eq!(trip.ended_round().unwrap().bombers()[0].kit.range, 2);
    let bomber = trip.bomber(0);
    assert_eq!(
        (trip.lives(), bomber.body.cell, bomber.kit.range),
        (4, at(3, 1), 1)
    );
    assert_eq!(bomber.shield.left(), 3 * SECOND);
    assert_eq!(trip.rows()[1], "#      #X#");
}

#[test]
fn the_last_life_ends_the_game() {
    let mut trip = Trip::corridor("lives = 1", "#P #X#");
    trip.keys("space wait:120");
    assert_eq!((trip.outcome(), trip.lives()), (Outcome::Lost, 0));
}

#[test]
fn a_friends_touch_frees_a_fallen_bomber_with_his_tiles_at_no_cost() {
    let mut trip = after_a_fall("");
    trip.all(&["left:90", "wait:30 left:62"]);
    let bomber = trip.bomber(0);
    assert_eq!(trip.count(Event::Freed(0)), 1);
    assert_eq!((bomber.body.cell, bomber.kit.range), (at(4, 1), 2));
    assert_eq!((trip.lives(), trip.round().deaths()), (5, 0));
}

#[test]
fn a_bubble_bursts_after_eight_seconds_and_costs_a_shared_life() {
    let mut trip = after_a_fall("");
    assert_eq!(trip.report()["players"][0]["alive"], false);
    assert_eq!(trip.wait_for(Event::BubbleBurst(0)), 8 * SECOND);
    let bomber = trip.bomber(0);
    assert_eq!(
        (trip.lives(), bomber.body.cell, bomber.kit.range),
        (4, at(3, 1), 1)
    );
}

#[test]
fn on_the_last_life_a_bubble_waits_for_as_long_as_a_friend_stands() {
    let mut trip = after_a_fall("lives = 1");
    trip.all(&["wait", "wait:1200 left:70"]);
    assert_eq!(
        (trip.outcome(), trip.count(Event::Freed(0))),
        (Outcome::Playing, 1)
    );
}

#[test]
fn when_all_have_fallen_the_team_loses_only_one_life() {
    let mut trip = after_a_fall("");
    trip.all(&["wait", "space wait:120"]);
    assert_eq!((trip.count(Event::AllFell), trip.lives()), (1, 4));
    assert!(trip.bomber(0).is_alive && trip.bomber(1).is_alive);
}

#[test]
fn a_friends_flame_only_stuns() {
    let mut trip = Trip::team(2, &corridor("", "#  PP #X#"));
    trip.keys("space left:30 wait:90");
    trip.all(&["wait", "right:55"]);
    let friend = trip.bomber(1);
    assert_eq!((friend.is_alive, friend.body.travelled), (true, 0));
    trip.all(&["wait", "right:20"]);
    assert_eq!(trip.bomber(1).body.cell, at(5, 1));
}

#[test]
fn players_share_starts_if_there_are_too_few_and_are_at_most_four() {
    let trip = Trip::team(8, &corridor("", "#P P#X#"));
    let starts = trip.round().bombers().iter().map(|it| it.body.cell.x);
    assert_eq!(Vec::from_iter(starts), [1, 3, 1, 3]);
}

#[test]
fn a_player_joins_in_the_first_tick_of_a_stage_and_at_no_other_time() {
    let mut trip = Trip::corridor("time = 2", "#P P#X#");
    trip.keys("wait");
    (1..2 * SECOND).for_each(|_| trip.tick_all(&[Input::NONE, JOIN]));
    assert_eq!((trip.players(), trip.can_be_joined()), (1, true));
    trip.tick_all(&[Input::NONE, JOIN, Input::NONE, JOIN]);
    assert_eq!((trip.players(), trip.events()), (2, &[Event::Joined(1)][..]));
}

#[test]
fn a_newcomer_looks_like_nobody_else() {
    let mut trip = Trip::start(&Setup::default().with_cast(vec![1]));
    trip.tick_all(&[JOIN; 8]);
    let cast = trip.round().bombers().iter().map(|bomber| bomber.character);
    assert_eq!(Vec::from_iter(cast), [1, 0, 2, 3]);
}

#[test]
fn a_replay_repeats_who_joined_and_when() {
    let setup = super::setup(&corridor("time = 1", "#P P#X#"));
    let mut game = Adventure::new(&setup).unwrap();
    let mut tape = Tape::new(&game);
    (0..30).for_each(|_| tape.step(&mut game, &[]));
    (0..60).for_each(|_| tape.step(&mut game, &[Input::NONE, JOIN]));
    let replay = Replay::read(&Replay::new(&setup, &tape).to_bytes()).unwrap();
    let (_, tape) = replay.verify::<Adventure>().unwrap();
    assert_eq!([60, 61].map(|tick| tape.seek(tick).players()), [1, 2]);
}
