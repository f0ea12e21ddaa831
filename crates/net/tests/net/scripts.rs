//! Gives any bytes to the decoders, to a server and to a client. The fuzz
//! target `net` shares this file.
//!
//! A *script* is a list of messages. Each has a byte that says who sends it and
//! how much time passes after it, a byte with its length, and its own bytes.

use std::net::{IpAddr, Ipv4Addr};
use std::time::Duration;

use laberinto_net::protocol::{
    ClientMessage, Command, Hello, Name, Request, ServerMessage, Settings,
    Versions,
};
use laberinto_net::{
    Client, Config, Hub, Incoming, Link, Output, Profile, TICK, Transport,
};
use laberinto_play::Mode;
use laberinto_rules::board::Direction;
use laberinto_rules::{Input, Setup};

/// The most messages of a script that are used.
const MAX_MESSAGES: usize = 24;
/// The longest time after one of them, in ticks. A whole script then ends
/// before a silent connection is closed.
const MAX_GAP: u8 = 31;

/// The messages of `script`, each with its sender and the time after it.
fn messages(mut script: &[u8]) -> impl Iterator<Item = (usize, u32, &[u8])> {
    let next = move || {
        let (&[head, length], rest) = script.split_first_chunk()?;
        let (bytes, rest) = rest.split_at(rest.len().min(length.into()));
        script = rest;
        Some((usize::from(head >> 6), u32::from(head & MAX_GAP), bytes))
    };
    std::iter::from_fn(next).take(MAX_MESSAGES)
}

/// Checks that `bytes` are refused, or are a message that is sent on unchanged.
pub(crate) fn check_decoders(bytes: &[u8]) {
    if let Ok(message) = ClientMessage::decode(bytes) {
        assert_eq!(ClientMessage::decode(&message.encode()), Ok(message));
    }
    if let Ok(message) = ServerMessage::decode(bytes) {
        assert_eq!(ServerMessage::decode(&message.encode()), Ok(message));
    }
}

/// Lets a room's host, its guest and two strangers send `script` to a server.
/// Checks that it sends only valid messages, and leaves another room alone.
pub(crate) fn check_server(script: &[u8]) {
    let (mut hub, mut now) = (Hub::new(Config::default(), counter()), TICK);
    let address = IpAddr::from(Ipv4Addr::LOCALHOST);
    let [other, ids @ ..] = [(); 5].map(|()| hub.connect(address, now));
    let mode = Mode::named("bomberman", "battle").expect("a known mode");
    let open = hello(Request::Open(Settings::new(mode, &Setup::default())));
    hub.receive(ids[0], &open, now);
    let code = hub.outputs().find_map(|output| match sent(&output)? {
        ServerMessage::Welcome { code, .. } => Some(code),
        _ => None,
    });
    hub.receive(ids[1], &hello(Request::Join(code.expect("a room"))), now);
    hub.receive(other, &open, now);
    hub.receive(
        other,
        &ClientMessage::Command(Command::Lock(true)).encode(),
        now,
    );
    for (sender, gap, bytes) in messages(script) {
        check_decoders(bytes);
        hub.receive(ids[sender], bytes, now);
        for _ in 0..gap {
            now += TICK;
            hub.advance(now);
        }
        for output in hub.outputs() {
            assert_ne!(output, Output::Close(other));
            if let Some(ServerMessage::Match(start)) = sent(&output) {
                let (mode, setup) = start.setup.read().expect("a valid setup");
                let session = mode.start(&setup).expect("a valid stage");
                assert_eq!(session.seats().len(), start.owners.len());
            }
        }
    }
}

/// Lets a server send `script` to a client, which must not panic.
pub(crate) fn check_client(script: &[u8]) {
    let arrivals = messages(script).flat_map(|(_, gap, bytes)| {
        let waits = (0..gap).map(|_| None);
        [Some(Incoming::Message(bytes.into()))].into_iter().chain(waits)
    });
    let arrivals: Vec<_> = arrivals.collect();
    let updates = arrivals.len() as u32;
    let mut client = client_of(arrivals.into_iter());
    let inputs = [Input::NONE.holding(Direction::Left); 8];
    for tick in 0..=updates {
        client.update(TICK * tick, &inputs, |_, _| {});
    }
    client.timeline_mut().map(|timeline| timeline.replay());
}

/// A client whose transport returns these `arrivals`, one in each poll.
pub(crate) fn client_of(
    arrivals: impl Iterator<Item = Option<Incoming>> + 'static,
) -> Client {
    let link = Link::parse("example.org A7K2M9Q").expect("a valid link");
    let transport = Box::new(Scripted(arrivals));
    let mut client = Client::join(transport, link, Profile::default(), None);
    client.update(Duration::ZERO, &[], |_, _| {});
    client
}

/// A transport that ignores what it is given.
struct Scripted<I>(I);

impl<I: Iterator<Item = Option<Incoming>>> Transport for Scripted<I> {
    fn open(&mut self, _: &str) {}

    fn send(&mut self, _: Vec<u8>) {}

    fn poll(&mut self) -> Option<Incoming> {
        self.0.next().flatten()
    }

    fn close(&mut self) {}
}

/// The numbers from 1 on, in place of random bits. A fuzzer can guess them.
fn counter() -> impl FnMut() -> u128 {
    let mut count = 0;
    move || {
        count += 1;
        count
    }
}

/// The first message of a device with one player.
fn hello(request: Request) -> Vec<u8> {
    let (versions, name) = (Versions::OWN, Name::default());
    ClientMessage::Hello(Hello { versions, name, people: 1, request }).encode()
}

/// The message that `output` sends, if it sends one. It must be valid.
fn sent(output: &Output) -> Option<ServerMessage> {
    let Output::Send { bytes, .. } = output else { return None };
    Some(ServerMessage::decode(bytes).expect("a valid message"))
}
