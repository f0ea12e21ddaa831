//! What the level editor does to a level, with no screen and no file.
//!
//! A [`History`] holds the level and every change to it. A [`Stroke`] turns the
//! path of a pointer into one such change. The editor's screens only choose
//! which stroke to make, and show the result.

mod history;
mod mirror;
mod resize;
mod stroke;
#[cfg(test)]
mod tests;
mod viewport;

pub(crate) use history::History;
pub(crate) use mirror::Mirror;
pub(crate) use resize::{Edges, MIN_SIDE, resized};
pub(crate) use stroke::{Brush, Stroke, Tool};
pub(crate) use viewport::Viewport;
