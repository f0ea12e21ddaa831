//! Games kept as their setup and their inputs, which is all that it takes to
//! play one again.
//!
//! A [`Tape`] records a game, and can restore any tick of it. A [`Replay`] is a
//! tape's file, which also has checksums to prove that it plays back the same.

mod code;
mod file;
mod keyframes;
mod tape;
mod verifier;

pub use file::{MOST_BYTES, Replay, ReplayError};
pub use tape::{MOST_TICKS, Tape};
// Only this project's crates use this. It may change in any release.
#[doc(hidden)]
pub use verifier::Verifier;

/// The ticks from one of a replay's checksums to the next.
const CHECKSUM_INTERVAL: u32 = 10 * crate::TICKS_PER_SECOND;
