//! Bomberman, as the menus offer it.

mod adventure;
mod adventure_manual;
mod battle;
mod battle_manual;
mod boxed_in;
mod palettes;

use laberinto_rules::bomberman::Story;
use laberinto_rules::{Button, Game};
use laberinto_views::bomberman::scenes::STORY_OPENING;
use laberinto_views::bomberman::{ART, DETONATE, EXTRAS, FRONT, LAY, SOUNDS};
use laberinto_views::keys::Prompt;
use laberinto_views::paint::Hint;

use super::{Mode, Page, Title};

/// Bomberman's entry in the catalogue.
pub(super) static TITLE: Title = Title {
    name: Story::NAME,
    modes: &[
        Mode::of::<Story>()
            .with_buttons(BUTTONS)
            .with_manual(MANUAL)
            .with_extras(EXTRAS)
            .with_palette(&palettes::STORY)
            .with_opening(&STORY_OPENING)
            .asking_first()
            .with_worlds(WORLDS),
        battle::MODE,
        adventure::MODE,
    ],
    typical_symbols: "*+XZ!",
    front: &FRONT,
    art: &ART,
    sounds: &SOUNDS,
    closes_at_end: false,
    keys_end_game: false,
    keys: &[
        Hint::MOVE,
        Hint::SWIPE,
        Hint::also_move(BUTTONS),
        LAY,
        DETONATE,
        Hint(Prompt::Capsules, "bomberman-keys.capsules"),
    ],
    counted_symbols: &[
        ("1234567", "facts.enemies"),
        ("*XSBRWFIDM", "facts.soft"),
        ("+", "facts.steel"),
        ("SBRWFIDM", "facts.tiles"),
    ],
};

/// The game buttons that the story uses.
const BUTTONS: &[Button] = {
    use Button::{Bomb, Detonate, Detonator, Freeze, Mega, Shield};
    &[Bomb, Detonate, Freeze, Shield, Detonator, Mega]
};

/// The first stage of each world, and the name of its text.
const WORLDS: &[(u32, &str)] = &[
    (1, "bomberman-worlds.garden"),
    (11, "bomberman-worlds.desert"),
    (21, "bomberman-worlds.glacier"),
    (31, "bomberman-worlds.foundry"),
    (41, "bomberman-worlds.volcano"),
];

/// The pages of the story mode's manual.
const MANUAL: &[Page] = &[
    Page {
        heading: "manual-rules",
        entries: &[
            ("bomber.down", "bomberman-hero"),
            ("bomb", "bomberman-bomb"),
            ("flame.manual", "bomberman-flame"),
            ("door.open", "bomberman-door"),
            ("garden.soft", "bomberman-soft"),
            ("steel", "bomberman-steel"),
            ("garden.pillar", "bomberman-hard"),
            ("tunnel.left", "bomberman-tunnel"),
        ],
    },
    Page {
        heading: "bomberman-pages.enemies",
        entries: &[
            ("balloon.idle", "bomberman-balloon"),
            ("onion.idle", "bomberman-onion"),
            ("barrel.idle", "bomberman-barrel"),
            ("coin.idle", "bomberman-coin"),
            ("amoeba.idle", "bomberman-amoeba"),
            ("ghost.idle", "bomberman-ghost"),
        ],
    },
    Page {
        heading: "bomberman-pages.more-enemies",
        entries: &[
            ("bear.idle", "bomberman-bear"),
            ("swift.idle", "bomberman-swift"),
            ("icon.clock", "bomberman-clock"),
            ("hunter.idle", "bomberman-hunter"),
            ("doubled", "bomberman-double"),
            ("bomber.cheer", "bomberman-bonus"),
            ("bomber.death", "bomberman-death"),
        ],
    },
    Page {
        heading: "bomberman-pages.tiles",
        entries: &[
            ("tile.speed", "bomberman-speed"),
            ("tile.bomb", "bomberman-extra-bomb"),
            ("tile.range", "bomberman-range"),
            ("tile.wallpass", "bomberman-wallpass"),
            ("hourglass", "bomberman-hurry"),
            ("ghost.down", "bomberman-careful"),
        ],
    },
    Page {
        heading: "bomberman-pages.store",
        entries: &[
            ("tile.freeze", "bomberman-freeze"),
            ("tile.shield", "bomberman-shield"),
            ("tile.detonator", "bomberman-detonator"),
            ("tile.mega", "bomberman-mega"),
            ("bomb.remote", "bomberman-remote"),
            ("bomb.mega.remote", "bomberman-arming"),
        ],
    },
];
