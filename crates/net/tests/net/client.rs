//! A client whose game goes wrong, or whose server misbehaves.

use std::iter;

use laberinto_net::limits::MAX_MATCH_TICKS;
use laberinto_net::protocol::{
    Command, Emote, MemberId, PackedInput, Place, Refusal, Roster,
    ServerMessage, Ticks,
};
use laberinto_net::{
    Client, ConnectionId, Ending, Event, Incoming, News, Status, TICK,
};

use crate::encoding::server_messages;
use crate::matches::lay_bomb;
use crate::scripts::client_of;
use crate::simulation::steady::in_corridors;
use crate::simulation::{Quality, Way, World, bombers, millis, seconds};
use crate::support::*;

/// A client that has been sent these `messages`.
pub(crate) fn client_that_gets(messages: Vec<Vec<u8>>) -> Client {
    let arrivals = messages.into_iter().map(Incoming::Message).map(Some);
    let mut client = client_of(arrivals);
    client.update(TICK, &[], |_, _| {});
    client
}

/// The first so many messages of a server that starts a match of two.
fn opening(count: usize) -> impl Iterator<Item = Vec<u8>> {
    server_messages().into_iter().take(count).map(|it| it.encode())
}

/// A client that is sent the start of a match, and then `message` for ever.
fn flooded_with(message: &ServerMessage) -> Client {
    let messages = opening(4).chain(iter::repeat(message.encode()));
    let mut client = client_of(messages.map(Incoming::Message).map(Some));
    client.update(TICK, &[], |_, _| {});
    client
}

/// A message with so many inputs.
fn ticks(count: usize) -> ServerMessage {
    let inputs = vec![PackedInput::default(); count];
    ServerMessage::Ticks(Ticks { inputs, checksum: None, is_last: false })
}

fn rebuilds(world: &World) -> usize {
    world[0].news.iter().filter(|&&news| news == News::Rebuilding).count()
}

#[test]
fn a_client_that_differs_says_so_and_rebuilds_the_true_game() {
    let mut world = in_corridors(Quality::new(100, 10), 1);
    world[0].line.0.borrow_mut().tap.ticks_to_spoil = 1;
    world.run(seconds(5));
    command(&mut world, 0, Command::Stop);
    let checksum = |it: usize| world[it].timeline().shown().checksum();
    assert_eq!((rebuilds(&world), checksum(0)), (1, checksum(1)));
    assert!(world.log.contains(&Event::Diverged(1)));
}

#[test]
fn a_client_that_finds_a_difference_while_it_reconnects_rebuilds_too() {
    let mut world = in_corridors(Quality::new(100, 0), 1);
    world[0].line.0.borrow_mut().tap.checksums_to_spoil = 1;
    // The wrong checksum arrives together with the end of the connection.
    world[0].line.stall(&[Way::Down], seconds(1));
    world.run(millis(700));
    let now = world.now;
    world.hub().disconnect(ConnectionId(1), now);
    world.run(seconds(3));
    assert!(rebuilds(&world) == 1 && !world[0].member().is_away);
}

#[test]
fn a_rebuild_reports_no_step_as_new_again() {
    let mut world = in_corridors(Quality::new(20, 0), 1);
    world[0].line.0.borrow_mut().tap.checksums_to_spoil = 1;
    // The start of the match arrives some updates before its ticks.
    world[0].line.0.borrow_mut().quality.byte_time = millis(1) / 10;
    world.run(seconds(3));
    assert_eq!((rebuilds(&world), world[0].referee.repeats), (1, 0));
}

