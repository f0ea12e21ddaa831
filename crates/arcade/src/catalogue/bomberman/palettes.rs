//! What the level editor offers for each of Bomberman's modes.

use laberinto_views::Texts;

use super::{adventure, battle, boxed_in};
use crate::catalogue::{Palette, Party};

/// The palette of the story.
pub(super) const STORY: Palette = Palette {
    groups: &[BASICS, DOOR, TILES, FREEZE, ENEMIES],
    unique: "PX",
    has_pillars: true,
    level_name: |stage, texts| texts.counted("bomberman-card", stage),
    value_names: &[("world", WORLDS), ("boss", BOSSES)],
    boxed_in_starts: boxed_in::starts,
};

/// The palette of a battle.
pub(super) const BATTLE: Palette = Palette {
    groups: &[BASICS, TILES, PARTY_TILES, FLOORS],
    unique: "",
    level_name: |stage, texts| stage_name(&battle::PARTY, stage, texts),
    ..STORY
};

/// The palette of the adventure.
pub(super) const ADVENTURE: Palette = Palette {
    groups: &[
        BASICS,
        DOOR,
        GOALS,
        ENEMIES,
        MORE_ENEMIES,
        TILES,
        FREEZE,
        PARTY_TILES,
        FLOORS,
        HAZARDS,
    ],
    unique: "XZ",
    level_name: |stage, texts| stage_name(&adventure::PARTY, stage, texts),
    ..STORY
};

/// Symbols, each with the name of its text.
type Group = &'static [(char, &'static str)];

/// What every mode has.
const BASICS: Group = &[
    ('#', "bomberman-hard"),
    (' ', "symbol.floor"),
    ('*', "bomberman-soft"),
    ('+', "bomberman-steel"),
    ('P', "symbol.player"),
];
/// The way out of a stage.
const DOOR: Group = &[('X', "bomberman-door")];
/// The tiles that every mode has.
const TILES: Group = &[
    ('S', "bomberman-speed"),
    ('B', "bomberman-extra-bomb"),
    ('R', "bomberman-range"),
    ('W', "bomberman-wallpass"),
    ('I', "bomberman-shield"),
    ('D', "bomberman-detonator"),
    ('M', "bomberman-mega"),
];
/// The tile that is of use only against enemies.
const FREEZE: Group = &[('F', "bomberman-freeze")];
/// The enemies of the story.
const ENEMIES: Group = &[
    ('1', "bomberman-balloon"),
    ('2', "bomberman-onion"),
    ('3', "bomberman-barrel"),
    ('4', "bomberman-coin"),
    ('5', "bomberman-amoeba"),
    ('6', "bomberman-ghost"),
    ('7', "bomberman-bear"),
];
/// The tiles that the story lacks.
const PARTY_TILES: Group = &[
    ('K', "battle-kick"),
    ('H', "battle-punch"),
    ('N', "battle-pierce"),
    ('L', "battle-line"),
    ('C', "battle-skull"),
];
/// The floors that act on whatever is on them.
const FLOORS: Group = &[
    ('^', "symbol.conveyor-up"),
    ('<', "symbol.conveyor-left"),
    ('V', "symbol.conveyor-down"),
    ('>', "symbol.conveyor-right"),
    ('A', "symbol.arrow-up"),
    ('(', "symbol.arrow-left"),
    ('Y', "symbol.arrow-down"),
    (')', "symbol.arrow-right"),
    (':', "battle-ice"),
    ('@', "symbol.hole-1"),
    ('&', "symbol.hole-2"),
    ('$', "symbol.hole-3"),
    ('?', "symbol.hole-4"),
];
/// What gives a stage of the adventure its goal.
const GOALS: Group =
    &[('!', "symbol.beacon"), ('E', "symbol.chick"), ('Z', "symbol.boss")];
/// The enemies that only the adventure has.
const MORE_ENEMIES: Group = &[
    ('8', "journey-caterpillar"),
    ('9', "journey-locust"),
    ('0', "journey-snowball"),
    ('J', "journey-tank"),
    ('U', "journey-imp"),
];
/// The ground that only the adventure has.
const HAZARDS: Group = &[
    ('G', "journey-hedge"),
    ('Q', "journey-quicksand"),
    ('[', "symbol.press-1"),
    (']', "symbol.press-2"),
    ('{', "symbol.vent-1"),
    ('}', "symbol.vent-2"),
];

/// The texts of the values of the key `world`.
const WORLDS: &[&str] = &[
    "bomberman-worlds.garden",
    "bomberman-worlds.desert",
    "bomberman-worlds.glacier",
    "bomberman-worlds.foundry",
    "bomberman-worlds.volcano",
];
/// The texts of the values of the key `boss`.
const BOSSES: &[&str] = &[
    "adventure-bosses.boar",
    "adventure-bosses.worm",
    "adventure-bosses.walrus",
    "adventure-bosses.crab",
    "adventure-bosses.skull",
];

/// The name of the board that `party` plays on at `stage`.
fn stage_name(party: &Party, stage: u32, texts: &Texts) -> String {
    (party.arena)(stage).map(|name| texts.get(&name)).unwrap_or_default()
}
