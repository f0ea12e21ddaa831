//! The view of Bomberman's battles.

mod arena;
mod cards;
mod news;
mod panel;
mod preview;
mod scoreboard;
mod view;
mod winner;

use laberinto_media::picture::palette;

pub(crate) use view::BattleView;

use crate::scene::Character;

/// The bombers, by their numbers.
pub static CAST: [Character; 4] = [
    Character {
        sprite: "bomber",
        name: "battle-cast.bomber",
        colour: palette::YELLOW,
    },
    Character {
        sprite: "pirate",
        name: "battle-cast.pirate",
        colour: palette::ROSE,
    },
    Character {
        sprite: "robot",
        name: "battle-cast.robot",
        colour: palette::SKY,
    },
    Character {
        sprite: "frog",
        name: "battle-cast.frog",
        colour: palette::LIME,
    },
];
