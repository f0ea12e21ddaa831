//! Players that are programs: each chooses an [`Input`] for every tick.
//!
//! A [`Bot`] is shown only what a player can see. Each mode has one here, and
//! the example `own_bot` shows how to write another. [`Late`] gives any bot a
//! person's reaction time. A [`Script`] and a [`Masher`] look at nothing: one
//! follows written steps, and the other presses keys at random.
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
