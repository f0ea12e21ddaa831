//! A client's connection, which is opened again whenever it breaks.

use std::time::Duration;

use super::transport::{Incoming, Transport};
use crate::protocol::{ClientMessage, Ping, Refusal, ServerMessage};

/// A connection is given up when an answer has been awaited for this long.
/// Ticks do not count, since they go on arriving when only the way to the
/// server is blocked.
const ANSWER_TIMEOUT: Duration = Duration::from_secs(5);
/// The time between two tries to connect again.
const RETRY_INTERVAL: Duration = Duration::from_millis(500);
/// For how long it tries to connect again.
const MAX_OUTAGE: Duration = Duration::from_secs(15);
/// At most this much of the time between two updates counts as an outage. A
/// device that was asleep has not tried yet.
const MAX_OUTAGE_PER_UPDATE: Duration = Duration::from_secs(1);

/// The state of a client's connection.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Status {
    /// It has not been let into the room yet.
    Connecting,
    /// It is in the room.
    Connected,
    /// It has lost its connection, and tries to come back.
    Reconnecting,
    /// It has given up.
    Ended(Ending),
}

/// Why a client has given up.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ending {
    /// The server has closed the connection for this reason.
    Refused(Refusal),
    /// No connection could be made. The text is the system's reason, if any.
    Unreachable(String),
    /// The connection broke, and the server could not be reached again.
    Lost,
    /// The server sent something that makes no sense.
    Garbled,
    /// The game differs from the server's, even after it was rebuilt.
    Diverged,
    /// It has left the room with [`Command::Leave`].
    ///
    /// [`Command::Leave`]: crate::protocol::Command::Leave
    Left,
}

/// A transport, and the timers that say when to open it again.
pub(super) struct Connection {
    transport: Box<dyn Transport>,
    pub(super) status: Status,
    /// When to open the transport, if it is not open.
    open_at: Option<Duration>,
    /// Since when it has been waiting for an answer, if it is.
    asked_at: Option<Duration>,
    /// For how long it has been trying to come back.
    outage: Duration,
}

impl Connection {
    /// A connection that will be opened in the first update.
    pub(super) fn new(transport: Box<dyn Transport>) -> Self {
        Self {
            transport,
            status: Status::Connecting,
            open_at: Some(Duration::ZERO),
            asked_at: None,
            outage: Duration::ZERO,
        }
    }

    /// Whether the transport must be opened `now`.
    pub(super) fn must_open(&self, now: Duration) -> bool {
        self.open_at.is_some_and(|time| time <= now)
    }

    /// Opens the transport at `url`, and sends the `first` message.
    pub(super) fn open(
        &mut self,
        url: &str,
        first: &ClientMessage,
        now: Duration,
    ) {
        (self.open_at, self.asked_at) = (None, Some(now));
        self.transport.open(url);
        self.transport.send(first.encode());
    }

    /// Sends `message`, if the client is in the room. Otherwise it is lost.
    pub(super) fn send(&mut self, message: &ClientMessage) {
        if self.status == Status::Connected {
            self.transport.send(message.encode());
        }
    }

    /// Sends a `ping` in the same way, and expects an answer from `now` on.
    pub(super) fn ping(&mut self, ping: Ping, now: Duration) {
        self.asked_at.get_or_insert(now);
        self.send(&ClientMessage::Ping(ping));
    }

    /// Notes that the server has answered.
    pub(super) fn note_answer(&mut self) {
        self.asked_at = None;
    }

    /// Takes the next message that has arrived.
    pub(super) fn receive(&mut self, now: Duration) -> Option<ServerMessage> {
        if self.open_at.is_some() || matches!(self.status, Status::Ended(_)) {
            return None;
        }
        match self.transport.poll() {
            Some(Incoming::Message(bytes)) => {
                let message = ServerMessage::decode(&bytes);
                return message.map_err(|_| self.end(Ending::Garbled)).ok();
            }
            Some(Incoming::Closed(reason)) => self.break_off(reason, now),
            None if self.is_answer_overdue(now) => {
                self.break_off(String::new(), now)
            }
            None => {}
        }
        None
    }

    /// Counts the time that has `passed` since the last update, and gives up if
    /// the server has been out of reach for too long.
    pub(super) fn count_outage(&mut self, passed: Duration) {
        if self.status != Status::Reconnecting {
            self.outage = Duration::ZERO;
            return;
        }
        self.outage += passed.min(MAX_OUTAGE_PER_UPDATE);
        if self.outage > MAX_OUTAGE {
            self.end(Ending::Lost);
        }
    }

    /// Handles the loss of the connection, for the system's `reason`.
    pub(super) fn break_off(&mut self, reason: String, now: Duration) {
        match self.status {
            Status::Connected => self.restart(Status::Reconnecting, now),
            Status::Reconnecting => {
                self.restart(Status::Reconnecting, now + RETRY_INTERVAL)
            }
            _ => self.end(Ending::Unreachable(reason)),
        }
    }

    /// Closes the transport, and has it opened again at `time`.
    pub(super) fn restart(&mut self, status: Status, time: Duration) {
        self.transport.close();
        (self.status, self.open_at) = (status, Some(time));
    }

    /// Gives up.
    pub(super) fn end(&mut self, ending: Ending) {
        self.transport.close();
        (self.status, self.open_at) = (Status::Ended(ending), None);
    }

    /// Whether it has waited too long for an answer.
    fn is_answer_overdue(&self, now: Duration) -> bool {
        self.asked_at.is_some_and(|time| now > time + ANSWER_TIMEOUT)
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        self.transport.close();
    }
}
