//! The parts that menus are made of.

mod list;
mod row;
mod wipe;

pub(crate) use list::{List, neighbour};
pub(crate) use row::{ROW, Row};
pub(crate) use wipe::Wipe;
