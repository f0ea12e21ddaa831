//! What online rooms and shared links need besides their screens and the crate
//! `laberinto-net`.

mod failures;
mod network;

pub use failures::{
    describe_code_error, describe_ending, describe_link_error,
    describe_site_error,
};
pub use network::{Network, RoomServer};
