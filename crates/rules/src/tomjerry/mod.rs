//! Tom & Jerry: a mouse eats all the cheese in a house full of cats.
//!
//! [`Chase`] is the game, and its `step` is the place to start reading. The
//! [`House`] never changes, and a [`Round`] is one life: a death takes back
//! everything, even the score.

mod chase;
mod generator;
mod house;
mod jerry;
mod round;
mod sight;
mod tiers;
mod tom;

pub use chase::{Chase, Event};
pub use house::{House, Terrain};
pub use round::Round;
pub use sight::{SeenTom, Sight};
pub use tiers::{Manner, TIERS, Tier};
pub use tom::{Mood, Tom};
