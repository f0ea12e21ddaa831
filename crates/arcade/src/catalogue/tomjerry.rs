//! Tom & Jerry, as the menus offer it.

use laberinto_rules::Game;
use laberinto_rules::tomjerry::Chase;
use laberinto_views::paint::Hint;
use laberinto_views::tomjerry::{ART, EXTRAS, FRONT, SOUNDS};

use super::{Mode, Page, Palette, Title};

/// Tom & Jerry's entry in the catalogue.
pub(super) static TITLE: Title = Title {
    name: Chase::NAME,
    modes: &[Mode::of::<Chase>()
        .with_manual(MANUAL)
        .with_extras(EXTRAS)
        .with_palette(&PALETTE)],
    typical_symbols: ".OG-",
    front: &FRONT,
    art: &ART,
    sounds: &SOUNDS,
    closes_at_end: true,
    keys_end_game: true,
    keys: &[Hint::MOVE, Hint::SWIPE, Hint::also_move(&[])],
    counted_symbols: &[(".O", "facts.cheeses"), ("G1234", "facts.baskets")],
};

/// What the level editor offers for the game.
const PALETTE: Palette = Palette {
    groups: &[&[
        ('#', "symbol.wall"),
        (' ', "symbol.floor"),
        ('.', "tomjerry-cheese"),
        ('P', "tomjerry-jerry"),
        ('G', "symbol.basket"),
        ('-', "tomjerry-flap"),
    ]],
    level_name: |_, texts| texts.get("editor.usual-house"),
    ..Palette::PLAIN
};

/// The pages of the game's manual.
const MANUAL: &[Page] = &[
    Page {
        heading: "manual-rules",
        entries: &[
            ("jerry.right", "tomjerry-jerry"),
            ("cheese.icon", "tomjerry-cheese"),
            ("tom.idle", "tomjerry-tom"),
            ("basket", "tomjerry-basket"),
            ("jerry.death", "tomjerry-death"),
            ("jerry.cheer", "tomjerry-record"),
        ],
    },
    Page {
        heading: "tomjerry-levels",
        entries: &[
            ("tom.prowl.right", "tomjerry-level-1"),
            ("tom.spot", "tomjerry-level-2"),
            ("tom.puzzled.down", "tomjerry-level-3"),
            ("tom.chase.left", "tomjerry-level-4"),
        ],
    },
    Page {
        heading: "tomjerry-other-houses",
        entries: &[
            ("tunnel.left", "tomjerry-tunnel"),
            ("flap", "tomjerry-flap"),
        ],
    },
];
