//! Pac-Man, as the menus offer it.

use laberinto_rules::Game;
use laberinto_rules::pacman::{Standard, arcade};
use laberinto_views::pacman::{ART, EXTRAS, FRONT, SOUNDS};
use laberinto_views::paint::Hint;

use super::{Mode, Page, Palette, Title};

/// Pac-Man's entry in the catalogue.
pub(super) static TITLE: Title = Title {
    name: Standard::NAME,
    modes: &[
        Mode::of::<Standard>()
            .keeping_swipes()
            .with_manual(MANUAL)
            .with_extras(EXTRAS)
            .with_palette(&PALETTE)
            .with_advice("pacman-advice"),
        Mode::of::<arcade::Arcade>()
            .keeping_swipes()
            .with_manual(ARCADE_MANUAL)
            .with_extras(EXTRAS)
            .with_palette(&ARCADE_PALETTE)
            .asking_first(),
    ],
    typical_symbols: ".OG-",
    front: &FRONT,
    art: &ART,
    sounds: &SOUNDS,
    closes_at_end: false,
    keys_end_game: false,
    keys: &[Hint::MOVE, Hint::SWIPE, Hint::also_move(&[])],
    counted_symbols: &[
        (".", "facts.dots"),
        ("O", "facts.big-dots"),
        ("G1234", "facts.ghosts"),
    ],
};

/// What the level editor offers for the standard mode.
const PALETTE: Palette = Palette {
    groups: &[&[
        ('#', "symbol.wall"),
        (' ', "symbol.floor"),
        ('.', "pacman-dot"),
        ('O', "pacman-big-dot"),
        ('P', "pacman-hero"),
        ('1', "pacman-blinky"),
        ('2', "pacman-pinky"),
        ('3', "pacman-clyde"),
        ('4', "pacman-inky"),
        ('G', "symbol.any-ghost"),
        ('-', "symbol.ghost-door"),
    ]],
    ..Palette::PLAIN
};

/// What it offers for the arcade mode, which has several mazes.
const ARCADE_PALETTE: Palette = Palette {
    level_name: |number, texts| texts.counted("editor-maze", number),
    ..PALETTE
};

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

/// The pages of the arcade mode's manual.
const ARCADE_MANUAL: &[Page] = &[
    Page {
        heading: "manual-rules",
        entries: &[
            ("pacman.right", "pacman-arcade-hero"),
            ("dot", "pacman-arcade-dot"),
            ("big-dot", "pacman-arcade-big-dot"),
            ("pinky.blue", "pacman-arcade-blue"),
            ("life", "pacman-arcade-lives"),
            ("tunnel.left", "pacman-arcade-tunnel"),
        ],
    },
    Page {
        heading: "pacman-ghosts",
        entries: &[
            ("blinky.down", "pacman-arcade-blinky"),
            ("pinky.right", "pacman-arcade-pinky"),
            ("inky.left", "pacman-arcade-inky"),
            ("clyde.idle", "pacman-arcade-clyde"),
            ("waves", "pacman-arcade-waves"),
            ("gate.across", "pacman-arcade-house"),
        ],
    },
    Page {
        heading: "pacman-fruit",
        entries: &[
            ("fruit.cherry", "pacman-cherry"),
            ("fruit.strawberry", "pacman-strawberry"),
            ("fruit.orange", "pacman-orange"),
            ("fruit.apple", "pacman-apple"),
            ("fruit.melon", "pacman-melon"),
            ("fruit.comet", "pacman-comet"),
            ("fruit.bell", "pacman-bell"),
            ("fruit.key", "pacman-key"),
        ],
    },
];
