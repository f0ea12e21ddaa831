//! The parts that menus are made of.

mod card;
mod editor;
mod letters;
mod list;
mod preview;
mod row;
mod wipe;

pub(crate) use card::{Card, FIRST_CARD, Pose};
pub(crate) use editor::{Editor, Exit, Typed};
pub(crate) use list::{List, neighbour};
pub(crate) use preview::Preview;
pub(crate) use row::{ROW, Row};
pub(crate) use wipe::Wipe;
