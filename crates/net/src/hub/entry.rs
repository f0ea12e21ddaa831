//! The first message of a connection, which opens a room or enters one.

use std::net::IpAddr;
use std::time::Duration;

use super::Hub;
use crate::limits::MAX_ROOMS_PER_ADDRESS;
use crate::outbox::{ConnectionId, Event};
use crate::protocol::{Code, Hello, Refusal, Request, Settings, Token};
use crate::room::{Newcomer, Room};

impl Hub {
    /// Puts the connection `id` in the room that `hello` asks for, and returns
    /// that room's code.
    pub(super) fn enter(
        &mut self,
        id: ConnectionId,
        address: IpAddr,
        Hello { name, people, request, .. }: Hello,
        now: Duration,
    ) -> Result<Code, Refusal> {
        let code = match request {
            Request::Return { code, token, progress } => {
                let room = self.rooms.get_mut(&code).ok_or(Refusal::NoSuchRoom);
                let result = room.and_then(|(room, _)| {
                    room.readmit(id, token, progress, now, &mut self.outbox)
                });
                return result
                    .map(|()| code)
                    .map_err(|reason| self.count_wrong(address, reason, now));
            }
            _ if self.is_draining => return Err(Refusal::ShuttingDown),
            Request::Open(settings) => {
                self.open_room(address, settings, now)?
            }
            Request::Join(code) => {
                // Even the right code is refused, or guessing could go on.
                if !self.addresses.usage(address).wrong_tries.has_room(1, now) {
                    return Err(Refusal::TooManyTries);
                }
                code
            }
        };
        let Some((room, _)) = self.rooms.get_mut(&code) else {
            return Err(self.count_wrong(address, Refusal::NoSuchRoom, now));
        };
        let newcomer = Newcomer { name, people, token: Token((self.random)()) };
        room.admit(id, newcomer, now, &mut self.outbox)?;
        Ok(code)
    }

    /// Counts a wrong code or token from `address`. Returns the `reason` for
    /// refusing it, which is hidden once there have been too many.
    fn count_wrong(
        &mut self,
        address: IpAddr,
        reason: Refusal,
        now: Duration,
    ) -> Refusal {
        let is_allowed =
            self.addresses.usage(address).wrong_tries.admit(1, now);
        if is_allowed { reason } else { Refusal::TooManyTries }
    }

    /// Opens a room with no members, and returns its code.
    fn open_room(
        &mut self,
        address: IpAddr,
        settings: Settings,
        now: Duration,
    ) -> Result<Code, Refusal> {
        let is_at_home = self.config.is_at_home;
        if self.rooms.len() >= self.config.max_rooms
            || is_at_home && self.rooms_seen > 0
        {
            return Err(Refusal::ServerFull);
        }
        if self.addresses.usage(address).rooms >= MAX_ROOMS_PER_ADDRESS {
            return Err(Refusal::AddressLimit);
        }
        let code = loop {
            let code = Code::new(self.config.letter, (self.random)());
            if !self.rooms.contains_key(&code) {
                break code;
            }
        };
        let (number, seed) = (self.rooms_seen + 1, (self.random)() as u64);
        let mut room = Room::new(number, code, settings, seed, now)?;
        if is_at_home {
            room.keep_first_host();
        }
        self.rooms_seen = number;
        self.rooms.insert(code, (room, address));
        self.addresses.usage(address).rooms += 1;
        self.outbox.log(Event::RoomOpened(number));
        Ok(code)
    }
}
