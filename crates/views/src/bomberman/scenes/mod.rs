//! The illustrations around Bomberman's games. They know none of the rules.

pub mod map;
mod parts;
