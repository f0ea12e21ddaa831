//! A server that stops, in good order or not.

use laberinto_net::protocol::{Command, Refusal};
use laberinto_net::{Config, Ending, Status};

use crate::matches::lay_bomb;
use crate::members::at_home;
use crate::simulation::{Hands, Noticed, World, seconds, verified_checksum};
use crate::support::*;

/// Checks that every device has a replay that ends on what it shows.
fn check_replays(world: &mut World) {
    for device in &mut world.devices {
        let timeline = device.client.timeline_mut().unwrap();
        assert!(timeline.shown().status().tick > 10);
        assert_eq!(
            timeline.shown().checksum().number(),
            verified_checksum(timeline)
        );
    }
}

#[test]
fn a_draining_server_lets_a_match_end_and_takes_nothing_new() {
    let mut world = room(corridors(), &[1, 1]);
    start(&mut world);
    let waiting = world.host(corridors(), 1);
    settle(&mut world);
    world.hub().drain();
    world.host(corridors(), 1);
    world.join(0);
    world[1].reload();
    settle(&mut world);
    for device in &world.devices[waiting..] {
        assert_eq!(*device.client.status(), refused(Refusal::ShuttingDown));
    }
    assert!(world[0].is_connected() && world[1].is_connected());
    lay_bomb(&mut world, 1);
    world.run_until(seconds(12), |world| {
        world[0].has_ended() && world[1].has_ended()
    });
    assert!(world[0].has_finished(1) && world[1].has_finished(1));
    assert_eq!(world.hub().load(), Default::default());
}

#[test]
fn a_draining_server_starts_no_rematch() {
    let mut world = room(corridors(), &[1]);
    start(&mut world);
    world.hub().drain();
    world[0].client.command(Command::Stop);
    command(&mut world, 0, Command::Start);
    assert!(world[0].has_finished(1) && world[0].has_ended());
}

#[test]
fn a_server_that_stops_at_once_says_why_and_all_keep_the_replay() {
    for (config, reason) in [
        (Config::default(), Refusal::ShuttingDown),
        (at_home(), Refusal::HostLeft),
    ] {
        let mut world = room_on(config, corridors(), &[1, 1]);
        start(&mut world);
        let now = world.now;
        world.hub().shut_down(now);
        settle(&mut world);
        assert_eq!(*world[1].client.status(), refused(reason));
        assert_eq!(world.hub().load(), Default::default());
        check_replays(&mut world);
    }
}

#[test]
fn when_a_server_dies_everybody_is_told_and_keeps_the_replay() {
    for by_client in [true, false] {
        let mut world = room(corridors(), &[1, 1, 0]);
        start(&mut world);
        world[1].hands = Hands::mashing(1, u32::MAX);
        world.run(seconds(2));
        world.kill_server(Noticed { by_client, by_server: false });
        world.run(seconds(6));
        for device in &world.devices {
            assert_eq!(*device.client.status(), Status::Reconnecting);
            assert!(device.timeline().stalled_for() > 300);
        }
        world.run(seconds(15));
        for device in &world.devices {
            assert_eq!(*device.client.status(), Status::Ended(Ending::Lost));
        }
        check_replays(&mut world);
    }
}

#[test]
fn a_server_that_cannot_be_reached_is_reported_with_the_reason() {
    let mut world = World::new(Config::default(), 1);
    world.kill_server(Noticed::BY_BOTH);
    world.host(corridors(), 1);
    settle(&mut world);
    let ending = Ending::Unreachable("closed".to_owned());
    assert_eq!(*world[0].client.status(), Status::Ended(ending));
}
