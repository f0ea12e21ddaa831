//! The `battle` mode: two to four bombers, and the last one alive wins.
//!
//! A [`Battle`] is a match of several [`Round`]s, each on a fresh field. The
//! bombs, blasts and walls are the story's. What is new is that everybody acts
//! at once: each phase of a tick is done for all before the next begins, so
//! that a bomber's number never decides anything.

mod arenas;
mod closing;
mod event;
mod game;
mod legend;
mod round;
mod sight;
mod survey;

pub use super::Bomber;
pub use event::Event;
pub use game::{Battle, MOST_ROUNDS, Standing, WINS_NEEDED};
pub use legend::{MOST_BOMBERS, ROUND_TIME};
pub use round::Round;
pub use sight::Sight;
