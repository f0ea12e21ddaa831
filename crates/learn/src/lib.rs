//! The games as problems for search and for reinforcement learning.
//!
//! The rules take keys sixty times a second, but an agent decides once for each
//! cell. A `Scenario` says what is played, and an `Episode` turns each `Action`
//! into the keys that carry it out. `episode` is the place to start reading.
//!
//! Nothing here touches a file, a device or a process.
//!
//! The stable interfaces to this crate are the Python package and the
//! `laberinto` program. Its modules are for those, and may change with any
//! release.

// The design report documents the modules, so it sets `report`.
#[cfg_attr(not(report), doc(hidden))]
pub mod environment;
#[cfg_attr(not(report), doc(hidden))]
pub mod episode;
#[cfg_attr(not(report), doc(hidden))]
pub mod game;
mod names;
#[cfg_attr(not(report), doc(hidden))]
pub mod observation;
#[cfg_attr(not(report), doc(hidden))]
pub mod pixels;
#[cfg_attr(not(report), doc(hidden))]
pub mod reward;
#[cfg_attr(not(report), doc(hidden))]
pub mod scenario;
#[cfg_attr(not(report), doc(hidden))]
pub mod search;
