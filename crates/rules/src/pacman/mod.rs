//! Pac-Man: eat every dot in the maze, and keep away from the ghosts.
//!
//! [`Standard`] is the game, and its `play` is the place to start reading.
//! The [`Maze`] never changes; the dots last from life to life; a [`Round`]
//! holds what starts again with each life.
//!
//! The [`arcade`] mode has rules of its own, on the same mazes and steering.

pub mod arcade;
mod event;
mod generator;
mod ghost;
mod hero;
mod house;
mod kind;
mod maze;
mod round;
mod sight;
mod standard;
mod tactics;
mod traffic;

pub use event::Event;
pub use ghost::{Ghost, Phase};
pub use kind::Kind;
pub use maze::{Food, Maze, Terrain};
pub use round::Round;
pub use sight::{SeenGhost, Sight};
#[doc(hidden)]
pub use standard::GhostChoice;
pub use standard::Standard;
