//! The picture and the sound of Tom & Jerry.

mod actors;
mod blocks;
mod decor;
mod draft;
mod ending;
mod follow;
mod furnish;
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
