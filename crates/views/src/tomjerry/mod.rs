//! The picture and the sound of Tom & Jerry.

mod actors;
mod decor;
mod ending;
mod furnish;
mod light;
mod panel;
mod plan;
mod rooms;
mod view;

pub(crate) use view::ChaseView;

use crate::assets::{Art, Sounds, art, embed, extras};

/// What the menu shows of it.
pub static FRONT: Art = art!("tomjerry": "logo" "poster");
/// All its other art.
pub static ART: Art = art!(
    "tomjerry": "things" "jerry" "tom" "moods" "house" "wallpaper"
    "furniture" "furnishings" "rugs" "title" "endings"
);
/// Its music and effects.
pub static SOUNDS: Sounds =
    Sounds::new(embed!("tomjerry", ".tunes": "music" "effects"));

/// Its levels besides the usual one, from the easiest.
pub const EXTRAS: &[(&str, &str)] = extras!("tomjerry":
    "flat" "restaurant" "library" "hotel" "mansion"
);
