//! The network between one device and the server.
//!
//! It behaves as TCP does. Nothing is lost or reordered while a connection
//! lasts, and a lost packet shows as a stall, after which all arrives at once.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::net::IpAddr;
use std::rc::Rc;
use std::time::Duration;

use laberinto_net::{ConnectionId, Hub, Incoming, Transport};
use laberinto_rules::Random;

use super::millis;
use super::tap::Tap;

/// How good a line is.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Quality {
    /// The mean time there and back.
    pub(crate) round_trip: Duration,
    /// Each message, in each direction, is up to this much faster or slower.
    pub(crate) jitter: Duration,
    /// How long one byte takes to send.
    pub(crate) byte_time: Duration,
}

impl Quality {
    /// A line of ample bandwidth, with these times in milliseconds.
    pub(crate) fn new(round_trip: u64, jitter: u64) -> Self {
        let (round_trip, jitter) = (millis(round_trip), millis(jitter));
        Self { round_trip, jitter, byte_time: Duration::ZERO }
    }
}

/// A direction on a line.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Way {
    /// From the device to the server.
    Up,
    /// From the server to the device.
    Down,
}

/// Who is told that a connection has broken.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Noticed {
    /// Whether the client is.
    pub(crate) by_client: bool,
    /// Whether the server is.
    pub(crate) by_server: bool,
}

impl Noticed {
    /// Both sides are told.
    pub(crate) const BY_BOTH: Self = Self { by_client: true, by_server: true };
}

/// Something that travels on a connection.
enum Packet {
    Open,
    Message(Vec<u8>),
    Close,
}

/// One connection.
#[derive(Default)]
struct Socket {
    /// The server's name for it, once it has arrived there.
    id: Option<ConnectionId>,
    /// When its handshakes are over, so that the client can send.
    ready_at: Duration,
    /// What is on its way in each direction, with its time of arrival.
    pipes: [VecDeque<(Duration, Packet)>; 2],
    /// Whether nothing more can be sent on it.
    is_broken: bool,
}

/// All the connections that one device has made.
pub(crate) struct Wires {
    /// How good the line is.
    pub(crate) quality: Quality,
    /// The device's address.
    pub(crate) address: IpAddr,
    /// Sees every message.
    pub(crate) tap: Tap,
    /// The true time.
    pub(super) now: Duration,
    random: Random,
    /// Until when each direction is stalled.
    stalled_until: [Duration; 2],
    sockets: Vec<Socket>,
}

/// A shared handle to the [`Wires`] of one device.
#[derive(Clone)]
pub(crate) struct Line(pub(crate) Rc<RefCell<Wires>>);

impl Line {
    /// A line with no connection yet.
    pub(super) fn new(quality: Quality, address: IpAddr, seed: u64) -> Self {
        Self(Rc::new(RefCell::new(Wires {
            quality,
            address,
            tap: Tap::default(),
            now: Duration::ZERO,
            random: Random::new(seed),
            stalled_until: [Duration::ZERO; 2],
            sockets: Vec::new(),
        })))
    }

    /// A transport that makes its connections on this line.
    pub(crate) fn transport(&self) -> Box<dyn Transport> {
        Box::new(Plug { line: self.clone(), socket: None })
    }

    /// Lets nothing arrive in these `ways` for this much `time` from now.
    pub(crate) fn stall(&self, ways: &[Way], time: Duration) {
        let wires = &mut *self.0.borrow_mut();
        for &way in ways {
            wires.stalled_until[way as usize] = wires.now + time;
        }
    }

    /// Breaks its connections, and loses what was on its way.
    pub(crate) fn cut(&self, noticed: Noticed) {
        let wires = &mut *self.0.borrow_mut();
        for socket in wires.sockets.iter_mut().filter(|it| !it.is_broken) {
            socket.is_broken = true;
            let told = [noticed.by_server, noticed.by_client];
            for (pipe, is_told) in socket.pipes.iter_mut().zip(told) {
                pipe.clear();
                pipe.extend(is_told.then_some((wires.now, Packet::Close)));
            }
        }
    }
}

impl Wires {
    /// When something next reaches the server.
    pub(super) fn next_arrival(&self) -> Option<Duration> {
        let up = Way::Up as usize;
        let firsts = self.sockets.iter().filter_map(|it| it.pipes[up].front());
        firsts.map(|first| first.0.max(self.stalled_until[up])).min()
    }

