//! A game together with its view, however it is run: on a screen, from a
//! replay, or with no window.

mod agents;
mod loader;
mod recording;
mod simulation;
mod viewed;

pub use agents::{Agents, Occupant};
pub use loader::ReplayLoader;
pub use recording::Recording;
pub use simulation::Simulation;
pub(crate) use viewed::ViewedSession;