#[test]
fn a_wrong_result_is_never_shown_as_the_end() {
    let mut world = in_corridors(Quality::new(200, 0), 1);
    let checksum = world[0].line.0.borrow().tap.log.len();
    // The next checksum is the last one.
    world.run_until(seconds(1), |world| {
        let sent = world[0].line.0.borrow().tap.log.len();
        sent > checksum && sent.is_multiple_of(60)
    });
    world[0].line.0.borrow_mut().tap.checksums_to_spoil = 1;
    world[0].client.command(Command::Stop);
    world.run_until(seconds(1), |world| rebuilds(world) == 1);
    assert!(!world[0].timeline().is_over());
    world.run_until(seconds(1), |world| world[0].has_finished(1));
}

#[test]
fn a_client_that_still_differs_gives_up_and_may_try_again() {
    let mut world = in_corridors(Quality::new(100, 10), 1);
    world[0].line.0.borrow_mut().tap.checksums_to_spoil = u32::MAX;
    world.run_until(seconds(5), |world| world[0].has_ended());
    assert_eq!(*world[0].client.status(), Status::Ended(Ending::Diverged));
    assert_eq!(rebuilds(&world), 3);
    world[0].line.0.borrow_mut().tap.checksums_to_spoil = 0;
    world[0].client.retry();
    world.run(seconds(2));
    assert!(world[0].is_connected() && !world[0].member().is_away);
}

#[test]
fn a_death_is_shown_only_once_it_is_confirmed() {
    let mut world = in_corridors(Quality::new(250, 0), 1);
    lay_bomb(&mut world, 0);
    world.run_until(seconds(5), |world| {
        world[0].timeline().shown().pause().is_some()
    });
    let timeline = world[0].timeline();
    assert!(timeline.confirmed().pause().is_some());
    assert!(timeline.shown_ticks() > timeline.confirmed_ticks() + 10);
}

#[test]
fn in_a_stall_the_picture_stops_and_then_catches_up() {
    let mut world = in_corridors(Quality::new(50, 0), 1);
    hold(&mut world, 0, laberinto_rules::board::Direction::Left);
    world[0].line.stall(&[Way::Down], seconds(1));
    world.run(millis(700));
    let body = |world: &World| bombers(world[0].timeline().shown())[0].body;
    let stopped = body(&world);
    world.run(millis(250));
    assert!(body(&world) == stopped && world[0].timeline().stalled_for() > 15);
    settle(&mut world);
    assert!(body(&world) != stopped && world[0].timeline().stalled_for() == 0);
}

#[test]
fn a_message_that_makes_no_sense_ends_the_client() {
    let roster = |count, character, team| {
        let places = vec![Place { owner: None, character, team }; count];
        ServerMessage::Roster(Roster { places, ..Roster::default() }).encode()
    };
    for (count, last) in [
        (0, vec![99]),
        (0, roster(2, 0, None)),
        (0, opening(4).last().unwrap()),
        (3, ticks(2).encode()),
        (4, ticks(3).encode()),
        (4, roster(9, 0, None)),
        (4, roster(2, 8, None)),
        (4, roster(2, 0, Some(0))),
    ] {
        let client = client_that_gets(opening(count).chain([last]).collect());
        assert_eq!(*client.status(), Status::Ended(Ending::Garbled));
    }
}

#[test]
fn an_update_returns_however_much_the_server_sends() {
    for message in &server_messages()[..7] {
        flooded_with(message);
    }
}

#[test]
fn news_that_nobody_takes_is_dropped() {
    let mut client =
        flooded_with(&ServerMessage::Emote(MemberId(1), Emote::Oops));
    assert_eq!(iter::from_fn(|| client.take_news()).count(), 64);
}

#[test]
fn a_client_keeps_no_more_ticks_than_a_match_can_have() {
    let client = flooded_with(&ticks(MAX_MATCH_TICKS as usize / 100));
    assert_eq!(*client.status(), Status::Ended(Ending::Garbled));
}

#[test]
fn a_client_does_not_try_for_ever_when_its_token_is_refused() {
    let refusal = ServerMessage::Refused(Refusal::WrongToken);
    let client = flooded_with(&refusal);
    assert_eq!(*client.status(), refused(Refusal::WrongToken));
}
