//! What the scenery of each of the five worlds is made of.

use laberinto_media::picture::palette::{
    CREAM, GOLD, ICE, ORANGE, PINK, TAN, WHITE, YELLOW,
};

use super::weather::Weather;
use crate::bomberman::world::World;
use crate::scene::Camera;

/// The scenery of one world.
pub(super) struct Theme {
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

/// Falling petals.
static GARDEN: Theme = Theme {
    weather: Weather {
        colours: &[PINK, WHITE],
        count: 14,
        size: (2, 1),
        velocity: (9, 7),
    },
};

/// Blown sand.
static DESERT: Theme = Theme {
    weather: Weather {
        colours: &[CREAM, TAN],
        count: 60,
        size: (4, 1),
        velocity: (70, 5),
    },
};

/// Falling snow.
static GLACIER: Theme = Theme {
    weather: Weather {
        colours: &[WHITE, ICE],
        count: 70,
        size: (2, 2),
        velocity: (-5, 14),
    },
};

/// Rising sparks.
static FOUNDRY: Theme = Theme {
    weather: Weather {
        colours: &[GOLD, YELLOW],
        count: 30,
        size: (1, 1),
        velocity: (3, -20),
    },
};

/// Rising embers.
static VOLCANO: Theme = Theme {
    weather: Weather {
        colours: &[ORANGE, GOLD],
        count: 60,
        size: (1, 2),
        velocity: (4, -12),
    },
};
