//! What a server's sockets and its log must do next.

use std::net::IpAddr;
use std::time::Duration;

use crate::protocol::{Refusal, ServerMessage};

/// Tells the connections of one [`Hub`](crate::Hub) apart. None is used twice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ConnectionId(pub u64);

/// Something that the owner of a [`Hub`](crate::Hub) must do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Output {
    /// Send one binary message.
    Send {
        /// The connection to send it on.
        to: ConnectionId,
        /// The message.
        bytes: Vec<u8>,
        /// When it was due, if it holds a tick that has just been closed.
        due: Option<Duration>,
    },
    /// Close this connection, after all that was sent to it.
    Close(ConnectionId),
    /// Count and log this.
    Log(Event),
}

/// Something that happened on a server. It names a room by a number, since
/// whoever reads a code can enter, and it never holds a player's text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// The room with this number was opened.
    RoomOpened(u64),
    /// The room with this number was closed.
    RoomClosed(u64),
    /// A match started in the room with this number.
    MatchStarted(u64),
    /// The match in the room with this number ended, after this many ticks.
    MatchEnded(u64, u32),
    /// A member came back to the room with this number.
    Returned(u64),
    /// A client in the room with this number found a wrong checksum.
    Diverged(u64),
    /// A connection from this address was closed for this reason.
    Refused(IpAddr, Refusal),
}

/// Collects what the rooms want done.
#[derive(Default)]
pub(crate) struct Outbox {
    /// What the hub's owner has not taken yet.
    pub(crate) outputs: Vec<Output>,
    /// The connections that the hub must close, each with the reason to give.
    pub(crate) closing: Vec<(ConnectionId, Option<Refusal>)>,
}

impl Outbox {
    /// Sends `message` on the connection `to`.
    pub(crate) fn send(&mut self, to: ConnectionId, message: &ServerMessage) {
        let bytes = message.encode();
        self.outputs.push(Output::Send { to, bytes, due: None });
    }

    /// Logs `event`.
    pub(crate) fn log(&mut self, event: Event) {
        self.outputs.push(Output::Log(event));
    }
}
