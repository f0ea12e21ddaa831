//! The parts that menus are made of.

pub(crate) mod badges;
mod card;
mod editor;
mod letters;
mod level_art;
mod level_name;
mod list;
mod preview;
mod qr_code;
mod row;
mod wipe;

pub(crate) use card::{Card, FIRST_CARD, Pose};
pub(crate) use editor::{Editor, Exit, Typed};
pub(crate) use level_art::LevelArt;
pub(crate) use level_name::LevelName;
pub(crate) use list::{List, draw_button, neighbour};
pub(crate) use preview::Preview;
pub(crate) use qr_code::QrCode;
pub(crate) use row::{ROW, Row};
pub(crate) use wipe::Wipe;
