//! Bomberman: blow up the walls and the enemies, then find the door.
//!
//! [`Story`] is the game, and its `step` is the place to start reading. The
//! [`Kit`] goes with the player from stage to stage. A [`Round`] is one try at
//! one stage, played on a [`Field`] of walls, bombs and flames.
//!
//! The [`adventure`] and the [`battle`] have rounds of their own, with the same
//! [`Bomber`] on the same kind of field.

mod actions;
pub mod adventure;
pub mod battle;
mod blast;
mod bomb;
mod bomber;
mod controls;
mod course;
mod curse;
mod enemy;
mod event;
mod field;
mod flight;
mod floor;
mod generator;
mod hidden;
mod horde;
mod kind;
mod kit;
mod layout;
mod legend;
mod round;
mod sight;
mod skill;
mod slide;
mod stages;
mod story;
mod survey;
mod terrain;
mod tick_kind;
mod walking;

pub use blast::{FLAME_TIME, Flame};
pub use bomb::{Bomb, FUSE};
pub use bomber::{Bomber, CAPSULE_TIME};
pub use curse::{Curse, CurseKind};
pub use enemy::Enemy;
pub use event::Event;
pub use field::{Field, Pickup, TILE_TIME};
pub use flight::Flight;
pub use floor::{Beat, Floor};
pub use kind::Kind;
pub use kit::{Capsule, Charge, Kit, Tile};
pub use round::Round;
pub use sight::{SeenEnemy, Sight};
pub use skill::{Activity, ActivityKind, ENEMY_OWNER, Skill};
pub use slide::Slide;
pub use stages::STAGES_PER_WORLD;
pub use story::Story;
pub use terrain::{Terrain, Wall};

// Only this project's crates use these. They may change in any release.
#[doc(hidden)]
pub use {
    course::{Motion, Waypoint},
    curse::CURSE_TIME,
};
