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
//! - A [`Hub`] is a whole server except for its sockets. It is given the bytes
//!   that arrive and the time, and says which bytes to send.
//! - A [`Client`] is one device in a room. It talks through a [`Transport`].
//! - [`protocol`] has the messages, and [`limits`] says how much is accepted.

mod client;
mod hub;
pub mod limits;
mod link;
mod outbox;
pub mod protocol;
mod queue;
mod room;
#[doc(hidden)]
pub mod sharing;
mod time;

pub use client::{
    Client, Ending, Incoming, News, Profile, Status, Timeline, Transport,
};
pub use hub::{Config, Hub, Load};
pub use link::{Link, LinkError, ServerUrl};
pub use outbox::{ConnectionId, Event, Output};
pub use time::TICK;
