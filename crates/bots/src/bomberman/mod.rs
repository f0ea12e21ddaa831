//! The bots for Bomberman, one for each mode: [`story`], [`adventure`] and
//! [`battle`]. The story's is the simplest, and the place to start reading.
//!
//! All three walk one [`step`] at a time, and keep [`cooldowns`] for the places
//! where a bomb has failed. Those of the story and the adventure also share the
//! [`area`] that they think about, their model of a [`roaming`] enemy, their
//! sets of [`ticks`] and some [`costs`].

mod adventure;
mod area;
mod battle;
mod cooldowns;
mod costs;
mod roaming;
mod step;
mod story;
mod ticks;

pub use adventure::AdventureBot;
pub use battle::{BattleBot, Strength};
pub use story::BombermanBot;