    /// Gives `hub` all that has reached it. With no hub, a connection fails.
    pub(super) fn deliver(&mut self, mut hub: Option<&mut Hub>) {
        for index in 0..self.sockets.len() {
            while let Some(packet) = self.take(index, Way::Up) {
                let Some(hub) = &mut hub else {
                    self.put(index, Way::Down, Packet::Close);
                    continue;
                };
                match (packet, &mut self.sockets[index].id) {
                    (Packet::Open, id) => {
                        *id = Some(hub.connect(self.address, self.now))
                    }
                    (Packet::Message(bytes), &mut Some(id)) => {
                        self.tap.see_up(&bytes);
                        hub.receive(id, &bytes, self.now);
                    }
                    (Packet::Close, &mut Some(id)) => {
                        hub.disconnect(id, self.now)
                    }
                    (_, None) => {}
                }
            }
        }
    }

    /// The index of its socket that the server calls `id`, if it has that one.
    pub(super) fn socket(&self, id: ConnectionId) -> Option<usize> {
        self.sockets.iter().rposition(|socket| socket.id == Some(id))
    }

    /// Sends the server's message in `bytes`, or with none closes the socket.
    pub(super) fn answer(&mut self, index: usize, bytes: Option<Vec<u8>>) {
        let packet = bytes.map(|it| Packet::Message(self.tap.pass_down(it)));
        self.put(index, Way::Down, packet.unwrap_or(Packet::Close));
    }

    /// Puts `packet` on its way.
    fn put(&mut self, index: usize, way: Way, packet: Packet) {
        let Quality { round_trip, jitter, byte_time } = self.quality;
        let socket = &mut self.sockets[index];
        let spread = self.random.below(2 * jitter.as_micros() as u32 + 1);
        let delay = round_trip / 2 + Duration::from_micros(spread.into());
        let (sent, bytes) = match (&packet, way) {
            // The request for a WebSocket follows TCP's own handshake.
            (Packet::Open, _) => (self.now + round_trip, 0),
            (Packet::Message(bytes), Way::Up) => {
                (self.now.max(socket.ready_at), bytes.len())
            }
            (Packet::Message(bytes), Way::Down) => (self.now, bytes.len()),
            (Packet::Close, _) => (self.now, 0),
        };
        let pipe = &mut socket.pipes[way as usize];
        let last = pipe.back().map_or(Duration::ZERO, |last| last.0);
        let arrival = last.max(sent + delay.saturating_sub(jitter));
        if !socket.is_broken {
            pipe.push_back((arrival + byte_time * bytes as u32, packet));
        }
    }

    /// Takes the next packet that has arrived.
    fn take(&mut self, index: usize, way: Way) -> Option<Packet> {
        let is_open = self.now >= self.stalled_until[way as usize];
        let pipe = &mut self.sockets[index].pipes[way as usize];
        Some(pipe.pop_front_if(|first| is_open && first.0 <= self.now)?.1)
    }
}

/// A client's end of a line.
struct Plug {
    line: Line,
    /// The index of its connection, while that is open.
    socket: Option<usize>,
}

impl Transport for Plug {
    fn open(&mut self, _: &str) {
        self.close();
        let wires = &mut *self.line.0.borrow_mut();
        let ready_at = wires.now + 2 * wires.quality.round_trip;
        let index = *self.socket.insert(wires.sockets.len());
        wires.sockets.push(Socket { ready_at, ..Socket::default() });
        wires.put(index, Way::Up, Packet::Open);
    }

    fn send(&mut self, bytes: Vec<u8>) {
        if let Some(index) = self.socket {
            let message = Packet::Message(bytes);
            self.line.0.borrow_mut().put(index, Way::Up, message);
        }
    }

    fn poll(&mut self) -> Option<Incoming> {
        match self.line.0.borrow_mut().take(self.socket?, Way::Down)? {
            Packet::Message(bytes) => Some(Incoming::Message(bytes)),
            _ => Some(Incoming::Closed("closed".to_owned())),
        }
    }

    fn close(&mut self) {
        let Some(index) = self.socket.take() else { return };
        let wires = &mut *self.line.0.borrow_mut();
        let socket = &mut wires.sockets[index];
        // What waits for the handshakes has not left the device yet.
        if wires.now < socket.ready_at {
            let pipe = &mut socket.pipes[Way::Up as usize];
            pipe.retain(|(_, packet)| !matches!(packet, Packet::Message(_)));
        }
        wires.put(index, Way::Up, Packet::Close);
    }
}
