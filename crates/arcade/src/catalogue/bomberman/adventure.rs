//! Bomberman's adventure, as the menus and the map offer it.

use laberinto_rules::bomberman::adventure::Adventure;

use super::battle::BUTTONS;
use crate::catalogue::Mode;

/// The mode's entry in the catalogue.
pub(super) const MODE: Mode =
    Mode::of::<Adventure>().with_buttons(BUTTONS).asking_first();
