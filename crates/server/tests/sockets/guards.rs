//! What a server does with a WebSocket that misbehaves.

use std::io::{self, BufRead, BufReader, Write};
use std::net::Ipv4Addr;
use std::time::{Duration, Instant};

use laberinto_net::limits::MAX_LARGE_MESSAGE_BYTES;
use laberinto_net::protocol::{ClientMessage, Command, Refusal};
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::protocol::frame::Frame;
use tokio_tungstenite::tungstenite::protocol::frame::coding::{Data, OpCode};

use crate::support::*;

#[test]
fn a_page_of_another_site_gets_no_socket() {
    let server = start(|_| {});
    for (origin, host, refusal) in [
        ("https://games.example", "games.example", None),
        ("https://games.example", "GAMES.example:443", None),
        ("http://[::1]:7420", "[::1]:7420", None),
        ("https://other.example", "games.example", Some(403)),
        ("https://games.example.other.example", "games.example", Some(403)),
        ("http://games.example:81", "games.example:80", Some(403)),
        ("null", "games.example", Some(403)),
        ("", "games.example", Some(403)),
    ] {
        let headers = [("origin", origin), ("host", host)];
        let result = Peer::upgrade(&server, "/ws", &headers);
        assert_eq!(result.err(), refusal, "{origin} at {host}");
    }
    assert_has(&get(&server, "/metrics"), &["\"foreign-origin\"} 5\n"]);
}

#[test]
fn at_home_a_public_name_that_leads_here_gets_no_socket() {
    let server = start_at_home();
    for (host, refusal) in [
        ("192.168.1.20:7420", None),
        ("[fd00::1]:7420", None),
        ("localhost:7420", None),
        ("study.local:7420", None),
        ("rebound.example:7420", Some(403)),
        ("192.168.1.20.rebound.example", Some(403)),
    ] {
        let origin = format!("http://{host}");
        let headers = [("origin", &*origin), ("host", host)];
        let result = Peer::upgrade(&server, "/ws", &headers);
        assert_eq!(result.err(), refusal, "{host}");
    }
}

#[test]
fn a_bad_frame_is_refused_with_its_reason_and_another_room_plays_on() {
    let server = start(|_| {});
    let mut other = Peer::new(&server);
    other.enter(battle());
    other.send(&ClientMessage::Command(Command::Start));
    let refusal = |messages: Vec<Message>| {
        let mut peer = Peer::new(&server);
        messages.into_iter().for_each(|message| peer.0.send(message).unwrap());
        peer.refusal()
    };
    let part = |kind| {
        let bytes = vec![1; MAX_LARGE_MESSAGE_BYTES / 2 + 1];
        Message::Frame(Frame::message(bytes, OpCode::Data(kind), false))
    };
    let large = Message::binary(vec![1; MAX_LARGE_MESSAGE_BYTES + 1]);
    assert_eq!(refusal(vec![large]), Refusal::TooLarge);
    let parts = vec![part(Data::Binary), part(Data::Continue)];
    assert_eq!(refusal(parts), Refusal::TooLarge);
    assert_eq!(refusal(vec![Message::text("hello")]), Refusal::Malformed);
    assert_eq!(refusal(vec![part(Data::Continue)]), Refusal::Malformed);
    assert_eq!(refusal(vec![Message::binary(vec![9])]), Refusal::Malformed);
    other.read_tick();
    assert_eq!((server.load().matches, server.load().connections), (1, 1));
}

#[test]
fn a_huge_frame_is_refused_before_it_has_arrived() {
    let server = start(|_| {});
    let mut peer = Peer::new(&server);
    let header = [0x82, 0xff, 0, 0, 0, 0, 0x40, 0, 0, 0, 1, 2, 3, 4];
    peer.0.get_mut().write_all(&header).unwrap();
    assert_eq!(peer.refusal(), Refusal::TooLarge);
}

#[test]
fn a_flood_that_the_hub_never_sees_is_read_slowly() {
    let server = start(|_| {});
    let (start, mut peer) = (Instant::now(), Peer::new(&server));
    for _ in 0..500 {
        peer.0.send(Message::Pong(vec![0; 120].into())).unwrap();
    }
    peer.enter(battle());
    // A busy machine can only make this longer.
    assert!(start.elapsed() > Duration::from_millis(250));
}

#[test]
fn a_forwarded_address_is_believed_only_from_a_trusted_proxy() {
    for (proxy, logged) in [
        (Ipv4Addr::LOCALHOST, "address=192.0.2.7 reason=malformed"),
        (Ipv4Addr::new(127, 0, 0, 2), "address=127.0.0.1 reason=malformed"),
    ] {
        let (reader, writer) = io::pipe().unwrap();
        let server = start(|options| {
            options.trusted_proxies.push(proxy.into());
            options.log = Some(Box::new(writer));
        });
        let headers = [("x-forwarded-for", "192.0.2.66, 192.0.2.7")];
        let mut peer = Peer::upgrade(&server, "/ws", &headers).unwrap();
        peer.0.send(Message::text("")).unwrap();
        let line = BufReader::new(reader).lines().next().unwrap().unwrap();
        assert_has(&line, &[logged]);
    }
}
