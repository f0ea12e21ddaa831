//! The illustrated manual of Bomberman's adventure.

use crate::catalogue::Page;

/// The pages of the adventure's manual.
pub(super) const MANUAL: &[Page] = &[
    Page {
        heading: "manual-rules",
        entries: &[
            ("bomber.down", "journey-mission"),
            ("bomb", "journey-bomb"),
            ("flame.manual", "bomberman-flame"),
            ("bomber.death", "journey-lives"),
            ("garden.soft", "bomberman-soft"),
            ("steel", "bomberman-steel"),
            ("garden.pillar", "bomberman-hard"),
            ("icon.clock", "journey-clock"),
        ],
    },
    Page {
        heading: "journey-pages.goals",
        entries: &[
            ("goal.enemies", "journey-enemies"),
            ("goal.survive", "journey-survive"),
            ("chick.idle", "journey-escort"),
            ("beacon.lit", "journey-beacons"),
            ("goal.boss", "journey-boss"),
            ("door.open", "journey-door"),
        ],
    },
    Page {
        heading: "battle-pages.floors",
        entries: &[
            ("hedge", "journey-hedge"),
            ("quicksand", "journey-quicksand"),
            ("hole.round", "battle-hole"),
            ("sheet-ice", "battle-ice"),
            ("conveyor.right", "battle-conveyor"),
            ("arrow.right", "battle-arrow"),
            ("press.warning", "journey-press"),
            ("lava.warning", "journey-lava"),
        ],
    },
    Page {
        heading: "bomberman-pages.enemies",
        entries: &[
            ("caterpillar.idle", "journey-caterpillar"),
            ("locust.idle", "journey-locust"),
            ("snowball.idle", "journey-snowball"),
            ("tank.idle", "journey-tank"),
            ("imp.idle", "journey-imp"),
            ("mark.spawn", "journey-spawn"),
        ],
    },
    Page {
        heading: "journey-pages.more-enemies",
        entries: &[
            ("balloon.idle", "bomberman-balloon"),
            ("onion.idle", "bomberman-onion"),
            ("barrel.idle", "bomberman-barrel"),
            ("coin.idle", "bomberman-coin"),
            ("amoeba.idle", "bomberman-amoeba"),
            ("ghost.idle", "bomberman-ghost"),
            ("bear.idle", "bomberman-bear"),
        ],
    },
    Page {
        heading: "journey-pages.bosses",
        entries: &[
            ("mark.warning", "journey-marks"),
            ("goal.boss", "journey-fury"),
            ("boar.face", "journey-boar"),
            ("worm.face", "journey-worm"),
            ("walrus.face", "journey-walrus"),
            ("tile.kick", "battle-kick"),
            ("crab.face", "journey-crab"),
            ("skull.face", "journey-skull"),
        ],
    },
    Page {
        heading: "bomberman-pages.tiles",
        entries: &[
            ("tile.speed", "bomberman-speed"),
            ("tile.bomb", "bomberman-extra-bomb"),
            ("tile.range", "bomberman-range"),
            ("bomber.cheer", "journey-kit"),
            ("tile.freeze", "bomberman-freeze"),
            ("tile.shield", "bomberman-shield"),
            ("tile.detonator", "battle-detonator"),
            ("tile.mega", "battle-mega"),
        ],
    },
    Page {
        heading: "journey-pages.team",
        entries: &[
            ("icon.keyboard", "journey-joining"),
            ("icon.phone", "online-manual"),
            ("icon.bot", "journey-bots"),
            ("icon.coop", "journey-shared"),
            ("bubble", "journey-bubble"),
            ("manual.stunned", "journey-stun"),
        ],
    },
    Page {
        heading: "journey-pages.medals",
        entries: &[
            ("medal.cleared", "journey-cleared"),
            ("medal.fast", "journey-fast"),
            ("medal.unhurt", "journey-unhurt"),
            ("doubled", "journey-chains"),
            ("icon.flag", "journey-bonus"),
            ("cup", "journey-tables"),
        ],
    },
];
