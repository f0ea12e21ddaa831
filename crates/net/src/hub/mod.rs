//! A whole server except for its sockets: connections, limits and rooms.

mod addresses;
mod connection;
mod entry;
mod throttle;

use std::collections::BTreeMap;
use std::net::IpAddr;
use std::time::Duration;

use addresses::Addresses;
use connection::Connection;

use crate::limits::{MAX_CONNECTIONS, MAX_ROOMS};
use crate::outbox::{ConnectionId, Event, Outbox, Output};
use crate::protocol::{
    ClientMessage, Code, Refusal, ServerLetter, ServerMessage,
};
use crate::room::Room;

/// How often the connections are checked for timeouts.
const SWEEP_INTERVAL: Duration = Duration::from_millis(250);

/// What kind of server a [`Hub`] is.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Config {
    /// The first character of its codes.
    pub letter: ServerLetter,
    /// The most rooms that it holds.
    pub max_rooms: usize,
    /// Whether it runs inside a player's program. Then it has one room, which
    /// is never closed for being idle, and which keeps its first host.
    pub is_at_home: bool,
}

impl Default for Config {
    /// A server for the internet, with the letter A.
    fn default() -> Self {
        Self {
            letter: ServerLetter::default(),
            max_rooms: MAX_ROOMS,
            is_at_home: false,
        }
    }
}

/// How busy a server is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Load {
    /// The number of open connections.
    pub connections: usize,
    /// The number of rooms.
    pub rooms: usize,
    /// The number of running matches.
    pub matches: usize,
}

/// The rooms of one server, and the connections to them.
///
/// Its owner tells it what the sockets do, calls [`Hub::advance`] whenever
/// [`Hub::next_due`] has come, and carries out its [`Hub::outputs`] after every
/// call. Times count from any moment that the owner chooses.
pub struct Hub {
    config: Config,
    /// Returns bits for codes, tokens and seeds.
    random: Box<dyn FnMut() -> u128 + Send>,
    connections: BTreeMap<ConnectionId, Connection>,
    /// Each room, with the address that opened it.
    rooms: BTreeMap<Code, (Room, IpAddr)>,
    addresses: Addresses,
    outbox: Outbox,
    /// How many connections there have been.
    connections_seen: u64,
    /// How many rooms there have been.
    rooms_seen: u64,
    /// When the connections are next checked.
    next_sweep: Duration,
    /// Whether it only waits for the running matches to end.
    is_draining: bool,
}

impl Hub {
    /// A server with no rooms. Nobody must be able to guess the bits that
    /// `random` returns.
    pub fn new(
        config: Config,
        random: impl FnMut() -> u128 + Send + 'static,
    ) -> Self {
        Self {
            config,
            random: Box::new(random),
            connections: BTreeMap::new(),
            rooms: BTreeMap::new(),
            addresses: Addresses::default(),
            outbox: Outbox::default(),
            connections_seen: 0,
            rooms_seen: 0,
            next_sweep: Duration::ZERO,
            is_draining: false,
        }
    }

    /// Handles a new connection from `address`, and returns its id. If it is
    /// one too many, the outputs say so and close it.
    pub fn connect(&mut self, address: IpAddr, now: Duration) -> ConnectionId {
        self.connections_seen += 1;
        let id = ConnectionId(self.connections_seen);
        let admission = if self.connections.len() < MAX_CONNECTIONS {
            self.addresses.admit(address, now)
        } else {
            Err(Refusal::ServerFull)
        };
        match admission {
            Ok(()) => {
                self.connections.insert(id, Connection::new(address, now));
            }
            Err(refusal) => self.say_goodbye(id, address, Some(refusal)),
        }
        id
    }

    /// Handles the binary message in `bytes`. A connection that has been closed
    /// is ignored.
    pub fn receive(&mut self, id: ConnectionId, bytes: &[u8], now: Duration) {
        if let Err(refusal) = self.handle(id, bytes, now) {
            self.outbox.closing.push((id, Some(refusal)));
        }
        self.close_connections(now);
    }

    /// Closes a connection for a `reason` that only its socket can notice.
    pub fn refuse(&mut self, id: ConnectionId, reason: Refusal, now: Duration) {
        self.outbox.closing.push((id, Some(reason)));
        self.close_connections(now);
    }

    /// Handles the end of a connection. Its member may come back.
    pub fn disconnect(&mut self, id: ConnectionId, now: Duration) {
        self.outbox.closing.push((id, None));
        self.close_connections(now);
    }

    /// When [`Hub::advance`] has something to do. Any other call may make that
    /// sooner.
    pub fn next_due(&self) -> Duration {
        let rooms = self.rooms.values().map(|(room, _)| room.next_due());
        rooms.fold(self.next_sweep, Duration::min)
    }

