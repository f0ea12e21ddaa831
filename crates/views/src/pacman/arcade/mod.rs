//! The view of Pac-Man's arcade mode.

mod debug;
mod looks;
mod panel;
mod view;

pub(crate) use view::ArcadeView;
