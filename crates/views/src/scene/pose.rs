//! How a hero who walks only while a key is held looks from tick to tick.

use laberinto_media::picture::Sprite;
use laberinto_rules::board::Body;

use super::{facing, idle_step};
use crate::assets::Art;

/// What a hero is doing.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Pose {
    /// Walking, or standing still for this many ticks so far.
    Playing(u32),
    /// This many ticks into a death that takes that many.
    Dying(u32, u32),
    /// Jumping for joy.
    Cheering,
}

impl Pose {
    /// The frame for it, out of the sprites `{name}.left`, `{name}.idle`,
    /// `{name}.death` and so on. A frame of his walk lasts for `pace` units,
    /// and after `patience` ticks of standing he turns to the player.
    pub(crate) fn sprite(
        self,
        art: &'static Art,
        name: &str,
        body: &Body,
        (pace, patience): (u32, u32),
        clock: u32,
    ) -> &'static Sprite {
        match (self, body.heading) {
            (Self::Playing(still), Some(way)) if still < patience => {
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
    /// How far it had come at the last tick.
    travelled: u32,
    /// For how many ticks it has not moved.
    still: u32,
}

impl Gait {
    /// Notes where `body` is after a tick, and returns how far it had come
    /// before.
    pub(crate) fn follow(&mut self, body: &Body) -> u32 {
        let before = std::mem::replace(&mut self.travelled, body.travelled);
        self.still = if before == body.travelled {
            self.still.saturating_add(1)
        } else {
            0
        };
        before
    }

    /// His pose in play.
    pub(crate) fn pose(self) -> Pose {
        Pose::Playing(self.still)
    }
}
