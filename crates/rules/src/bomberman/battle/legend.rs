//! What the level file of an arena may hold.

use crate::board::Grid;
use crate::bomberman::legend::{
    self as story, BOMBS, DETONATOR, MEGA, RANGE, SHIELD, SOFT, WALLPASS, WORLD,
};
use crate::level::{
    BoardDiagnostic, Cause, FLOOR, Legend, Level, PLAYER, Setting,
};
use crate::{TICKS_PER_SECOND, Timer};

/// The largest number of bombers in a battle.
pub const MOST_BOMBERS: usize = crate::MOST_PLAYERS;
/// How long a round lasts at most, unless its level says otherwise.
pub const ROUND_TIME: Timer = Timer::seconds(120);

/// The length of a round, in seconds.
pub(super) const TIME: Setting =
    Setting { default: ROUND_TIME.left() / TICKS_PER_SECOND, ..story::TIME };

/// An arena accepts the story's symbols, though it does not use them all.
pub(super) const LEGEND: Legend = Legend {
    players: MOST_BOMBERS,
    settings: &[BOMBS, RANGE, TIME, WALLPASS, SHIELD, DETONATOR, MEGA, WORLD],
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

/// An arena needs two starts, and should have nothing that only the story uses.
fn inspect(level: &Level) -> Vec<BoardDiagnostic> {
    let symbols = level.symbols();
    if symbols.cells_where(|&symbol| symbol == PLAYER).count() < 2 {
        return vec![BoardDiagnostic {
            cause: Cause::NoRival,
            cell: Some(level.start()),
        }];
    }
    let diagnostic = |cell| BoardDiagnostic {
        cause: Cause::NotInBattle(symbols[cell]),
        cell: Some(cell),
    };
    symbols
        .cells_where(|&symbol| played_as(symbol) != symbol)
        .map(diagnostic)
        .collect()
}