    /// Closes the ticks that are due, and whatever has timed out.
    pub fn advance(&mut self, now: Duration) {
        let mut closed = Vec::new();
        for (&code, (room, _)) in &mut self.rooms {
            if room.next_due() > now {
                continue;
            }
            room.advance(now, &mut self.outbox);
            let is_idle = !self.config.is_at_home && room.is_idle(now);
            if self.is_draining && room.has_sent_everything() {
                closed.push((code, Refusal::ShuttingDown));
            } else if is_idle || room.is_empty() {
                closed.push((code, Refusal::Idle));
            }
        }
        for (code, reason) in closed {
            self.close_room(code, reason);
        }
        if now >= self.next_sweep {
            self.next_sweep = now + SWEEP_INTERVAL;
            self.addresses.forget_unused(now);
            for (&id, connection) in &self.connections {
                let reason = connection.timeout(now);
                self.outbox.closing.extend(reason.map(|it| (id, Some(it))));
            }
        }
        self.close_connections(now);
    }

    /// Takes what must be sent, closed and logged, in order.
    pub fn outputs(&mut self) -> impl Iterator<Item = Output> {
        self.outbox.outputs.drain(..)
    }

    /// How busy it is.
    pub fn load(&self) -> Load {
        let rooms = self.rooms.values();
        Load {
            connections: self.connections.len(),
            rooms: self.rooms.len(),
            matches: rooms.filter(|(room, _)| room.is_playing()).count(),
        }
    }

    /// Whether it only waits for the running matches to end.
    pub fn is_draining(&self) -> bool {
        self.is_draining
    }

    /// Begins to stop. It takes no new room or member, and closes each room as
    /// soon as no match is running in it. It has stopped when no room is left.
    pub fn drain(&mut self) {
        self.is_draining = true;
        self.rooms.values_mut().for_each(|(room, _)| room.forbid_matches());
    }

    /// Stops at once, and tells everybody.
    pub fn shut_down(&mut self, now: Duration) {
        self.drain();
        let reason = if self.config.is_at_home {
            Refusal::HostLeft
        } else {
            Refusal::ShuttingDown
        };
        while let Some(&code) = self.rooms.keys().next() {
            self.close_room(code, reason);
        }
        let ids = self.connections.keys();
        self.outbox.closing.extend(ids.map(|&id| (id, Some(reason))));
        self.close_connections(now);
    }

    /// Reads a message, and passes it to its connection's room.
    fn handle(
        &mut self,
        id: ConnectionId,
        bytes: &[u8],
        now: Duration,
    ) -> Result<(), Refusal> {
        let Some(connection) = self.connections.get_mut(&id) else {
            return Ok(());
        };
        let room = connection.room.and_then(|code| self.rooms.get_mut(&code));
        match (connection.read(bytes, now)?, room) {
            (message, Some((room, _))) => {
                room.receive(id, message, now, &mut self.outbox)
            }
            (ClientMessage::Hello(hello), None) => {
                let address = connection.address;
                let code = self.enter(id, address, hello, now)?;
                self.connections
                    .entry(id)
                    .and_modify(|own| own.room = Some(code));
                Ok(())
            }
            _ => Err(Refusal::Malformed),
        }
    }

    /// Closes the room with this `code`, and gives its members the `reason`.
    fn close_room(&mut self, code: Code, reason: Refusal) {
        if let Some((room, address)) = self.rooms.remove(&code) {
            self.addresses.usage(address).rooms -= 1;
            room.close(reason, &mut self.outbox);
        }
    }

    /// Closes the connections that are waiting for that.
    fn close_connections(&mut self, now: Duration) {
        for (id, reason) in std::mem::take(&mut self.outbox.closing) {
            let Some(Connection { address, room, .. }) =
                self.connections.remove(&id)
            else {
                continue;
            };
            self.addresses.usage(address).connections -= 1;
            if let Some((room, _)) = room.and_then(|it| self.rooms.get_mut(&it))
            {
                room.disconnect(id, now);
            }
            self.say_goodbye(id, address, reason);
        }
    }

    /// Closes the socket of a connection, after sending the `reason` if any.
    fn say_goodbye(
        &mut self,
        id: ConnectionId,
        address: IpAddr,
        reason: Option<Refusal>,
    ) {
        if let Some(reason) = reason {
            self.outbox.send(id, &ServerMessage::Refused(reason));
            self.outbox.log(Event::Refused(address, reason));
        }
        self.outbox.outputs.push(Output::Close(id));
    }
}
