//! The sockets of online play on a desktop or a server.
//!
//! `laberinto-net` decides everything, and touches no socket. This crate gives
//! it real ones.
//!
//! - A [`Server`] runs a [`Hub`](laberinto_net::Hub) on a thread of its own. It
//!   also serves the site, a health check and metrics.
//! - A [`Connector`] makes the WebSockets through which a
//!   [`Client`](laberinto_net::Client) talks.
//! - [`home_address`] finds where friends on the same network reach this
//!   machine.
//!
//! Nothing here opens a socket or starts a thread before it is asked to.

mod connector;
mod home;
mod http;
mod listener;
mod log;
mod metrics;
mod server;
mod shared_hub;
mod socket;

pub use connector::Connector;
pub use home::home_address;
pub use http::Site;
pub use server::{Options, Server};
