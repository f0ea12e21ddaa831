//! One connection to the server, and whether it behaves.

use std::net::IpAddr;
use std::time::Duration;

use super::throttle::Throttle;
use crate::limits::{
    EXPENSIVE_MESSAGE_COST, HANDSHAKE_TIMEOUT, MESSAGE_BURST,
    MESSAGES_PER_SECOND, SILENCE_TIMEOUT,
};
use crate::protocol::{ClientMessage, Code, Command, Refusal};

/// An open connection.
pub(super) struct Connection {
    /// Where it comes from.
    pub(super) address: IpAddr,
    /// The code of its room, once it has entered one.
    pub(super) room: Option<Code>,
    /// Limits its messages.
    messages: Throttle,
    /// When it last sent a message.
    heard_at: Duration,
    /// The last pong that it says that it has read.
    answered: u64,
    /// When it last named another pong.
    read_at: Duration,
}

impl Connection {
    /// A connection from `address` that opens `now`.
    pub(super) fn new(address: IpAddr, now: Duration) -> Self {
        Self {
            address,
            room: None,
            messages: Throttle::new(MESSAGES_PER_SECOND, MESSAGE_BURST),
            heard_at: now,
            answered: 0,
            read_at: now,
        }
    }

    /// Reads the message in `bytes`, which has arrived `now`.
    pub(super) fn read(
        &mut self,
        bytes: &[u8],
        now: Duration,
    ) -> Result<ClientMessage, Refusal> {
        let message = ClientMessage::decode(bytes)?;
        let cost = match message {
            ClientMessage::Configure(_)
            | ClientMessage::Resend
            | ClientMessage::Command(Command::Start | Command::Stop) => {
                EXPENSIVE_MESSAGE_COST
            }
            _ => 1,
        };
        if !self.messages.admit(cost, now) {
            return Err(Refusal::TooFrequent);
        }
        self.heard_at = now;
        if let ClientMessage::Ping(ping) = message
            && ping.answered != self.answered
        {
            (self.answered, self.read_at) = (ping.answered, now);
        }
        Ok(message)
    }

    /// Why it must be closed `now`, if it has been waited for too long.
    pub(super) fn timeout(&self, now: Duration) -> Option<Refusal> {
        let is_new = self.room.is_none();
        let limit = if is_new { HANDSHAKE_TIMEOUT } else { SILENCE_TIMEOUT };
        // A client that is silent reports no reading either.
        let is_silent = is_new || now > self.heard_at + limit / 2;
        let reason =
            if is_silent { Refusal::Silent } else { Refusal::NotReading };
        (now > self.read_at + limit).then_some(reason)
    }
}
