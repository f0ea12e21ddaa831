//! Bomberman's adventure, as the menus and the map offer it.

use laberinto_rules::bomberman::adventure::Adventure;
use laberinto_views::bomberman::scenes::ADVENTURE_OPENING;

use super::battle::BUTTONS;
use crate::catalogue::Mode;

/// The mode's entry in the catalogue.
pub(super) const MODE: Mode = Mode::of::<Adventure>()
    .with_buttons(BUTTONS)
    .with_opening(&ADVENTURE_OPENING)
    .asking_first();
