//! The picture and the sound of Pac-Man.

mod actors;
mod arcade;
mod cues;
mod frame;
mod maze;
mod panel;
mod standard;
mod walls;

pub(crate) use arcade::ArcadeView;
pub(crate) use standard::StandardView;

use crate::assets::{Art, Sounds, art, embed, extras};

/// What the menu shows of it.
pub static FRONT: Art = art!("pacman": "logo" "poster");
/// All its other art.
pub static ART: Art = art!(
    "pacman": "things" "walls" "hero" "title" "endings"
    "blinky" "pinky" "clyde" "inky" "fruit" "fury" "house"
);
/// Its music and effects.
pub static SOUNDS: Sounds = Sounds::new(
    embed!("pacman", ".tunes": "music" "effects" "arcade" "sirens"),
);

/// Its levels besides the usual one, from the easiest.
pub const EXTRAS: &[(&str, &str)] = extras!("pacman":
    "first-bite" "four-winds" "snail" "full-house" "big-city"
);
