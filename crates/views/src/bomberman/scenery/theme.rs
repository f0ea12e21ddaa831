//! What the scenery of each of the five worlds is made of.

use laberinto_media::picture::Colour;
use laberinto_media::picture::palette::{
    BARK, COCOA, CREAM, FOREST, GOLD, ICE, NIGHT, ORANGE, PINK, WHITE, YELLOW,
};

use super::prop::Motion::{Flies, Loops, Still, Walks};
use super::prop::Prop;
use super::weather::Weather;
use crate::bomberman::world::World;
use crate::scene::Camera;

/// The scenery of one world.
pub(super) struct Theme {
    /// The strip that runs along the top and bottom borders.
    pub(super) trim_across: Prop,
    /// The strip that runs down the left and right borders.
    pub(super) trim_down: Prop,
    /// What stands on each corner of the board.
    pub(super) corner: Prop,
    /// What stands wherever else a strip ends, such as beside a tunnel.
    pub(super) post: Prop,
    /// What stands on the strips, in turn. None is larger than a cell.
    pub(super) ornaments: &'static [Prop],
    /// The sprite whose frames tile the margin.
    pub(super) land_tiles: &'static str,
    /// The colour that dims the land, and its opacity.
    pub(super) land_tint: (Colour, u8),
    /// What stands in the margin, in turn. None is larger than a plot.
    pub(super) landmarks: &'static [Prop],
    pub(super) weather: Weather,
}

impl Theme {
    /// The scenery that `camera` shows for `world`. There is none in high
    /// contrast, nor in the worlds that only a battle or a bonus stage has.
    pub(super) fn shown(
        world: &World,
        camera: &Camera,
    ) -> Option<&'static Self> {
        match world.name {
            _ if camera.is_high_contrast() => None,
            "garden" => Some(&GARDEN),
            "desert" => Some(&DESERT),
            "glacier" => Some(&GLACIER),
            "foundry" => Some(&FOUNDRY),
            "volcano" => Some(&VOLCANO),
            _ => None,
        }
    }
}

/// Flower beds and fountains, in an orchard with ponds.
static GARDEN: Theme = Theme {
    trim_across: Prop::new("garden.trim.across", Loops(40)),
    trim_down: Prop::new("garden.trim.down", Loops(40)),
    corner: Prop::new("garden.fountain", Loops(10)),
    post: Prop::new("garden.urn", Still),
    ornaments: &[
        Prop::new("garden.butterfly", Flies),
        Prop::new("garden.sunflower", Loops(30)),
        Prop::new("garden.bird", Loops(22)),
        Prop::new("garden.butterfly.blue", Flies),
        Prop::new("garden.snail", Walks),
    ],
    land_tiles: "garden.land",
    land_tint: (FOREST, 170),
    landmarks: &[
        Prop::new("garden.tree", Still),
        Prop::new("garden.flowers", Loops(40)),
        Prop::new("garden.tree", Still),
        Prop::new("garden.pond", Loops(30)),
        Prop::new("garden.tree.blossom", Still),
        Prop::new("garden.butterfly", Flies),
        Prop::new("garden.mushrooms", Still),
        Prop::new("garden.tree.blossom", Still),
        Prop::new("garden.tree", Still),
        Prop::new("garden.beehive", Loops(8)),
        Prop::new("garden.flowers", Loops(40)),
    ],
    weather: Weather {
        colours: &[PINK, WHITE],
        count: 14,
        size: (2, 1),
        velocity: (9, 7),
    },
};

/// A temple with channels of water, among dunes and pyramids.
static DESERT: Theme = Theme {
    trim_across: Prop::new("desert.trim.across", Loops(12)),
    trim_down: Prop::new("desert.trim.down", Loops(12)),
    corner: Prop::new("desert.obelisk", Still),
    post: Prop::new("desert.palm.small", Loops(36)),
    ornaments: &[
        Prop::new("desert.flamingo", Loops(40)),
        Prop::new("desert.lotus", Still),
    ],
    land_tiles: "desert.land",
    land_tint: (BARK, 30),
    landmarks: &[
        Prop::new("desert.palm", Loops(36)),
        Prop::new("desert.rocks", Still),
        Prop::new("desert.pyramid", Still),
        Prop::new("desert.palm", Loops(36)),
        Prop::new("desert.cactus", Still),
        Prop::new("desert.camel", Loops(40)),
        Prop::new("desert.palm", Loops(36)),
        Prop::new("desert.cactus.small", Still),
        Prop::new("desert.pyramid", Still),
        Prop::new("desert.cactus", Still),
        Prop::new("desert.rocks", Still),
    ],
    weather: Weather {
        colours: &[CREAM, WHITE],
        count: 40,
        size: (4, 1),
        velocity: (70, 5),
    },
};

