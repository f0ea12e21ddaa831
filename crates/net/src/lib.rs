//! Online play, with no I/O and no clock of its own.
//!
//! The server owns the clock. Sixty times a second it *closes* a tick: it fixes
//! one input for every seat, steps the game, and sends those inputs to
//! everybody. No state is ever sent, because the same inputs always give the
//! same game.
//!
//! A client does not wait for that. It keeps the *confirmed* game, copies it in
//! every tick, and plays the copy ahead with its own inputs and a guess of the
//! others'. When a guess turns out to be wrong, the next copy is simply
//! different. This is called *rollback*.
//!
//! - A `Hub` is a whole server except for its sockets. It is given the bytes
//!   that arrive and the time, and says which bytes to send.
//! - A `Client` is one device in a room. It talks through a `Transport`.
//! - `protocol` has the messages, and `limits` says how much is accepted.
//! - `sharing` turns a level into a code or a link, which needs no server.
//!
//! The stable interfaces to this crate are the protocol of each version, the
//! links to rooms and the codes of levels. Its Rust items are for Laberinto's
//! own crates, and may change with any release.

mod client;
mod hub;
// The design report documents the hidden items, so it sets `report`.
#[cfg_attr(not(report), doc(hidden))]
pub mod limits;
mod link;
mod outbox;
#[cfg_attr(not(report), doc(hidden))]
pub mod protocol;
mod queue;
mod room;
#[cfg_attr(not(report), doc(hidden))]
pub mod sharing;
mod time;

#[cfg_attr(not(report), doc(hidden))]
pub use {
    client::{
        Client, Ending, Incoming, News, Profile, Status, Timeline, Transport,
    },
    hub::{Config, Hub, Load},
    link::{Link, LinkError, ServerUrl},
    outbox::{ConnectionId, Event, Output},
    time::TICK,
};
