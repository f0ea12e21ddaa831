//! The `arcade` mode: the rules of 1980 on our own mazes, with no last level.
//!
//! [`Arcade`] is the game, and its `step` is the place to start reading. Each
//! level is a [`Tier`], a row of figures, played on a [`Course`]. A [`Round`]
//! holds what starts again with each life.
//!
//! A ghost does not know the maze. At each cell it takes the way that ends
//! nearest to a target, measured in a straight line. The four ghosts differ
//! only in where they put that target.

mod course;
mod event;
mod game;
mod ghost;
mod house;
mod round;
mod runner;
mod schedule;
mod sight;
mod survey;
mod targets;
mod tiers;

pub use course::{Course, Zone};
pub use event::Event;
pub use game::Arcade;
pub use ghost::Ghost;
pub use house::HouseCounters;
pub use round::Round;
pub use schedule::{Schedule, Wave};
pub use sight::{SeenGhost, Sight};
pub use tiers::{Fruit, Speeds, Tier};
