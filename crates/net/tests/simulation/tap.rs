//! Watches the messages on a line at the server's end, and can tamper with
//! them.

use laberinto_net::protocol::{
    ClientMessage, PackedInput, ServerMessage, Ticks,
};
use laberinto_rules::board::Direction;
use laberinto_rules::{Button, Input};

/// How much has been sent in one direction.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Traffic {
    /// The number of messages.
    pub(crate) messages: usize,
    /// Their bytes, with no headers.
    pub(crate) bytes: usize,
}

/// What has passed on a line.
#[derive(Clone, Debug, Default)]
pub(crate) struct Tap {
    /// What has reached the server.
    pub(crate) up: Traffic,
    /// What the server has sent.
    pub(crate) down: Traffic,
    /// How many messages had inputs.
    pub(crate) inputs: u32,
    /// How many of those came after their tick had been closed.
    pub(crate) late_inputs: u32,
    /// The server's own checksum at the end of the current match.
    pub(crate) final_checksum: Option<u64>,
    /// The inputs of the current match, as the server has sent them.
    pub(crate) log: Vec<PackedInput>,
    /// In how many of the next messages of ticks every input is replaced.
    pub(crate) ticks_to_spoil: u32,
    /// How many of the next checksums are replaced.
    pub(crate) checksums_to_spoil: u32,
    /// Whether any ticks have been replaced.
    pub(crate) has_spoilt: bool,
    /// The number of seats in the current match.
    seats: usize,
}

impl Tap {
    /// Notes a message that reaches the server.
    pub(super) fn see_up(&mut self, bytes: &[u8]) {
        self.up.messages += 1;
        self.up.bytes += bytes.len();
        if let Ok(ClientMessage::Inputs { tick, .. }) =
            ClientMessage::decode(bytes)
        {
            self.inputs += 1;
            let closed = self.log.len().checked_div(self.seats).unwrap_or(0);
            self.late_inputs += u32::from((tick as usize) < closed);
        }
    }

    /// Notes a message of the server, and returns what the device will get.
    pub(super) fn pass_down(&mut self, bytes: Vec<u8>) -> Vec<u8> {
        self.down.messages += 1;
        self.down.bytes += bytes.len();
        match ServerMessage::decode(&bytes).expect("a valid message") {
            ServerMessage::Match(start) => {
                self.log.clear();
                (self.seats, self.final_checksum) = (start.owners.len(), None);
            }
            ServerMessage::Ticks(ticks) => {
                self.log.extend(&ticks.inputs);
                self.final_checksum = ticks.checksum.filter(|_| ticks.is_last);
                return ServerMessage::Ticks(self.spoil(ticks)).encode();
            }
            _ => {}
        }
        bytes
    }

    /// Changes `ticks` as it has been asked to.
    fn spoil(&mut self, mut ticks: Ticks) -> Ticks {
        if self.ticks_to_spoil > 0 {
            self.ticks_to_spoil -= 1;
            self.has_spoilt = true;
            let input = Input::NONE.holding(Direction::Down);
            ticks.inputs.fill(PackedInput::new(input.pressing(Button::Bomb)));
        }
        if self.checksums_to_spoil > 0
            && let Some(checksum) = &mut ticks.checksum
        {
            self.checksums_to_spoil -= 1;
            *checksum ^= 1;
        }
        ticks
    }
}
