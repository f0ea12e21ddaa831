//! What a Bomberman level file may hold.

use super::kit::MAX_POWER;
use crate::level::{BoardDiagnostic, Cause, Legend, Level, Setting, WALL};

/// The symbol of a soft wall with nothing under it.
pub(super) const SOFT: char = '*';
/// The symbol of a steel wall.
pub(super) const STEEL: char = '+';
/// The symbol of the door, under a soft wall.
pub(super) const DOOR: char = 'X';
/// The symbol of a chick on its nest.
pub(super) const CHICK: char = 'E';
/// The symbol of the middle of a boss.
pub(super) const BOSS: char = 'Z';
/// The symbol of a beacon.
pub(super) const BEACON: char = '!';

/// How many lives the player starts with.
pub(super) const LIVES: Setting = Setting::lives(3);
/// How many bombs the player may lay at a time.
pub(super) const BOMBS: Setting = Setting::new("bombs", 1..=MAX_POWER, 1);
/// How far blasts reach.
pub(super) const RANGE: Setting = Setting::new("range", 1..=MAX_POWER, 1);
/// The seconds until the hunters come.
pub(super) const TIME: Setting = Setting::new("time", 1..=99_999, 180);
/// 1 if the player starts with wall-pass.
pub(super) const WALLPASS: Setting = Setting::new("wallpass", 0..=1, 0);
/// 1 if the bombers start with the kick tile.
pub(super) const KICK: Setting = Setting::new("kick", 0..=1, 0);
/// 1 if the bombers start with the punch tile.
pub(super) const PUNCH: Setting = Setting::new("punch", 0..=1, 0);
/// How many freeze capsules are in the store.
pub(super) const FREEZE: Setting = Setting::new("freeze", 0..=999, 0);
/// How many shield capsules are in the store.
pub(super) const SHIELD: Setting = Setting::new("shield", 0..=999, 0);
/// How many detonators are in the store.
pub(super) const DETONATOR: Setting = Setting::new("detonator", 0..=999, 0);
/// How many mega bombs are in the store.
pub(super) const MEGA: Setting = Setting::new("mega", 0..=999, 0);
/// The settings of the four capsules, in the order of the store.
pub(super) const STORE: [Setting; 4] = [FREEZE, SHIELD, DETONATOR, MEGA];
/// Which of the story's worlds the level looks like. No rule depends on it.
pub(super) const WORLD: Setting = Setting::new("world", 1..=5, 1);

/// The key that says how a file writes each symbol, in all three modes. The
/// tiles' keys end in `-tile`, since `range` and others are settings too.
const SYMBOL_KEYS: &[(&str, char)] = &[
    ("soft", '*'),
    ("brick", '*'),
    ("steel", '+'),
    ("door", 'X'),
    ("speed-tile", 'S'),
    ("bomb-tile", 'B'),
    ("range-tile", 'R'),
    ("wallpass-tile", 'W'),
    ("freeze-tile", 'F'),
    ("shield-tile", 'I'),
    ("detonator-tile", 'D'),
    ("mega-tile", 'M'),
    ("balloon", '1'),
    ("enemy", '1'),
    ("onion", '2'),
    ("barrel", '3'),
    ("coin", '4'),
    ("amoeba", '5'),
    ("ghost", '6'),
    ("bear", '7'),
    ("kick-tile", 'K'),
    ("punch-tile", 'H'),
    ("pierce-tile", 'N'),
    ("line-tile", 'L'),
    ("skull-tile", 'C'),
    ("ice", ':'),
    ("conveyor-up", '^'),
    ("conveyor-left", '<'),
    ("conveyor-down", 'V'),
    ("conveyor-right", '>'),
    ("arrow-up", 'A'),
    ("arrow-left", '('),
    ("arrow-down", 'Y'),
    ("arrow-right", ')'),
    ("hole-1", '@'),
    ("hole-2", '&'),
    ("hole-3", '$'),
    ("hole-4", '?'),
    ("hedge", 'G'),
    ("quicksand", 'Q'),
    ("press-1", '['),
    ("press-2", ']'),
    ("vent-1", '{'),
    ("vent-2", '}'),
    ("caterpillar", '8'),
    ("locust", '9'),
    ("snowball", '0'),
    ("tank", 'J'),
    ("imp", 'U'),
    ("beacon", '!'),
    ("chick", 'E'),
    ("boss-cell", 'Z'),
];

/// What a level of the story may hold.
pub(super) const LEGEND: Legend = Legend {
    things: "*+XSBRWFIDM",
    newer_things: "",
    enemies: "1234567",
    unused: "",
    symbol_keys: SYMBOL_KEYS,
    needed: Some(DOOR),
    players: 1,
    settings: &[
        LIVES, BOMBS, RANGE, TIME, WALLPASS, FREEZE, SHIELD, DETONATOR, MEGA,
        WORLD,
    ],
    inspect,
};

/// A stage needs a door, and should have a way to it.
fn inspect(level: &Level) -> Vec<BoardDiagnostic> {
    if level.count(&DOOR.to_string()) == 0 {
        return vec![BoardDiagnostic { cause: Cause::NoDoor, cell: None }];
    }
    shut_in_doors(level)
}

/// A warning for each door that hard walls keep the player from.
pub(super) fn shut_in_doors(level: &Level) -> Vec<BoardDiagnostic> {
    shut_in(level, DOOR, &Cause::DoorShutIn)
}

/// This `cause` at each `symbol` that hard walls keep the player from.
pub(super) fn shut_in(
    level: &Level,
    symbol: char,
    cause: &Cause,
) -> Vec<BoardDiagnostic> {
    let reach = level.reach(&[WALL]);
    let cells = level.symbols().cells_where(|&own| own == symbol);
    cells
        .filter(|&cell| reach[cell].is_none())
        .map(|cell| BoardDiagnostic { cause: cause.clone(), cell: Some(cell) })
        .collect()
}
