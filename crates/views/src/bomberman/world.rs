//! The worlds: the visual themes of the story's stages and of the arenas.

use laberinto_media::picture::{Colour, palette};
use laberinto_rules::Game;
use laberinto_rules::bomberman::battle::Battle;
use laberinto_rules::bomberman::{Round, STAGES_PER_WORLD, Story};

/// The theme of ten stages, of the bonus stages or of an arena.
pub(super) struct World {
    /// The prefix of its sprites' names. In the story, it also names the
    /// world's tune and message.
    pub(super) name: &'static str,
    /// The colour of its borders and cards.
    pub(super) accent: Colour,
    /// The colours of the debris of its soft walls.
    pub(super) debris: &'static [Colour],
    /// The colour that its ground is tinted with, so that the actors stand out.
    pub(super) tint: Colour,
    /// The opacity of an extra layer of tint on the floor, under the walls.
    pub(super) floor_tint_opacity: u8,
}

/// The story's worlds, in order.
static WORLDS: [World; 5] = [
    World {
        name: "garden",
        accent: palette::GREEN,
        debris: &[palette::TAN, palette::BROWN, palette::BARK],
        tint: palette::FOREST,
        floor_tint_opacity: 56,
    },
    World {
        name: "desert",
        accent: palette::TAN,
        debris: &[palette::ORANGE, palette::RUST, palette::BARK],
        tint: palette::BARK,
        floor_tint_opacity: 66,
    },
    World {
        name: "glacier",
        accent: palette::SKY,
        debris: &[palette::WHITE, palette::ICE, palette::SKY],
        tint: palette::SLATE,
        floor_tint_opacity: 150,
    },
    World {
        name: "foundry",
        accent: palette::ORANGE,
        debris: &[palette::ICE, palette::TEAL, palette::DEEP],
        tint: palette::NIGHT,
        floor_tint_opacity: 100,
    },
    World {
        name: "volcano",
        accent: palette::RED,
        debris: &[palette::ICE, palette::SKY, palette::BLUE],
        tint: palette::COCOA,
        floor_tint_opacity: 126,
    },
];
/// A fairground by night.
static BONUS: World = World {
    name: "bonus",
    accent: palette::YELLOW,
    debris: &[palette::GOLD, palette::WINE],
    tint: palette::DUSK,
    floor_tint_opacity: 150,
};
/// Hay bales in long grass.
static MEADOW: World = World {
    name: "meadow",
    accent: palette::LIME,
    debris: &[palette::YELLOW, palette::GOLD, palette::TAN],
    tint: palette::FOREST,
    floor_tint_opacity: 90,
};
/// Boulders on gravel.
static QUARRY: World = World {
    name: "quarry",
    accent: palette::BROWN,
    debris: &[palette::CREAM, palette::TAN, palette::BROWN],
    tint: palette::BARK,
    floor_tint_opacity: 120,
};
/// Furniture on parquet.
static MANSION: World = World {
    name: "mansion",
    accent: palette::LILAC,
    debris: &[palette::TAN, palette::GREEN, palette::BROWN],
    tint: palette::PLUM,
    floor_tint_opacity: 130,
};
/// Parcels among machines.
static FACTORY: World = World {
    name: "factory",
    accent: palette::TEAL,
    debris: &[palette::TAN, palette::BROWN, palette::CREAM],
    tint: palette::SLATE,
    floor_tint_opacity: 165,
};
/// Fir trees on a boardwalk, which is dark so that the ice stands out.
static RINK: World = World {
    name: "rink",
    accent: palette::ICE,
    debris: &[palette::WHITE, palette::GREEN, palette::FOREST],
    tint: palette::SLATE,
    floor_tint_opacity: 140,
};
/// Bumpers and targets on a pinball table.
static PINBALL: World = World {
    name: "pinball",
    accent: palette::ROSE,
    debris: &[palette::PINK, palette::ROSE, palette::WINE],
    tint: palette::SLATE,
    floor_tint_opacity: 175,
};
/// Cabbages between banks of earth.
static WARREN: World = World {
    name: "warren",
    accent: palette::GREEN,
    debris: &[palette::LIME, palette::GREEN, palette::FOREST],
    tint: palette::BARK,
    floor_tint_opacity: 110,
};
/// Wrapped prizes under a striped canopy.
static CAROUSEL: World = World {
    name: "carousel",
    accent: palette::GOLD,
    debris: &[palette::SKY, palette::ICE, palette::BLUE],
    tint: palette::SLATE,
    floor_tint_opacity: 130,
};
/// Stalls and popcorn on cobbles.
static FUNFAIR: World = World {
    name: "funfair",
    accent: palette::PINK,
    debris: &[palette::CREAM, palette::WINE, palette::TAN],
    tint: palette::NAVY,
    floor_tint_opacity: 110,
};

impl World {
    /// The world of `round` of `game`.
    pub(super) fn of(game: &Story, round: &Round) -> &'static Self {
        if round.is_bonus() {
            return &BONUS;
        }
        let by_stage = round.stage().div_ceil(STAGES_PER_WORLD);
        Self::numbered(game.level_world().unwrap_or(by_stage))
    }

    /// The world of the arena of `game`.
    pub(super) fn of_arena(game: &Battle) -> &'static Self {
        let [garden, desert, glacier, foundry, volcano] = &WORLDS;
        let arenas: [_; Battle::ARENAS as usize] = [
            garden, foundry, desert, &MEADOW, glacier, volcano, &QUARRY,
            &MANSION, &FACTORY, &RINK, &PINBALL, &WARREN, &CAROUSEL, &FUNFAIR,
        ];
        let by_stage =
            arenas[(game.status().stage as usize - 1) % arenas.len()];
        game.level_world().map_or(by_stage, Self::numbered)
    }

    /// The story's world with this `number`, counted from 1.
    pub(super) fn numbered(number: u32) -> &'static Self {
        &WORLDS[(number as usize - 1) % WORLDS.len()]
    }

    /// Whether its hard walls have a fire inside, which lights the floor.
    pub(super) fn has_glowing_walls(&self) -> bool {
        matches!(self.name, "foundry" | "volcano")
    }

    /// The full name of one of this world's sprites.
    pub(super) fn part(&self, part: &str) -> String {
        format!("{}.{part}", self.name)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use laberinto_rules::Setup;
    use laberinto_rules::level::Level;

    use super::*;
    use crate::bomberman::ART;

    fn arena(setup: &Setup) -> &'static World {
        World::of_arena(&Battle::new(setup).unwrap())
    }

    #[test]
    fn every_arena_has_a_whole_set_of_tiles_of_its_own() {
        let mut names = BTreeSet::new();
        for stage in 1..=Battle::ARENAS {
            let world = arena(&Setup::default().at_stage(stage));
            assert!(names.insert(world.name), "{} twice", world.name);
            for part in ["floor", "pillar", "soft", "crumble"] {
                assert_eq!(ART.still(&world.part(part)).width(), 24);
            }
        }
    }

    #[test]
    fn an_arena_from_a_file_lies_in_the_world_that_it_names() {
        let file = b"world = 4\n#####\n#P P#\n#####";
        let mut setup = Setup::default();
        setup.level = Some(Level::read(file, Battle::LEGEND).unwrap().level);
        assert_eq!(arena(&setup).name, "foundry");
    }
}
