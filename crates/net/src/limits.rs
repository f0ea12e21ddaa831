//! How much a server accepts, and how long it waits.
//!
//! The limits for one address are set so that two classrooms behind one router
//! fit, even if every student opens a room at the same moment.

use std::net::{IpAddr, Ipv6Addr};
use std::time::Duration;

use laberinto_rules::TICKS_PER_SECOND;

/// The longest message from a client, in bytes, unless it holds a level.
pub const MAX_MESSAGE_BYTES: usize = 1 << 10;
/// The longest message of all, in bytes, from either side.
pub const MAX_LARGE_MESSAGE_BYTES: usize = 20 << 10;
/// The most rows, and the most columns, of a level. One thread plays all the
/// rooms, and bots think for longer on a larger board.
pub const MAX_LEVEL_SIDE: usize = 64;

/// How many messages a connection may send in a second, on average.
pub const MESSAGES_PER_SECOND: u32 = 120;
/// How many it may send at once, as happens after its network has stalled.
pub const MESSAGE_BURST: u32 = 480;
/// A message that gives the server much work counts as this many.
pub const EXPENSIVE_MESSAGE_COST: u32 = 20;

/// The most devices in a room, players and spectators together.
pub const MAX_MEMBERS: usize = 48;
/// The most rooms on a server, unless it is told another number.
pub const MAX_ROOMS: usize = 500;
/// The most connections to a server.
pub const MAX_CONNECTIONS: usize = 8000;

/// The most connections from one address.
pub const MAX_CONNECTIONS_PER_ADDRESS: usize = 160;
/// The most rooms that one address has opened, and that are still open.
pub const MAX_ROOMS_PER_ADDRESS: usize = 80;
/// How many connections one address may open in a second, on average.
pub const CONNECTIONS_PER_SECOND: u32 = 20;
/// How many it may open at once.
pub const CONNECTION_BURST: u32 = 320;
/// How many wrong codes or tokens one address may try in a second, on average.
pub const WRONG_TRIES_PER_SECOND: u32 = 1;
/// How many it may try at once.
pub const WRONG_TRY_BURST: u32 = 100;

/// The most inputs in one message from the server.
pub const MAX_INPUTS_PER_MESSAGE: usize = 16 << 10;
/// The most bytes of inputs that are sent ahead of what a client has received,
/// counted before they are compressed.
pub const MAX_UNACKNOWLEDGED_BYTES: usize = 128 << 10;
/// A match is ended after this many ticks, which are three hours.
pub const MAX_MATCH_TICKS: u32 = 3 * 3600 * TICKS_PER_SECOND;

/// How long a new connection has to send its first message.
pub const HANDSHAKE_TIMEOUT: Duration = Duration::from_secs(5);
/// A bot takes the seats of a member who has been silent for this long.
pub const TAKEOVER_TIMEOUT: Duration = Duration::from_millis(1500);
/// A connection is closed when it has sent nothing, or read nothing, for this
/// long.
pub const SILENCE_TIMEOUT: Duration = Duration::from_secs(15);
/// Another member becomes the host when he has had no connection for this long.
pub const HOST_TIMEOUT: Duration = Duration::from_secs(20);
/// A member who has had no connection for this long is removed, unless he has a
/// seat in a running match. A match that nobody is connected to is ended.
pub const ABSENCE_TIMEOUT: Duration = Duration::from_secs(120);
/// A room is closed when it has had no match and no change for this long.
pub const IDLE_TIMEOUT: Duration = Duration::from_secs(600);
/// The shortest time between two emotes of one member. Others are ignored.
pub const EMOTE_INTERVAL: Duration = Duration::from_millis(700);

/// The address under which `address` is counted. One IPv6 network has countless
/// addresses, so only the first half of one counts.
pub fn counted_address(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(own) => Ipv6Addr::from(own.to_bits() >> 64 << 64).into(),
        other => other,
    }
}
