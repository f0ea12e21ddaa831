//! Bomberman, as the arcade offers and shows it.

mod actors;
mod battle;
mod cards;
mod cues;
mod debug;
mod field;
mod fireworks;
mod ground;
mod news;
mod panel;
mod store;
mod view;
mod world;

use laberinto_rules::bomberman::Story;
use laberinto_rules::{Button, Game};

use crate::assets::{Art, Sounds, art, embed, extras};
use crate::catalogue::Page;
use crate::controls::{Action, Prompt};
use crate::paint::Hint;
use crate::{Mode, Title};

/// What the menu shows of it.
static FRONT: Art = art!("bomberman": "logo" "poster");
/// All its other art.
static ART: Art = art!(
    "bomberman": "things" "hero" "tiles" "flames" "battle" "title"
    "stadium" "endings" "garden" "desert" "glacier" "foundry" "volcano" "bonus"
    "balloon" "onion" "barrel" "coin" "amoeba" "ghost" "bear" "swift" "hunter"
    "pirate" "robot" "frog" "meadow" "quarry" "mansion"
);
/// Its music and effects.
static SOUNDS: Sounds = Sounds::new(embed!(
    "bomberman", ".tunes": "music" "effects" "bonus" "hunted" "battle"
    "garden" "desert" "glacier" "foundry" "volcano"
));

/// The key that lays a bomb.
const LAY: Hint = Hint::of(Action::Press(Button::Bomb), "bomberman-keys.bomb");
/// The key that sets off a remote one.
const DETONATE: Hint =
    Hint::of(Action::Press(Button::Detonate), "bomberman-keys.detonate");

/// The first stage of each world, and the name of its text.
const WORLDS: &[(u32, &str)] = &[
    (1, "bomberman-worlds.garden"),
    (11, "bomberman-worlds.desert"),
    (21, "bomberman-worlds.glacier"),
    (31, "bomberman-worlds.foundry"),
    (41, "bomberman-worlds.volcano"),
];

/// Its levels besides the usual one, from the easiest.
const EXTRAS: &[(&str, &str)] = extras!("bomberman":
    "orchard" "dominoes" "vaults" "steelworks" "hourglass"
);

/// The pages of its manual.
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

/// Its entry in the catalogue.
pub(crate) static TITLE: Title = Title {
    name: Story::NAME,
    modes: &[
        Mode::shown_by::<view::StoryView>()
            .with_manual(MANUAL)
            .with_extras(EXTRAS)
            .asking_first()
            .with_worlds(WORLDS),
        battle::MODE,
    ],
    front: &FRONT,
    art: &ART,
    sounds: &SOUNDS,
    closes_at_end: false,
    keys: &[
        Hint::MOVE,
        LAY,
        DETONATE,
        Hint(Prompt::Capsules, "bomberman-keys.capsules"),
    ],
    census: &[
        ("1234567", "facts.enemies"),
        ("*XSBRWFIDM", "facts.soft"),
        ("+", "facts.steel"),
        ("SBRWFIDM", "facts.tiles"),
    ],
};
