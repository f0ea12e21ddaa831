//! The picture and the sound of Pac-Man.

mod actors;
mod arcade;
mod cues;
mod draft;
mod frame;
mod maze;
mod panel;
mod props;
mod standard;
mod terrain;
mod theme;
mod walls;
mod win;

pub(crate) use arcade::ArcadeView;
pub(crate) use draft::DRAFT;
pub(crate) use standard::StandardView;

use crate::assets::{Art, Sounds, art, embed, extras};

/// The art that the menu shows for Pac-Man.
pub static FRONT: Art = art!("pacman": "logo" "poster");
/// The rest of Pac-Man's art.
pub static ART: Art = art!(
    "pacman": "things" "hero" "win" "title" "endings"
    "blinky" "pinky" "clyde" "inky" "fruit" "fury" "house"
    "castle" "town" "neon" "hedge" "organ" "ice"
);
/// Pac-Man's music and sound effects.
pub static SOUNDS: Sounds = Sounds::new(
    embed!("pacman", ".tunes": "music" "effects" "arcade" "sirens"),
);

/// Pac-Man's extra levels, easiest first.
pub const EXTRAS: &[(&str, &str)] = extras!("pacman":
    "first-bite" "four-winds" "snail" "full-house" "big-city"
);
