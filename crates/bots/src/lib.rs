//! Players that are programs: each chooses an [`Input`] for every tick.
//!
//! [`Input`]: laberinto_rules::Input

mod masher;
mod script;

pub use masher::Masher;
pub use script::{Script, ScriptError};
