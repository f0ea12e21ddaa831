//! Agents that are programs in any language, and tournaments between them.
//!
//! `protocol` says what an agent reads and writes, and is the place to start
//! reading. `process` runs one agent, `tournament` plays many games, and
//! `results` ranks the entrants. Agents are not sandboxed.
//!
//! The stable interfaces to this crate are the protocol, the Python package and
//! the `laberinto` program. Its modules are for those, and may change with any
//! release.

// The design report documents the modules, so it sets `report`.
#[cfg_attr(not(report), doc(hidden))]
pub mod failure;
#[cfg_attr(not(report), doc(hidden))]
pub mod process;
#[cfg_attr(not(report), doc(hidden))]
pub mod protocol;
#[cfg_attr(not(report), doc(hidden))]
pub mod results;
#[cfg_attr(not(report), doc(hidden))]
pub mod sight;
#[cfg_attr(not(report), doc(hidden))]
pub mod tournament;

mod text;
