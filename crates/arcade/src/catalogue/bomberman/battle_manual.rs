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
    Page {
        heading: "battle-pages.tiles",
        entries: &[
            ("tile.kick", "battle-kick"),
            ("tile.punch", "battle-punch"),
            ("manual.stunned", "battle-stun"),
            ("tile.pierce", "battle-pierce"),
            ("tile.line", "battle-line"),
            ("manual.spoils", "battle-scatter"),
        ],
    },
    Page {
        heading: "battle-pages.curses",
        entries: &[
            ("tile.skull", "battle-skull"),
            ("curse.slow", "battle-slow"),
            ("curse.fast", "battle-fast"),
            ("curse.reversed", "battle-reversed"),
            ("curse.no-bombs", "battle-no-bombs"),
            ("curse.auto-bombs", "battle-auto-bombs"),
        ],
    },
    Page {
        heading: "battle-pages.floors",
        entries: &[
            ("conveyor.right", "battle-conveyor"),
            ("sheet-ice", "battle-ice"),
            ("arrow.right", "battle-arrow"),
            ("hole.round", "battle-hole"),
        ],
    },
    Page {
        heading: "battle-pages.options",
        entries: &[
            ("bomber.idle", "battle-classic"),
            ("rabbit.cheer", "battle-party"),
            ("witch.idle", "battle-cast-size"),
            ("manual.rider", "battle-revenge"),
            ("viking.cheer", "battle-comeback"),
            ("manual.teams", "battle-team-play"),
            ("icon.phone", "online-manual"),
        ],
    },
];
