//! Agents that are programs in any language, and tournaments between them.
//!
//! The stable interfaces to this crate are the protocol, the Python package and
//! the `laberinto` program. Its modules are for those, and may change with any
//! release.

// The design report documents the modules, so it sets `report`.
#[cfg_attr(not(report), doc(hidden))]
pub mod sight;
