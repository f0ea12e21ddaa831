//! The illustrated manual of Bomberman's battles.

use crate::catalogue::Page;

/// The pages of the battle mode's manual.
pub(super) const MANUAL: &[Page] = &[
    Page {
        heading: "manual-rules",
        entries: &[
            ("cup", "battle-goal"),
            ("bomb", "battle-bomb"),
            ("flame.manual", "battle-flame"),
            ("closing.manual", "battle-closing"),
            ("steel", "bomberman-steel"),
            ("icon.skull", "battle-ties"),
            ("icon.keyboard", "battle-joining"),
            ("icon.bot", "battle-bots"),
        ],
    },
    Page {
        heading: "bomberman-pages.tiles",
        entries: &[
            ("garden.soft", "battle-tiles"),
            ("tile.speed", "bomberman-speed"),
            ("tile.bomb", "bomberman-extra-bomb"),
            ("tile.range", "bomberman-range"),
            ("tile.wallpass", "battle-wallpass"),
            ("tile.shield", "battle-shield"),
            ("tile.detonator", "battle-detonator"),
            ("tile.mega", "battle-mega"),
        ],
    },
];
