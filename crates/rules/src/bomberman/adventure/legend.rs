//! What the level file of a stage of the adventure may hold.

use super::Goal;
use super::boss::{self, BossKind};
use crate::MOST_PLAYERS;
use crate::board::Cell;
use crate::bomberman::blast::MEGA_RANGE;
use crate::bomberman::kit::MAX_POWER;
use crate::bomberman::legend::{
    self as story, BEACON, BOMBS, BOSS, CHICK, DETONATOR, DOOR, FREEZE, KICK,
    MEGA, PUNCH, RANGE, SHIELD, TIME, WALLPASS, WORLD,
};
use crate::bomberman::{Field, floor, kind};
use crate::level::{BoardDiagnostic, Cause, Legend, Level, PLAYER, Setting};

/// The lives at the start. Without this key, the difficulty decides.
pub(super) const LIVES: Setting = Setting::lives(0);
/// The seconds in which the stage must be cleared to win its medal for speed.
pub(super) const PAR: Setting = Setting::new("par", 1..=99_999, 60);
/// The seconds to survive. It replaces `time`.
pub(super) const SURVIVE: Setting = Setting::new("survive", 1..=99_999, 0);
/// Which boss a `Z` is, by the number of its world.
const BOSS_NUMBER: Setting = Setting::new("boss", 1..=5, 0);
/// How many plain soft walls are removed at random.
pub(super) const GAPS: Setting = Setting::new("gaps", 0..=999, 0);
/// How many random tiles are hidden under plain soft walls.
pub(super) const TILES: Setting = Setting::new("tiles", 0..=999, 0);

/// A stage accepts the symbols of the story and of the battle, and its own.
pub(super) const LEGEND: Legend = Legend {
    newer_things: "KHNLC:^<V>A(Y)@&$?GQ[]{}!EZ",
    enemies: kind::SYMBOLS,
    needed: None,
    players: MOST_PLAYERS,
    settings: &[
        LIVES,
        BOMBS,
        RANGE,
        TIME,
        WALLPASS,
        FREEZE,
        SHIELD,
        DETONATOR,
        MEGA,
        WORLD,
        KICK,
        PUNCH,
        PAR,
        SURVIVE,
        BOSS_NUMBER,
        GAPS,
        TILES,
    ],
    inspect,
    ..story::LEGEND
};

/// The boss that a `Z` of `level` is. Without the key `boss`, it is the boss of
/// the level's world.
pub(super) fn boss_kind(level: &Level) -> BossKind {
    let number = match level.get(&BOSS_NUMBER) {
        0 => level.get(&WORLD),
        number => number,
    };
    BossKind::ALL[number as usize - 1]
}

/// A stage needs a goal that can be met.
fn inspect(level: &Level) -> Vec<BoardDiagnostic> {
    let goals = Goal::all_of(level);
    let mut found = inspect_boss(level);
    if goals.is_empty() {
        found.push(BoardDiagnostic { cause: Cause::NoGoal, cell: None });
    }
    if goals.contains(&Goal::Escort) && level.count(&DOOR.to_string()) == 0 {
        found.push(BoardDiagnostic { cause: Cause::NoDoor, cell: None });
    }
    // Warp holes lead past hard walls, and lava makes bombs that break them.
    if level.count(floor::HOLES) + level.count("{}") == 0 {
        found.extend(story::shut_in_doors(level));
        for symbol in [CHICK, BEACON] {
            let cause = Cause::GoalShutIn(symbol);
            found.extend(story::shut_in(level, symbol, &cause));
        }
    }
    found.extend(beacons_too_far(level));
    found.extend(floor::unpaired_holes(level.symbols()));
    found
}

/// A warning if the beacons surely need more bombs at a time than a bomber on
/// each start can have, with every tile of the level. It is enough to find more
/// beacons than bombs, of which no bomb could light two. Walls are left out of
/// account, so some levels that cannot be won get no warning.
fn beacons_too_far(level: &Level) -> Option<BoardDiagnostic> {
    // Imps and bosses bring bombs of their own.
    if level.count("!") < 2 || level.count("UZ") > 0 {
        return None;
    }
    let best = |setting, tile| {
        let tiles = level.count(tile) as u32 + level.get(&TILES);
        MAX_POWER.min(level.get(setting) + tiles)
    };
    let bombs = best(&BOMBS, "B") * level.count("P").max(1) as u32;
    let has_mega = level.get(&MEGA) > 0 || level.count("M{}") > 0;
    let range = best(&RANGE, "R").max(if has_mega { MEGA_RANGE } else { 0 });
    let share_a_bomb = |one: Cell, other: Cell| {
        let corner = Cell::new(one.x, other.y);
        let steps = |from| level.size().distance(from, corner) as u32;
        match (steps(one), steps(other)) {
            (0, steps) | (steps, 0) => steps <= 2 * range,
            (down, across) => down.max(across) <= range,
        }
    };
    let mut apart: Vec<Cell> = Vec::new();
    for beacon in level.symbols().cells_where(|&symbol| symbol == BEACON) {
        if !apart.iter().any(|&other| share_a_bomb(beacon, other)) {
            apart.push(beacon);
        }
        if apart.len() > bombs as usize {
            let cause = Cause::BeaconsTooFar(bombs);
            return Some(BoardDiagnostic { cause, cell: Some(beacon) });
        }
    }
    None
}

/// A boss needs room, and the floors that it is beaten with.
fn inspect_boss(level: &Level) -> Vec<BoardDiagnostic> {
    let mut bosses = level.symbols().cells_where(|&symbol| symbol == BOSS);
    let Some(first) = bosses.next() else {
        let unused = BoardDiagnostic { cause: Cause::NoBoss, cell: None };
        return Vec::from_iter((level.get(&BOSS_NUMBER) > 0).then_some(unused));
    };
    let at = |cell, cause| BoardDiagnostic { cause, cell: Some(cell) };
    let field = Field::new(level.symbols());
    let has_room = boss::fits(first, &field)
        && boss::cells_around(first).all(|it| level.symbols()[it] != PLAYER);
    let no_room = (!has_room).then_some(Cause::BossHasNoRoom);
    let missing = boss_kind(level).weakness().missing_symbol(&field);
    let faults = no_room.into_iter().chain(missing.map(Cause::BossNeeds));
    faults
        .map(|cause| at(first, cause))
        .chain(bosses.map(|cell| at(cell, Cause::ExtraBoss)))
        .collect()
}
