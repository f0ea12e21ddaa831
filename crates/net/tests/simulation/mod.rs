//! A server, its clients and the network between them, in virtual time.
//!
//! The tests, the example `simulate` and the benchmark share it. Every random
//! choice follows from one seed, so a failure can be repeated exactly.

mod device;
mod line;
mod mishaps;
mod referee;
pub(crate) mod setups;
pub(crate) mod soak;
pub(crate) mod steady;
mod tap;
mod world;

pub(crate) use device::{Hands, Screen};
pub(crate) use line::{Line, Noticed, Quality, Way};
pub(crate) use referee::{bombers, verified_checksum};
pub(crate) use world::World;

use std::time::Duration;

/// So many milliseconds.
pub(crate) const fn millis(count: u64) -> Duration {
    Duration::from_millis(count)
}

/// So many seconds.
pub(crate) const fn seconds(count: u64) -> Duration {
    Duration::from_secs(count)
}
