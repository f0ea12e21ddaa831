//! Tom & Jerry, as the arcade offers and shows it.

mod actors;
mod decor;
mod ending;
mod furnish;
mod light;
mod panel;
mod plan;
mod rooms;
mod view;

use laberinto_rules::Game;
use laberinto_rules::tomjerry::Chase;

use crate::assets::{Art, Sounds, art, embed, extras};
use crate::catalogue::Page;
use crate::paint::Hint;
use crate::{Mode, Title};

/// What the menu shows of it.
static FRONT: Art = art!("tomjerry": "logo" "poster");
/// All its other art.
static ART: Art = art!(
    "tomjerry": "things" "jerry" "tom" "moods" "house" "wallpaper"
    "furniture" "furnishings" "rugs" "title" "endings"
);
/// Its music and effects.
static SOUNDS: Sounds =
    Sounds::new(embed!("tomjerry", ".tunes": "music" "effects"));

/// Its levels besides the usual one, from the easiest.
const EXTRAS: &[(&str, &str)] = extras!("tomjerry":
    "flat" "restaurant" "library" "hotel" "mansion"
);

/// The pages of its manual.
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

/// Its entry in the catalogue.
pub(crate) static TITLE: Title = Title {
    name: Chase::NAME,
    modes: &[Mode::shown_by::<view::ChaseView>()
        .with_manual(MANUAL)
        .with_extras(EXTRAS)],
    front: &FRONT,
    art: &ART,
    sounds: &SOUNDS,
    closes_at_end: true,
    keys: &[Hint::MOVE],
    census: &[(".O", "facts.cheeses"), ("G1234", "facts.baskets")],
};
