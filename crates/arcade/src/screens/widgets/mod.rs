//! The parts that menus are made of.

pub(crate) mod badges;
mod button;
mod card;
mod letters;
mod level_art;
mod list;
mod preview;
mod qr_code;
mod row;
mod text_field;
mod typed;
mod wipe;

pub(crate) use button::draw_button;
pub(crate) use card::{Card, FIRST_CARD, Pose};
pub(crate) use level_art::LevelArt;
pub(crate) use list::{List, neighbour};
pub(crate) use preview::Preview;
pub(crate) use qr_code::QrCode;
pub(crate) use row::{ROW, Row};
pub(crate) use text_field::{Exit, TextField};
pub(crate) use typed::{LEVEL_NAME, Paste, TextKind};
pub(crate) use wipe::Wipe;
