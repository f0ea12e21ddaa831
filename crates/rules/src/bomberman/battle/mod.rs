//! The `battle` mode: two to eight bombers, and the last side alive wins.
//!
//! A [`Battle`] is a match of several [`Round`]s, each on a fresh field. The
//! bombs, blasts and walls are the story's. What is new is that everybody acts
//! at once: each phase of a tick is done for all before the next begins, so
//! that a bomber's number never decides anything.
//!
//! Teams, revenge and the party's tiles are options of the setup. With none of
//! them, it is the Classic battle.

mod arenas;
mod closing;
mod event;
mod game;
mod legend;
mod options;
mod party;
mod revenge;
mod round;
mod sight;
mod standings;
mod survey;
mod template;

pub use super::Bomber;
pub use event::Event;
pub use game::{Battle, MOST_ROUNDS};
pub use legend::{MOST_BOMBERS, ROUND_TIME};
pub use options::{WINS_NEEDED, party_options};
pub use revenge::Rider;
pub use round::Round;
pub use sight::Sight;
pub use standings::Standing;
