//! What the map shows of each world: its land, its scenery and its stops.

use laberinto_media::picture::Colour;
use laberinto_media::picture::palette::*;

use crate::bomberman::scenes::parts::Place;

/// How many stops each world has. The last is that of its boss.
pub(super) const STOPS: usize = 5;

/// One world's part of the map.
pub(super) struct Region {
    /// The ellipses that make its land, each as a centre and two radii.
    pub(super) ellipses: &'static [(Place, Place)],
    /// The height of its cliffs, in pixels.
    pub(super) height: i32,
    /// The colours of its ground: the lit rim, the plain and the patches.
    pub(super) soil: [Colour; 3],
    /// The light and the dark colour of its cliffs.
    pub(super) rock: [Colour; 2],
    /// The colour of its beach.
    pub(super) shore: Colour,
    /// The colours of the middle and of the edge of its road.
    pub(super) paving: [Colour; 2],
    /// Its stops, in the order of their stages.
    pub(super) stops: [Place; STOPS],
    /// The foot of its lighthouse.
    pub(super) lighthouse: Place,
    /// The sprite of the face of its boss.
    pub(super) boss_face: &'static str,
    /// Its scenery, from back to front: each sprite, and the feet of its
    /// copies.
    pub(super) props: &'static [(&'static str, &'static [Place])],
    /// Where smoke rises, and how far it drifts.
    pub(super) smoke: &'static [(Place, Place)],
}

/// The five worlds, in the order in which they are played.
pub(super) static REGIONS: [Region; 5] =
    [GARDEN, DESERT, GLACIER, FOUNDRY, VOLCANO];

/// The first world, at the top left.
const GARDEN: Region = Region {
    ellipses: &[
        ((78, 108), (58, 42)),
        ((142, 98), (56, 42)),
        ((128, 138), (62, 30)),
    ],
    height: 7,
    soil: [LIME, GREEN, LIME],
    rock: [BROWN, BARK],
    shore: CREAM,
    paving: [CREAM, BROWN],
    stops: [(48, 122), (84, 104), (126, 100), (166, 116), (128, 146)],
    lighthouse: (160, 161),
    boss_face: "boar.face",
    props: &[
        ("map.tree", &[(106, 72), (120, 67), (92, 77), (178, 80), (38, 94)]),
        ("map.blossom", &[(165, 72), (189, 95), (80, 81)]),
        ("map.cottage", &[(58, 94)]),
        ("map.mill", &[(144, 86)]),
        ("map.sails", &[(143, 81)]),
        ("map.fence", &[(112, 86), (124, 86)]),
        ("map.hedge", &[(92, 130), (105, 126), (88, 137)]),
        ("map.flowers", &[(168, 98), (28, 112), (101, 92), (176, 146)]),
        ("map.tree", &[(70, 147), (84, 158), (188, 124)]),
    ],
    smoke: &[((63, 69), (9, -18))],
};

/// The second world, at the bottom left.
const DESERT: Region = Region {
    ellipses: &[
        ((92, 236), (62, 36)),
        ((172, 232), (72, 42)),
        ((238, 238), (52, 34)),
    ],
    height: 11,
    soil: [WHITE, CREAM, TAN],
    rock: [ORANGE, RUST],
    shore: TAN,
    paving: [TAN, BROWN],
    stops: [(92, 214), (86, 250), (132, 254), (184, 254), (240, 236)],
    lighthouse: (274, 250),
    boss_face: "worm.face",
    props: &[
        ("map.dune", &[(128, 210), (214, 268), (208, 210)]),
        ("map.pyramid", &[(172, 232)]),
        ("map.pond", &[(56, 246)]),
        ("map.palm", &[(44, 238), (58, 230)]),
        ("map.ruin", &[(124, 238)]),
        ("map.cactus", &[(214, 224), (158, 272), (258, 268), (272, 222)]),
    ],
    smoke: &[],
};

/// The third world, at the top.
const GLACIER: Region = Region {
    ellipses: &[
        ((280, 116), (56, 50)),
        ((344, 104), (64, 44)),
        ((352, 140), (60, 28)),
    ],
    height: 13,
    soil: [WHITE, WHITE, ICE],
    rock: [SKY, BLUE],
    shore: ICE,
    paving: [ICE, SKY],
    stops: [(266, 150), (246, 116), (288, 108), (330, 116), (362, 146)],
    lighthouse: (396, 148),
    boss_face: "walrus.face",
    props: &[
        ("map.hill", &[(274, 88), (382, 94)]),
        ("map.peak", &[(350, 90), (312, 94)]),
        ("map.pine", &[(248, 92), (238, 100), (396, 106), (386, 114)]),
        ("map.pine", &[(364, 108), (322, 160), (311, 154)]),
        ("map.igloo", &[(298, 143)]),
        ("map.crystal", &[(258, 98), (328, 146), (386, 162)]),
    ],
    smoke: &[],
};

/// The fourth world, at the bottom right.
const FOUNDRY: Region = Region {
    ellipses: &[
        ((370, 242), (52, 36)),
        ((438, 238), (66, 40)),
        ((502, 250), (52, 28)),
    ],
    height: 8,
    soil: [MIST, STEEL, SLATE],
    rock: [SLATE, DUSK],
    shore: TAN,
    paving: [GOLD, DUSK],
    stops: [(360, 220), (356, 256), (402, 260), (450, 260), (504, 248)],
    lighthouse: (538, 264),
    boss_face: "crab.face",
    props: &[
        ("map.chimney", &[(420, 220), (436, 216)]),
        ("map.tank", &[(470, 222), (393, 228)]),
        ("map.works", &[(432, 240)]),
        ("map.gear", &[(470, 243)]),
        ("map.crane", &[(334, 246)]),
        ("map.crates", &[(386, 246), (478, 274), (488, 230), (426, 274)]),
    ],
    smoke: &[((419, 183), (18, -22)), ((435, 179), (18, -22))],
};

/// The last world, at the top right.
const VOLCANO: Region = Region {
    ellipses: &[
        ((536, 116), (80, 40)),
        ((560, 164), (58, 36)),
        ((502, 146), (52, 30)),
    ],
    height: 12,
    soil: [ORANGE, PLUM, COCOA],
    rock: [BARK, COCOA],
    shore: SLATE,
    paving: [BROWN, COCOA],
    stops: [(556, 184), (594, 160), (548, 152), (490, 156), (524, 122)],
    lighthouse: (470, 134),
    boss_face: "skull.face",
    props: &[
        ("map.volcano", &[(540, 118)]),
        ("map.castle", &[(594, 128)]),
        ("map.lava", &[(566, 136), (522, 176), (490, 132), (584, 190)]),
        ("map.spire", &[(474, 108), (608, 146), (464, 156), (530, 190)]),
    ],
    smoke: &[((540, 44), (44, -4))],
};
