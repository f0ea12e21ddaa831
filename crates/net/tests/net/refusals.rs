//! Bad input gets a quick refusal, which harms nobody else.

use laberinto_net::limits::{
    HANDSHAKE_TIMEOUT, MAX_LARGE_MESSAGE_BYTES, MESSAGE_BURST, SILENCE_TIMEOUT,
};
use laberinto_net::protocol::{
    ClientMessage, Code, Command, MemberId, PackedInput, Refusal, Request,
    Token,
};
use laberinto_net::{ConnectionId, TICK};

use crate::simulation::{World, seconds};
use crate::support::*;

/// Checks that the peer which `offend` returns is refused for this `reason`,
/// and that the match in its room and that in another go on as before.
#[track_caller]
fn check(reason: Refusal, offend: impl FnOnce(&mut World) -> Peer) {
    let mut world = room(corridors(), &[1, 1]);
    world.host(corridors(), 2);
    settle(&mut world);
    command(&mut world, 2, Command::Start);
    start(&mut world);
    let ticks = |world: &World| {
        [0, 1, 2].map(|it| world[it].timeline().confirmed_ticks())
    };
    let (began, before) = (world.now, ticks(&world));
    assert_eq!(offend(&mut world).refusal(), Some(reason));
    settle(&mut world);
    let passed = (world.now - began).div_duration_f64(TICK) as u32;
    for (before, after) in before.into_iter().zip(ticks(&world)) {
        assert!((after - before).abs_diff(passed) <= 1);
    }
    assert_eq!(world.refusals(), [reason]);
}

/// The same for a guest who sends these `bytes` so many `times`.
#[track_caller]
fn check_guest(reason: Refusal, bytes: &[u8], times: u32) {
    check(reason, |world| {
        let mut peer = Peer::guest(world);
        (0..times).for_each(|_| peer.send_bytes(world, bytes.into()));
        peer
    });
}

/// A message with so many inputs for `seat` in match `number`.
fn inputs(number: u32, seat: u8, count: usize) -> ClientMessage {
    let inputs = vec![(seat, PackedInput::default()); count];
    ClientMessage::Inputs { number, tick: u32::MAX, inputs }
}

#[test]
fn an_oversized_message_is_refused() {
    check_guest(Refusal::TooLarge, &[9; MAX_LARGE_MESSAGE_BYTES + 1], 1);
    check_guest(Refusal::TooLarge, &inputs(7, 0, 512).encode(), 1);
}

#[test]
fn a_malformed_message_is_refused() {
    let second_hello = hello(Request::Open(corridors())).encode();
    for bytes in [&[][..], &[99], &[1, 0], &[3, 0], &second_hello] {
        check_guest(Refusal::Malformed, bytes, 1);
    }
}

#[test]
fn any_first_message_but_a_hello_is_refused() {
    check(Refusal::Malformed, |world| {
        let mut peer = Peer::new(world);
        peer.send(world, &ping(0));
        peer
    });
}

#[test]
fn too_many_messages_are_refused_and_expensive_ones_sooner() {
    check_guest(Refusal::TooFrequent, &ping(0).encode(), MESSAGE_BURST + 1);
    check_guest(Refusal::TooFrequent, &ClientMessage::Resend.encode(), 25);
}

#[test]
fn an_input_for_another_seat_is_refused() {
    for seat in [0, 2, 255] {
        check_guest(Refusal::NotYourSeat, &inputs(1, seat, 1).encode(), 1);
    }
}

#[test]
fn an_input_for_another_match_is_ignored() {
    let mut world = room(corridors(), &[1, 1]);
    start(&mut world);
    let mut peer = Peer::guest(&mut world);
    peer.send(&mut world, &inputs(2, 0, 1));
    assert_eq!(peer.refusal(), None);
}

#[test]
fn a_guest_who_acts_as_the_host_is_refused() {
    use Command::{Lock, Remove, Start, Stop};
    let commands = [Lock(true), Remove(MemberId(1)), Start, Stop];
    let messages = commands.map(ClientMessage::Command).into_iter();
    for message in messages.chain([ClientMessage::Configure(corridors())]) {
        check_guest(Refusal::NotHost, &message.encode(), 1);
    }
}

#[test]
fn a_wrong_code_or_token_is_refused() {
    let wrong = Code::parse("A000000").unwrap();
    check(Refusal::NoSuchRoom, |it| Peer::asking(it, Request::Join(wrong)));
    check(Refusal::NoSuchRoom, |it| {
        Peer::asking(it, comeback(wrong, Token(0)))
    });
    // A token is good only in its own room.
    check(Refusal::WrongToken, |world| {
        let token = world[2].ticket().unwrap().1;
        Peer::asking(world, comeback(code(world), token))
    });
}

#[test]
fn a_connection_that_says_nothing_is_closed() {
    check(Refusal::Silent, |world| {
        let mut peer = Peer::new(world);
        world.run(HANDSHAKE_TIMEOUT - seconds(1));
        assert_eq!(peer.refusal(), None);
        world.run(seconds(2));
        peer
    });
    check(Refusal::Silent, |world| {
        let mut peer = Peer::guest(world);
        world.run(SILENCE_TIMEOUT - seconds(1));
        assert_eq!(peer.refusal(), None);
        world.run(seconds(2));
        peer
    });
}

#[test]
fn a_client_that_never_reads_is_closed() {
    check(Refusal::NotReading, |world| {
        let mut peer = Peer::guest(world);
        for _ in 0..=SILENCE_TIMEOUT.as_secs() {
            peer.send(world, &ping(0));
            world.run(seconds(1));
        }
        peer
    });
}

#[test]
fn a_reason_that_only_the_socket_can_notice_reaches_the_client() {
    check(Refusal::ForeignOrigin, |world| {
        let peer = Peer::new(world);
        settle(world);
        let now = world.now;
        // Three devices have connected before it.
        world.hub().refuse(ConnectionId(4), Refusal::ForeignOrigin, now);
        settle(world);
        peer
    });
}
