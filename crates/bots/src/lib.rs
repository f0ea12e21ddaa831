//! Players that are programs: each chooses an [`Input`] for every tick.
//!
//! [`Input`]: laberinto_rules::Input

mod bomberman;
mod bot;
mod forager;
mod masher;
mod pacman;
mod script;
mod tomjerry;

pub use bomberman::{AdventureBot, BattleBot, BombermanBot, Strength};
pub use bot::{Bot, Late, SightOf};
pub use masher::Masher;
pub use pacman::{ArcadePacmanBot, PacmanBot};
pub use script::{Script, ScriptError};
pub use tomjerry::TomJerryBot;
