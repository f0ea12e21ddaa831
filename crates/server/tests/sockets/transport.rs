//! The desktop's transport, against servers that do as each test says.

use std::net::{TcpListener, TcpStream};

use laberinto_net::limits::MAX_LARGE_MESSAGE_BYTES;
use laberinto_net::protocol::{ClientMessage, Command, Refusal, ServerMessage};
use laberinto_net::{Incoming, Transport};
use laberinto_server::Connector;
use tokio_tungstenite::tungstenite::{self, Message, WebSocket};

use crate::support::*;

/// Opens `transport`, and returns the other end once it has connected.
fn open(transport: &mut dyn Transport) -> WebSocket<TcpStream> {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    transport.open(&format!("ws://{}/ws", listener.local_addr().unwrap()));
    transport.send(b"early".to_vec());
    let (stream, _) = listener.accept().unwrap();
    stream.set_read_timeout(Some(TIMEOUT)).unwrap();
    let mut socket = tungstenite::accept(stream).unwrap();
    assert_eq!(socket.read().unwrap(), Message::binary(&b"early"[..]));
    socket
}

#[test]
fn closing_writes_all_that_was_sent() {
    let connector = Connector::default();
    let mut transport = connector.transport();
    let mut socket = open(&mut *transport);
    (0..100).for_each(|number| transport.send(vec![number]));
    drop(transport);
    for number in 0..100 {
        assert_eq!(socket.read().unwrap(), Message::binary(vec![number]));
    }
    assert!(socket.read().unwrap().is_close());
    drop(socket);
    connector.finish();
}

#[test]
fn messages_arrive_in_order_and_then_the_end_even_past_a_full_queue() {
    let mut transport = Connector::default().transport();
    let mut socket = open(&mut *transport);
    let messages = (0..3000u16).map(|number| number.to_le_bytes().to_vec());
    messages.clone().for_each(|it| socket.send(it.into()).unwrap());
    socket.close(None).unwrap();
    for bytes in messages {
        assert_eq!(wait_for(|| transport.poll()), Incoming::Message(bytes));
    }
    assert_eq!(wait_for(|| transport.poll()), Incoming::Closed(String::new()));
    assert_eq!(transport.poll(), None);
}

#[test]
fn nothing_of_an_earlier_connection_arrives() {
    let mut transport = Connector::default().transport();
    open(&mut *transport).send(vec![1].into()).unwrap();
    open(&mut *transport).send(vec![2].into()).unwrap();
    assert_eq!(wait_for(|| transport.poll()), Incoming::Message(vec![2]));
}

#[test]
fn an_oversized_message_ends_the_connection() {
    let mut transport = Connector::default().transport();
    let mut socket = open(&mut *transport);
    socket.send(vec![0; MAX_LARGE_MESSAGE_BYTES + 1].into()).unwrap();
    assert!(matches!(wait_for(|| transport.poll()), Incoming::Closed(_)));
}

#[test]
fn a_server_that_never_reads_ends_the_connection() {
    let mut transport = Connector::default().transport();
    let _socket = open(&mut *transport);
    let end = wait_for(|| {
        (0..100).for_each(|_| transport.send(vec![0; MAX_LARGE_MESSAGE_BYTES]));
        transport.poll()
    });
    assert!(matches!(end, Incoming::Closed(_)));
}

#[test]
fn a_failure_to_connect_gives_its_reason() {
    let server = start(|_| {});
    let mut transport = Connector::default().transport();
    for (url, reason) in [
        (format!("ws://{}/elsewhere/ws", server.address()), "HTTP 404"),
        (format!("wss://{}/ws", server.address()), ""),
        ("ws://[/ws".to_owned(), ""),
    ] {
        transport.open(&url);
        let Incoming::Closed(text) = wait_for(|| transport.poll()) else {
            panic!("{url} was opened");
        };
        assert!(!text.is_empty() && text.starts_with(reason), "{url}: {text}");
    }
}

#[test]
fn a_draining_server_is_heard_to_be_stopping() {
    let server = start(|_| {});
    let mut host = Peer::new(&server);
    host.enter(battle());
    host.send(&ClientMessage::Command(Command::Start));
    host.read_tick();
    server.drain();
    let mut transport = Connector::default().transport();
    transport.open(&format!("ws://{}/ws", server.address()));
    let goodbye = ServerMessage::Refused(Refusal::ShuttingDown).encode();
    assert_eq!(wait_for(|| transport.poll()), Incoming::Message(goodbye));
}
