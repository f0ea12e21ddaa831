//! How a server stops.

use std::net::TcpListener;

use laberinto_net::protocol::{ClientMessage, Command, Refusal, Request};

use crate::support::*;

#[test]
fn a_draining_server_keeps_its_match_and_takes_nobody_new() {
    let server = start(|_| {});
    assert_has(&get(&server, "/healthz"), &["200 OK"]);
    let (mut playing, mut waiting) = (Peer::new(&server), Peer::new(&server));
    waiting.enter(battle());
    let (code, token) = playing.enter(battle());
    playing.send(&ClientMessage::Command(Command::Start));
    playing.read_tick();

    server.drain();
    assert_eq!(waiting.refusal(), Refusal::ShuttingDown);
    assert_has(&get(&server, "/healthz"), &[" 503 "]);
    assert_eq!(Peer::upgrade(&server, "/ws", &[]).err(), Some(503));
    drop(playing);
    let path = format!("/ws?room={code}");
    let mut back = Peer::upgrade(&server, &path, &[]).unwrap();
    back.enter(Request::Return { code, token, progress: Default::default() });
    back.read_tick();
    assert!(!server.has_stopped());

    back.send(&ClientMessage::Command(Command::Stop));
    assert_eq!(back.refusal(), Refusal::ShuttingDown);
    wait_for(|| server.has_stopped().then_some(()));
}

#[test]
fn dropping_a_server_at_home_tells_the_guests_and_frees_the_port() {
    let server = start_at_home();
    let (mut host, mut guest) = (Peer::new(&server), Peer::new(&server));
    let (code, _) = host.enter(battle());
    guest.enter(Request::Join(code));
    let (address, _idle) = (server.address(), connect(&server));
    // Nobody reads or closes meanwhile, and still this returns.
    drop(server);
    assert_eq!(guest.refusal(), Refusal::HostLeft);
    wait_for(|| TcpListener::bind(address).ok());
}
