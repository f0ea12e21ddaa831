//! Players that are programs: each chooses an [`Input`] for every tick.
//!
//! [`Input`]: laberinto_rules::Input

mod bot;
mod masher;
mod script;

pub use bot::{Bot, Late, SightOf};
pub use masher::Masher;
pub use script::{Script, ScriptError};
