//! The four ghosts, which both modes have.

use serde::{Deserialize, Serialize};

use super::Phase;
use crate::board::Body;
use crate::checksum::hash_variants;
use crate::game::Sighting;

/// Which ghost it is, which decides how it hunts. The variants describe the
/// standard mode. In the arcade mode each has a target of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Kind {
    /// Red. Moves vertically towards Pac-Man first, then horizontally.
    Blinky,
    /// Pink. Moves horizontally towards Pac-Man first, then vertically.
    Pinky,
    /// Orange. Wanders.
    Clyde,
    /// Cyan. Wanders, on the levels that place him.
    Inky,
}

hash_variants! { Kind: Blinky = 0, Pinky = 1, Clyde = 2, Inky = 3 }

impl Kind {
    /// Its name in JSON.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Blinky => "blinky",
            Self::Pinky => "pinky",
            Self::Clyde => "clyde",
            Self::Inky => "inky",
        }
    }

    /// How a report lists a ghost of this kind.
    pub(super) const fn sighted(
        self,
        body: &Body,
        phase: Phase,
        is_blue: bool,
    ) -> Sighting {
        let state = match (phase.is_eyes(), is_blue) {
            (true, _) => "eyes",
            (false, true) => "blue",
            (false, false) => "normal",
        };
        Sighting { kind: self.name(), cell: body.cell, state }
    }
}
