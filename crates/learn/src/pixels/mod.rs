//! The real picture of a game, for an agent to learn from or a person to watch.

mod camera;
mod film;
mod studio;

pub use camera::{Camera, Format};
pub use film::Film;
