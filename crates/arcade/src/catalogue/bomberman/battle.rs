//! Bomberman's battles, as the menus and the lobby offer them.

use laberinto_rules::Button;
use laberinto_rules::bomberman::battle::Battle;
use laberinto_views::bomberman::{CAST, DETONATE, LAY};
use laberinto_views::keys::{Device, Prompt};
use laberinto_views::paint::Hint;

use super::battle_manual::MANUAL;
use crate::catalogue::{Mode, Party};

/// The mode's entry in the catalogue.
pub(super) const MODE: Mode = Mode::of::<Battle>()
    .with_buttons(BUTTONS)
    .with_manual(MANUAL)
    .for_party(&PARTY)
    .asking_first();

/// The game buttons that a battle uses.
const BUTTONS: &[Button] = &[Button::Bomb, Button::Detonate];

/// The keys of two people at one keyboard.
const SHARED_KEYS: &[Hint] = &[
    Hint(Prompt::SteerWith(Device::FirstHalf), "hint-move"),
    Hint(Prompt::PressWith(Device::FirstHalf, Button::Bomb), "action.bomb"),
    Hint(
        Prompt::PressWith(Device::FirstHalf, Button::Detonate),
        "action.detonate",
    ),
    Hint(Prompt::SteerWith(Device::SecondHalf), "lobby.second-move"),
    Hint(
        Prompt::PressWith(Device::SecondHalf, Button::Bomb),
        "action.second-bomb",
    ),
    Hint(
        Prompt::PressWith(Device::SecondHalf, Button::Detonate),
        "action.second-detonate",
    ),
];

/// The lobby's settings for a battle.
static PARTY: Party = Party {
    cast: &CAST,
    arena: |stage| {
        (stage <= Battle::ARENAS)
            .then(|| format!("battle-arenas.{}", Battle::arena_name(stage)))
    },
    keys: &[Hint::MOVE, Hint::SWIPE, Hint::also_move(BUTTONS), LAY, DETONATE],
    shared_keys: SHARED_KEYS,
    own_keys: |device| {
        [
            Hint(Prompt::SteerWith(device), "hint-move"),
            Hint(Prompt::PressWith(device, Button::Bomb), "action.bomb"),
        ]
    },
    counted_symbols: &[
        ("P", "facts.starts"),
        ("*XSBRWFIDM", "facts.soft"),
        ("+", "facts.steel"),
        ("SBRWIDM", "facts.tiles"),
    ],
    backdrop: "stadium",
};
