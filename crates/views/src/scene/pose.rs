//! The animation of a hero who walks only while a key is held: his pose, and
//! whether he is walking.

use laberinto_media::picture::Sprite;
use laberinto_rules::board::{Body, CELL};

use super::{facing, idle_step};
use crate::assets::Art;

/// A rollback takes back at most this much of a walk.
const MAX_ROLLBACK: u32 = 4 * CELL as u32;

/// What a hero is doing.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Pose {
    /// In play. The value is the ticks spent standing still: 0 while walking.
    Playing(u32),
    /// Dying. The values are the ticks so far and the ticks in total.
    Dying(u32, u32),
    /// Jumping for joy.
    Cheering,
}

impl Pose {
    /// The frame for this pose, from the sprites `{name}.left`, `{name}.idle`,
    /// `{name}.death` and so on. A frame of the walk lasts for `pace` units of
    /// distance. After standing for `idle_delay` ticks, the hero turns to face
    /// the player.
    pub(crate) fn sprite(
        self,
        art: &'static Art,
        name: &str,
        body: &Body,
        (pace, idle_delay): (u32, u32),
        clock: u32,
    ) -> &'static Sprite {
        match (self, body.heading) {
            (Self::Playing(still), Some(way)) if still < idle_delay => {
                let step = if still == 0 { body.travelled / pace } else { 0 };
                art.looped(&format!("{name}.{}", facing(way)), step)
            }
            (Self::Playing(_), _) => {
                art.looped(&format!("{name}.idle"), idle_step(clock))
            }
            (Self::Dying(age, ticks), _) => {
                art.once(&format!("{name}.death"), age, ticks)
            }
            (Self::Cheering, _) => {
                art.looped(&format!("{name}.cheer"), clock / 7)
            }
        }
    }
}

/// Watches a body to tell walking from standing.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Gait {
    /// The distance that the body had travelled at the last tick.
    travelled: u32,
    /// For how many ticks the body has not moved.
    still: u32,
}

impl Gait {
    /// Records how far `body` has travelled after a tick, and returns the
    /// previous distance.
    pub(crate) fn follow(&mut self, body: &Body) -> u32 {
        let before = self.travelled;
        self.travelled = body.travelled;
        self.still = if before == body.travelled {
            self.still.saturating_add(1)
        } else {
            0
        };
        before
    }

    /// Whether `body` has travelled a little less than it had, as it has after
    /// a rollback.
    pub(crate) fn is_just_ahead_of(self, body: &Body) -> bool {
        (1..=MAX_ROLLBACK)
            .contains(&self.travelled.saturating_sub(body.travelled))
    }

    /// The hero's pose during play.
    pub(crate) fn pose(self) -> Pose {
        Pose::Playing(self.still)
    }
}
