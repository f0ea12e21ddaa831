//! How members come and go, and who is the host.

use laberinto_net::limits::{ABSENCE_TIMEOUT, HOST_TIMEOUT, IDLE_TIMEOUT};
use laberinto_net::protocol::{
    ClientMessage, Command, Refusal, Request, ServerMessage,
};
use laberinto_net::{Config, Ending, Status};

use crate::simulation::{Noticed, Screen, Way, World, millis, seconds};
use crate::support::*;

/// Takes `device` off the network until its screen is made visible.
pub(crate) fn switch_off(world: &mut World, device: usize) {
    world[device].screen = Screen::Frozen;
    world[device].line.cut(Noticed::BY_BOTH);
}

/// Lets `device` come back.
pub(crate) fn switch_on(world: &mut World, device: usize) {
    world[device].screen = Screen::Visible;
    world.run(seconds(2));
}

/// A server inside the host's program.
pub(crate) fn at_home() -> Config {
    let mut config = Config::default();
    config.is_at_home = true;
    config
}

#[test]
fn a_member_who_leaves_does_not_come_back_by_himself() {
    let mut world = room(corridors(), &[1, 1]);
    command(&mut world, 1, Command::Leave);
    world.run(seconds(2));
    assert_eq!(*world[1].client.status(), Status::Ended(Ending::Left));
    assert_eq!(world[0].client.roster().members.len(), 1);
}

#[test]
fn a_removed_member_is_told_and_his_seat_goes_to_a_bot() {
    let mut world = room(corridors(), &[1, 1]);
    let guest = id(&world, 1);
    command(&mut world, 0, Command::Remove(guest));
    assert_eq!(*world[1].client.status(), refused(Refusal::Removed));
    assert_eq!(seating(&world), [Some(0), None]);
}

#[test]
fn a_locked_room_lets_only_its_own_members_in() {
    let mut world = room(corridors(), &[1, 1]);
    command(&mut world, 0, Command::Lock(true));
    world[1].reload();
    join(&mut world, 1);
    assert!(world[1].is_connected() && world[1].client.roster().is_locked);
    assert_eq!(*world[2].client.status(), refused(Refusal::Locked));
    command(&mut world, 0, Command::Lock(false));
    world[2].client.retry();
    settle(&mut world);
    assert!(world[2].is_connected());
}

#[test]
fn the_oldest_player_takes_over_from_a_host_who_leaves() {
    let mut world = room(corridors(), &[1, 0, 1, 1]);
    command(&mut world, 0, Command::Leave);
    assert!(world[2].client.is_host());
    command(&mut world, 2, Command::Start);
    assert!(world[1].client.roster().is_playing);
}

#[test]
fn a_host_who_stays_away_is_replaced_and_comes_back_as_a_guest() {
    let mut world = room(corridors(), &[1, 1]);
    switch_off(&mut world, 0);
    world.run(HOST_TIMEOUT - seconds(1));
    assert!(!world[1].client.is_host());
    world.run(seconds(2));
    assert!(world[1].client.is_host());
    // On a slow line the new roster comes some time after the welcome.
    world[0].line.0.borrow_mut().quality.byte_time = millis(1);
    world[0].client.configure(corridors()).unwrap();
    switch_on(&mut world, 0);
    assert!(world[0].is_connected() && !world[0].client.is_host());
    assert_eq!(world.refusals(), []);
}

#[test]
fn a_host_who_sends_the_link_from_another_app_keeps_his_room() {
    let mut world = room(corridors(), &[1]);
    switch_off(&mut world, 0);
    world.run(ABSENCE_TIMEOUT * 2);
    join(&mut world, 1);
    world.run(HOST_TIMEOUT / 2);
    switch_on(&mut world, 0);
    assert!(world[0].is_connected() && world[0].client.is_host());
}

#[test]
fn somebody_who_enters_just_as_the_last_member_leaves_is_the_host() {
    let mut world = room(corridors(), &[1]);
    let mut last = Peer::guest(&mut world);
    command(&mut world, 0, Command::Leave);
    last.send(&mut world, &ClientMessage::Command(Command::Lock(false)));
    last.send(&mut world, &ClientMessage::Command(Command::Leave));
    let mut next = Peer::guest(&mut world);
    next.send(&mut world, &ClientMessage::Command(Command::Start));
    assert_eq!((next.refusal(), world.hub().load().matches), (None, 1));
}

