//! Pac-Man, as the arcade offers and shows it.

mod actors;
mod arcade;
mod cues;
mod frame;
mod maze;
mod panel;
mod standard;
mod walls;

use laberinto_rules::Game;
use laberinto_rules::pacman::Standard;

use crate::assets::{Art, Sounds, art, embed, extras};
use crate::catalogue::Page;
use crate::paint::Hint;
use crate::{Mode, Title};

/// What the menu shows of it.
static FRONT: Art = art!("pacman": "logo" "poster");
/// All its other art.
static ART: Art = art!(
    "pacman": "things" "walls" "hero" "title" "endings"
    "blinky" "pinky" "clyde" "inky" "fruit" "fury" "house"
);
/// Its music and effects.
static SOUNDS: Sounds = Sounds::new(
    embed!("pacman", ".tunes": "music" "effects" "arcade" "sirens"),
);

/// Its levels besides the usual one, from the easiest.
const EXTRAS: &[(&str, &str)] = extras!("pacman":
    "first-bite" "four-winds" "snail" "full-house" "big-city"
);

/// The pages of the standard mode's manual.
const MANUAL: &[Page] = &[
    Page {
        heading: "manual-rules",
        entries: &[
            ("pacman.right", "pacman-hero"),
            ("dot", "pacman-dot"),
            ("big-dot", "pacman-big-dot"),
            ("pinky.blue", "pacman-blue"),
            ("eyes.left", "pacman-eyes"),
            ("tunnel.left", "pacman-tunnel"),
        ],
    },
    Page {
        heading: "pacman-ghosts",
        entries: &[
            ("blinky.down", "pacman-blinky"),
            ("pinky.right", "pacman-pinky"),
            ("clyde.idle", "pacman-clyde"),
            ("blinky.bump", "pacman-bump"),
            ("gate.across", "pacman-house"),
            ("inky.left", "pacman-inky"),
        ],
    },
];

/// Its entry in the catalogue.
pub(crate) static TITLE: Title = Title {
    name: Standard::NAME,
    modes: &[
        Mode::shown_by::<standard::StandardView>()
            .with_manual(MANUAL)
            .with_extras(EXTRAS),
        arcade::MODE,
    ],
    front: &FRONT,
    art: &ART,
    sounds: &SOUNDS,
    closes_at_end: false,
    keys: &[Hint::MOVE],
    census: &[
        (".", "facts.dots"),
        ("O", "facts.big-dots"),
        ("G1234", "facts.ghosts"),
    ],
};
