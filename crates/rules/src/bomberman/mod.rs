//! Bomberman: blow up the walls and the enemies, then find the door.
//!
//! [`Story`] is the game, and its `step` is the place to start reading. The
//! [`Kit`] goes with the player from stage to stage. A [`Round`] is one try at
//! one stage, played on a [`Field`] of walls, bombs and flames.
//!
//! The [`battle`] mode has rounds of its own, on the same kind of field.

pub mod battle;
mod blast;
mod bomber;
mod controls;
mod enemy;
mod event;
mod field;
mod horde;
mod kind;
mod kit;
mod layout;
mod legend;
mod round;
mod sight;
mod stages;
mod story;
mod survey;
mod terrain;

pub use blast::{FLAME_TIME, Flame};
pub use bomber::{Bomber, CAPSULE_TIME};
pub use enemy::Enemy;
pub use event::Event;
pub use field::{Bomb, FUSE, Field, Pickup, TILE_TIME};
pub use kind::Kind;
pub use kit::{Capsule, Charge, Kit, Tile};
pub use round::Round;
pub use sight::{SeenEnemy, Sight};
pub use stages::STAGES_PER_WORLD;
pub use story::Story;
pub use terrain::{Terrain, Wall};
