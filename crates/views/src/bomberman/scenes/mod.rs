//! The illustrations around Bomberman's games. They know none of the rules.

mod adventure;
mod backdrop;
mod coast;
pub mod ending;
mod labyrinth;
pub mod map;
mod parts;
mod story;

pub use adventure::ADVENTURE_OPENING;
pub use story::STORY_OPENING;