#[test]
fn a_member_who_stays_away_is_forgotten_and_comes_back_as_a_new_one() {
    let mut world = room(corridors(), &[1, 1]);
    let old = id(&world, 1);
    switch_off(&mut world, 1);
    world.run(ABSENCE_TIMEOUT - seconds(1));
    assert_eq!(seating(&world), [Some(0), Some(1)]);
    world.run(seconds(2));
    assert_eq!(seating(&world), [Some(0), None]);
    switch_on(&mut world, 1);
    assert!(world[1].is_connected() && id(&world, 1) != old);
}

#[test]
fn a_forgotten_player_does_not_steer_the_seat_that_he_had() {
    for is_stopped in [false, true] {
        let mut world = room(corridors(), &[1, 1]);
        start(&mut world);
        switch_off(&mut world, 1);
        let guest = id(&world, 1);
        command(&mut world, 0, Command::Remove(guest));
        if is_stopped {
            command(&mut world, 0, Command::Stop);
        }
        world[1].line.0.borrow_mut().quality.byte_time = millis(1);
        switch_on(&mut world, 1);
        assert!(world[1].is_connected() && !world[1].member().is_away);
        assert_eq!(world[1].timeline().is_over(), is_stopped);
    }
}

#[test]
fn a_second_tab_with_the_same_token_replaces_the_first() {
    let mut world = room(corridors(), &[1, 1]);
    let (code, token) = world[1].ticket().unwrap();
    let mut second = Peer::asking(&mut world, comeback(code, token));
    settle(&mut world);
    assert_eq!(*world[1].client.status(), refused(Refusal::Replaced));
    assert_eq!(second.refusal(), None);
}

#[test]
fn an_old_try_to_come_back_does_not_replace_a_newer_one() {
    let mut world = room(corridors(), &[1, 1]);
    let (code, token) = world[1].ticket().unwrap();
    let mut old = Peer::new(&mut world);
    settle(&mut world);
    world[1].reload();
    settle(&mut world);
    old.send(&mut world, &hello(comeback(code, token)));
    settle(&mut world);
    assert!(world[1].is_connected() && old.received.is_empty());
}

#[test]
fn a_room_is_closed_when_its_last_member_leaves() {
    let mut world = room(corridors(), &[1]);
    start(&mut world);
    command(&mut world, 0, Command::Leave);
    assert_eq!(world.hub().load(), Default::default());
}

#[test]
fn an_idle_room_is_closed_unless_it_is_at_home() {
    for (config, status) in [
        (Config::default(), refused(Refusal::Idle)),
        (at_home(), Status::Connected),
    ] {
        let mut world = room_on(config, corridors(), &[1]);
        world[0].screen = Screen::Hidden;
        world.run(IDLE_TIMEOUT - seconds(1));
        assert!(world[0].is_connected());
        world.run(seconds(3));
        assert_eq!(*world[0].client.status(), status);
    }
}

#[test]
fn a_server_at_home_has_one_room_and_one_host() {
    let mut world = room_on(at_home(), corridors(), &[1, 1]);
    let mut other = Peer::asking(&mut world, Request::Open(corridors()));
    assert_eq!(other.refusal(), Some(Refusal::ServerFull));
    switch_off(&mut world, 0);
    world.run(ABSENCE_TIMEOUT * 2);
    switch_on(&mut world, 0);
    assert!(world[0].is_connected() && world[0].client.is_host());
}

#[test]
fn a_match_that_ended_before_a_member_came_is_never_sent_to_him() {
    let mut world = room(corridors(), &[1]);
    start(&mut world);
    command(&mut world, 0, Command::Stop);
    join(&mut world, 1);
    world[1].line.stall(&[Way::Up], seconds(6));
    world.run(seconds(8));
    assert!(world[1].is_connected() && world[1].news.len() > 1);
    assert!(world[1].client.timeline().is_none());
}

#[test]
fn rosters_are_not_sent_as_fast_as_a_member_changes() {
    let mut world = room(corridors(), &[1]);
    let mut peer = Peer::guest(&mut world);
    for count in 0..100 {
        peer.send(
            &mut world,
            &ClientMessage::Command(Command::SetPeople(count % 2)),
        );
        world.run(millis(2));
    }
    let is_roster =
        |it: &&ServerMessage| matches!(it, ServerMessage::Roster(_));
    assert!(peer.received.iter().filter(is_roster).count() < 8);
}