/// Snow, fir trees and penguins, on an island in a cold sea.
static GLACIER: Theme = Theme {
    trim_across: Prop::new("glacier.trim.across", Still),
    trim_down: Prop::new("glacier.trim.down", Still),
    corner: Prop::new("glacier.fir", Still),
    post: Prop::new("glacier.fir", Still),
    ornaments: &[
        Prop::new("glacier.penguin", Walks),
        Prop::new("glacier.crystal", Loops(14)),
    ],
    land_tiles: "glacier.land",
    land_tint: (NIGHT, 110),
    landmarks: &[
        Prop::new("glacier.iceberg", Still),
        Prop::new("glacier.wave", Loops(20)),
        Prop::new("glacier.floe", Loops(24)),
        Prop::new("glacier.wave", Loops(20)),
        Prop::new("glacier.igloo", Still),
        Prop::new("glacier.floe.small", Still),
        Prop::new("glacier.iceberg", Still),
        Prop::new("glacier.whale", Loops(18)),
        Prop::new("glacier.floe.small", Still),
        Prop::new("glacier.wave", Loops(20)),
        Prop::new("glacier.floe.small", Still),
    ],
    weather: Weather {
        colours: &[WHITE, ICE],
        count: 60,
        size: (2, 2),
        velocity: (-5, 14),
    },
};

/// Pipes, gears and steam, among furnaces and molten metal.
static FOUNDRY: Theme = Theme {
    trim_across: Prop::new("foundry.trim.across", Still),
    trim_down: Prop::new("foundry.trim.down", Still),
    corner: Prop::new("foundry.gear", Loops(8)),
    post: Prop::new("foundry.fan", Loops(6)),
    ornaments: &[
        Prop::new("foundry.valve", Loops(9)),
        Prop::new("foundry.lamp", Loops(30)),
        Prop::new("foundry.gauge", Loops(24)),
    ],
    land_tiles: "foundry.land",
    land_tint: (NIGHT, 90),
    landmarks: &[
        Prop::new("foundry.furnace", Loops(10)),
        Prop::new("foundry.gear.large", Loops(10)),
        Prop::new("foundry.ingots", Still),
        Prop::new("foundry.crucible", Loops(9)),
        Prop::new("foundry.fan", Loops(6)),
        Prop::new("foundry.boiler", Loops(9)),
        Prop::new("foundry.furnace", Loops(10)),
        Prop::new("foundry.ingots", Still),
        Prop::new("foundry.gear.large", Loops(10)),
        Prop::new("foundry.crucible", Loops(9)),
        Prop::new("foundry.boiler", Loops(9)),
    ],
    weather: Weather {
        colours: &[GOLD, YELLOW],
        count: 30,
        size: (1, 1),
        velocity: (3, -20),
    },
};

/// Channels of lava, on a rock in a burning lake.
static VOLCANO: Theme = Theme {
    trim_across: Prop::new("volcano.trim.across", Loops(14)),
    trim_down: Prop::new("volcano.trim.down", Loops(14)),
    corner: Prop::new("volcano.spire", Loops(14)),
    post: Prop::new("volcano.spire", Loops(14)),
    ornaments: &[
        Prop::new("volcano.bubble", Loops(12)),
        Prop::new("volcano.shards", Still),
    ],
    land_tiles: "volcano.land",
    land_tint: (COCOA, 100),
    landmarks: &[
        Prop::new("volcano.lavafall", Loops(8)),
        Prop::new("volcano.bubble", Loops(12)),
        Prop::new("volcano.rocks", Still),
        Prop::new("volcano.shards", Still),
        Prop::new("volcano.bubble", Loops(12)),
        Prop::new("volcano.rocks", Still),
        Prop::new("volcano.cone", Loops(16)),
        Prop::new("volcano.bubble", Loops(12)),
        Prop::new("volcano.rocks", Still),
        Prop::new("volcano.ribs", Still),
        Prop::new("volcano.bubble", Loops(12)),
    ],
    weather: Weather {
        colours: &[ORANGE, GOLD],
        count: 60,
        size: (1, 2),
        velocity: (4, -12),
    },
};
