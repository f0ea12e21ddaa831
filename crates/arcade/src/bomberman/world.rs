//! The five worlds, each with its own look and music.

use laberinto_media::picture::{Colour, palette};
use laberinto_rules::bomberman::STAGES_PER_WORLD;

/// The setting of ten stages.
pub(super) struct World {
    /// What its sprites, its tune and its text are called.
    pub(super) name: &'static str,
    /// Of its frames and its cards.
    pub(super) accent: Colour,
    /// Of the splinters of its soft walls.
    pub(super) debris: &'static [Colour],
    /// How much its floor is darkened, so that walls and flames stand out.
    pub(super) gloom: u8,
}

/// In the story's order.
static WORLDS: [World; 5] = [
    World {
        name: "garden",
        accent: palette::GREEN,
        debris: &[palette::TAN, palette::BROWN, palette::BARK],
        gloom: 0,
    },
    World {
        name: "desert",
        accent: palette::TAN,
        debris: &[palette::CREAM, palette::RUST, palette::TAN],
        gloom: 48,
    },
    World {
        name: "glacier",
        accent: palette::SKY,
        debris: &[palette::WHITE, palette::ICE, palette::SKY],
        gloom: 0,
    },
    World {
        name: "foundry",
        accent: palette::TEAL,
        debris: &[palette::MIST, palette::GOLD, palette::RUST],
        gloom: 0,
    },
    World {
        name: "volcano",
        accent: palette::RED,
        debris: &[palette::ORANGE, palette::WINE, palette::COCOA],
        gloom: 0,
    },
];

impl World {
    /// The world that `stage` lies in.
    pub(super) fn of(stage: u32) -> &'static Self {
        &WORLDS[((stage - 1) / STAGES_PER_WORLD) as usize % WORLDS.len()]
    }

    /// The world that the battle's arena of `stage` lies in.
    pub(super) fn of_arena(stage: u32) -> &'static Self {
        const PLACES: [usize; 8] = [0, 3, 1, 0, 2, 4, 1, 3];
        &WORLDS[PLACES[(stage as usize - 1) % PLACES.len()]]
    }

    /// The name of one of its sprites.
    pub(super) fn part(&self, part: &str) -> String {
        format!("{}.{part}", self.name)
    }
}
