//! A bot plays for somebody who is away, and he gets his seat back.

use laberinto_net::limits::{ABSENCE_TIMEOUT, TAKEOVER_TIMEOUT};
use laberinto_net::protocol::Command;
use laberinto_rules::Input;
use laberinto_rules::board::Direction::{Left, Right};

use crate::members::{switch_off, switch_on};
use crate::simulation::setups::{battle, on_level};
use crate::simulation::steady::playing;
use crate::simulation::{
    Noticed, Quality, Screen, Way, World, millis, seconds,
};
use crate::support::*;

/// Two idle players in a battle.
fn duel() -> World {
    playing(battle(2, ""), 2, Quality::new(60, 10), 1)
}

/// Whether the second seat has done anything, which only a bot would.
fn has_bot_played(world: &World) -> bool {
    let log = &world[0].line.0.borrow().tap.log;
    log.iter().skip(1).step_by(2).any(|it| it.unpack() != Input::NONE)
}

/// Checks that a bot plays for the second device after `leave`, and that the
/// device steers again soon after `come_back`.
#[track_caller]
fn check(leave: impl Fn(&mut World), come_back: impl Fn(&mut World)) {
    let mut world = duel();
    let member = id(&world, 1);
    leave(&mut world);
    world.run(TAKEOVER_TIMEOUT + seconds(1));
    assert!(is_away(&world, 1) && has_bot_played(&world));
    come_back(&mut world);
    world.run_until(seconds(6), |world| {
        !world[0].client.roster().members[1].is_away
    });
    for direction in [Left, Right] {
        hold(&mut world, 1, direction);
        settle(&mut world);
        let input = *world[0].line.0.borrow().tap.log.last().unwrap();
        assert_eq!(input.unpack(), Input::NONE.holding(direction));
    }
    assert_eq!(id(&world, 1), member);
}

#[test]
fn a_player_gets_his_seat_back_after_a_drop() {
    check(
        |world| switch_off(world, 1),
        |world| world[1].screen = Screen::Visible,
    );
}

#[test]
fn a_player_gets_his_seat_back_after_a_drop_that_nobody_noticed() {
    let noticed = Noticed { by_client: false, by_server: false };
    check(|world| world[1].line.cut(noticed), |_| {});
}

#[test]
fn a_player_gets_his_seat_back_after_a_reload() {
    check(
        |world| switch_off(world, 1),
        |world| {
            world[1].reload();
            world[1].screen = Screen::Visible;
        },
    );
}

#[test]
fn a_player_gets_his_seat_back_from_a_hidden_or_frozen_tab() {
    for screen in [Screen::Hidden, Screen::Frozen] {
        check(
            |world| world[1].screen = screen,
            |world| world[1].screen = Screen::Visible,
        );
    }
}

#[test]
fn a_player_gets_his_seat_back_after_a_stall_in_either_direction() {
    for way in [Way::Up, Way::Down] {
        check(|world| world[1].line.stall(&[way], seconds(3)), |_| {});
    }
}

#[test]
fn no_bot_takes_over_in_a_short_stall() {
    for way in [Way::Up, Way::Down] {
        let mut world = duel();
        world[1].line.stall(&[way], millis(1200));
        for _ in 0..200 {
            world.run(millis(10));
            assert!(!is_away(&world, 1) && !has_bot_played(&world));
        }
    }
}

#[test]
fn no_bot_takes_over_because_the_server_itself_stalled() {
    let mut world = duel();
    world.stalled_until = world.now + seconds(3);
    world.run(seconds(6));
    assert!(!is_away(&world, 0) && !is_away(&world, 1));
    assert!(!has_bot_played(&world));
}

#[test]
fn a_bot_plays_the_rest_of_the_match_for_somebody_who_leaves() {
    let mut world = duel();
    command(&mut world, 1, Command::Leave);
    world.run(seconds(1));
    assert!(has_bot_played(&world) && world[0].client.roster().is_playing);
}

#[test]
fn a_player_keeps_his_seat_for_as_long_as_the_match_runs() {
    let cells = on_level("battle", "time = 999\n\n#####\n#P#P#\n#####", "");
    let mut world = playing(cells, 2, Quality::default(), 1);
    let member = id(&world, 1);
    switch_off(&mut world, 1);
    world.run(ABSENCE_TIMEOUT * 2);
    switch_on(&mut world, 1);
    assert!(id(&world, 1) == member && !is_away(&world, 1));
}

#[test]
fn a_match_that_nobody_is_connected_to_is_ended() {
    let cells = on_level("battle", "time = 999\n\n#####\n#P#P#\n#####", "");
    let mut world = playing(cells, 1, Quality::default(), 1);
    switch_off(&mut world, 0);
    world.run(ABSENCE_TIMEOUT - seconds(1));
    assert_eq!(world.hub().load().matches, 1);
    world.run(seconds(2));
    assert_eq!(world.hub().load().matches, 0);
    switch_on(&mut world, 0);
    assert!(world[0].has_finished(1));
}
