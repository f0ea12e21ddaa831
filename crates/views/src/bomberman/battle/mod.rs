//! The view of Bomberman's battles.

mod arena;
mod card;
mod cards;
mod cues;
mod news;
mod panel;
mod panes;
mod preview;
mod riders;
mod scoreboard;
mod slow_motion;
mod standing;
mod view;
mod winner;

use laberinto_media::picture::palette;

pub(crate) use view::BattleView;

use crate::scene::Character;

/// The characters that a bomber can be. Each has its own silhouette and colour.
pub static CAST: [Character; 8] = [
    Character {
        sprite: "bomber",
        name: "battle-cast.bomber",
        colour: palette::YELLOW,
    },
    Character {
        sprite: "pirate",
        name: "battle-cast.pirate",
        colour: palette::RED,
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
    Character {
        sprite: "rabbit",
        name: "battle-cast.rabbit",
        colour: palette::PINK,
    },
    Character {
        sprite: "witch",
        name: "battle-cast.witch",
        colour: palette::LILAC,
    },
    Character {
        sprite: "viking",
        name: "battle-cast.viking",
        colour: palette::ORANGE,
    },
    Character {
        sprite: "octopus",
        name: "battle-cast.octopus",
        colour: palette::TEAL,
    },
];
