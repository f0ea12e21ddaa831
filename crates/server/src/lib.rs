//! The sockets of online play on a desktop or a server.
//!
//! `laberinto-net` decides everything, and touches no socket. This crate gives
//! it real ones.
//!
//! - A `Server` runs a `Hub` on a thread of its own. It also serves the site, a
//!   health check and metrics.
//! - A `Connector` makes the WebSockets through which a `Client` talks.
//! - `home_address` finds where friends on the same network reach this machine.
//!
//! Nothing here opens a socket or starts a thread before it is asked to.
//!
//! The stable interfaces to this crate are the command `laberinto serve` and
//! what it answers over HTTP. Its Rust items are for Laberinto's own crates,
//! and may change with any release.

mod connector;
mod home;
mod http;
mod listener;
mod log;
mod metrics;
mod server;
mod shared_hub;
mod socket;

// The design report documents these, so it sets `report`.
#[cfg_attr(not(report), doc(hidden))]
pub use {
    connector::Connector,
    home::home_address,
    http::Site,
    server::{Options, Server},
};
