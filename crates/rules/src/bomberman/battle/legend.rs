//! What the level file of an arena may hold.

use crate::board::{Cell, Direction, Grid};
use crate::bomberman::floor::{self, Floor, Floors};
use crate::bomberman::legend::{
    self as story, BOMBS, DETONATOR, KICK, MEGA, PUNCH, RANGE, SHIELD, SOFT,
    WALLPASS, WORLD,
};
use crate::level::{
    BoardDiagnostic, Cause, FLOOR, Legend, Level, PLAYER, Setting, WALL,
};
use crate::{MAX_PLAYERS, TICKS_PER_SECOND, Timer};

/// The most bombers in a battle whose setup does not say how many there are. A
/// setup may ask for up to [`MAX_PLAYERS`].
pub const MOST_BOMBERS: usize = crate::MOST_PLAYERS;
/// How long a round lasts at most, unless its level says otherwise.
pub const ROUND_TIME: Timer = Timer::seconds(120);

/// The length of a round, in seconds.
pub(super) const TIME: Setting =
    Setting { default: ROUND_TIME.left() / TICKS_PER_SECOND, ..story::TIME };

/// An arena accepts the story's symbols, though it does not use them all. It
/// also has the party's tiles, and the floors that act.
pub(super) const LEGEND: Legend = Legend {
    newer_things: "KHNLC:^<V>A(Y)@&$?",
    unused: "XF1234567",
    needed: None,
    players: MAX_PLAYERS,
    settings: &[
        BOMBS, RANGE, TIME, WALLPASS, SHIELD, DETONATOR, MEGA, WORLD, KICK,
        PUNCH,
    ],
    inspect,
    ..story::LEGEND
};

/// What `symbol` is played as. There are no enemies, and so no door to open
/// and nobody to freeze.
fn played_as(symbol: char) -> char {
    match symbol {
        story::DOOR | 'F' => SOFT,
        _ if LEGEND.enemies.contains(symbol) => FLOOR,
        _ => symbol,
    }
}

/// The board of `level`, without the things that a battle does not use.
pub(super) fn board(level: &Level) -> Grid<char> {
    level.symbols().map(|&symbol| played_as(symbol))
}

/// An arena needs two starts. It should have nothing that only the story uses,
/// no start that is walled off, and no warp hole without a partner.
fn inspect(level: &Level) -> Vec<BoardDiagnostic> {
    let symbols = level.symbols();
    let is_alone = symbols.cells_where(|&symbol| symbol == PLAYER).count() == 1;
    let no_rival = is_alone.then(|| BoardDiagnostic {
        cause: Cause::NoRival,
        cell: Some(level.start()),
    });
    let diagnostic = |cell| BoardDiagnostic {
        cause: Cause::NotInBattle(symbols[cell]),
        cell: Some(cell),
    };
    symbols
        .cells_where(|&symbol| played_as(symbol) != symbol)
        .map(diagnostic)
        .chain(no_rival)
        .chain(walled_off_starts(symbols))
        .chain(floor::unpaired_holes(symbols))
        .collect()
}

/// A warning for each start that hard walls keep from the largest group of
/// starts. Tunnels and warp holes count as ways through.
fn walled_off_starts(symbols: &Grid<char>) -> Vec<BoardDiagnostic> {
    let (size, floors) = (symbols.size(), Floors::new(symbols));
    let starts: Vec<Cell> = symbols.cells_where(|&it| it == PLAYER).collect();
    // Each cell is marked with the first start that can reach it.
    let mut groups = symbols.map(|_| None);
    for &start in &starts {
        let mut waiting = vec![start];
        while let Some(cell) = waiting.pop() {
            if symbols[cell] != WALL && groups[cell].is_none() {
                groups[cell] = Some(start);
                waiting.extend(Direction::ALL.map(|way| size.step(cell, way)));
                if let Floor::Hole(partner) = floors.at(cell) {
                    waiting.push(partner);
                }
            }
        }
    }
    let outside = |start: Cell| {
        let groups = &groups;
        starts.iter().filter(move |&&other| groups[other] != groups[start])
    };
    let fewest = starts.iter().map(|&start| outside(start));
    let warning = |&cell| BoardDiagnostic {
        cause: Cause::StartWalledOff,
        cell: Some(cell),
    };
    let fewest = fewest.min_by_key(|others| others.clone().count());
    fewest.into_iter().flatten().map(warning).collect()
}
