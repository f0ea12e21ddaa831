//! Online play, between the screens and the crate `laberinto-net`.

mod network;

pub use network::{Network, Venue};
