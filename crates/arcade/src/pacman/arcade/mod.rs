//! The arcade mode, as it is offered and shown.

mod debug;
mod looks;
mod panel;
mod view;

use super::EXTRAS;
use crate::Mode;
use crate::catalogue::Page;

/// Its entry among the game's modes.
pub(super) const MODE: Mode = Mode::shown_by::<view::ArcadeView>()
    .with_manual(MANUAL)
    .with_extras(EXTRAS)
    .asking_first();

/// The pages of its manual.
const MANUAL: &[Page] = &[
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
