//! The picture and the sound of Tom & Jerry.
//!
//! `view` draws a frame: the house's `decor` in the level's `light`, then the
//! cheese, the `actors` and the `panel`.
//!
//! A level file has only walls and floor, so the decor is worked out from it.
//! A built-in house has a `plan`, which `follow` applies. For any other house,
//! `furnish` finds the `rooms` and gives each one of the `kinds` of room.

mod actors;
mod blocks;
mod cues;
mod decor;
mod draft;
mod ending;
mod follow;
mod furnish;
mod highlight;
mod kinds;
mod light;
mod panel;
mod plan;
mod regions;
mod rooms;
mod trims;
mod view;

pub(crate) use draft::DRAFT;
pub(crate) use view::ChaseView;

use crate::assets::{Art, Sounds, art, embed, extras};

/// A cell's side, in points.
const SIDE: i32 = 16;

/// The art that the menu shows for Tom & Jerry.
pub static FRONT: Art = art!("tomjerry": "logo" "poster");
/// The rest of Tom & Jerry's art.
pub static ART: Art = art!(
    "tomjerry": "things" "jerry" "tom" "moods" "house" "wallpaper"
    "furniture" "furnishings" "rugs" "title" "endings"
);
/// Tom & Jerry's music and sound effects.
pub static SOUNDS: Sounds =
    Sounds::new(embed!("tomjerry", ".tunes": "music" "effects"));

/// Tom & Jerry's extra levels, easiest first.
pub const EXTRAS: &[(&str, &str)] = extras!("tomjerry":
    "flat" "restaurant" "library" "hotel" "mansion"
);
