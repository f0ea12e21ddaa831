//! The public API of release 0.1.0.

mod arcade;
mod bots;
mod media;
mod rules;
