//! The view of Bomberman's adventure.

mod view;

pub(crate) use view::AdventureView;
