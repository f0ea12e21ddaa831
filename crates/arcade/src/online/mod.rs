//! What online play needs besides its screens and the crate `laberinto-net`.

mod failures;
mod network;

pub use failures::{describe_ending, describe_link_error};
pub use network::{Network, RoomServer};
