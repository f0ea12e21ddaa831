//! A set of the next ticks, kept in the bits of one number.
//!
//! Ticks are counted from now, and the earliest is `-FLAME`. A bit stands for
//! two ticks, so a shift to the right makes a set two ticks earlier.

use laberinto_rules::bomberman::FLAME_TIME;

/// How many ticks a flame lasts.
pub(super) const FLAME: i32 = FLAME_TIME.left() as i32;

/// The set of the ticks from `first` to `last`.
pub(super) fn span(first: i32, last: i32) -> u128 {
    let bit = |tick: i32| ((tick + FLAME) / 2).clamp(0, 127);
    u128::MAX << bit(first) & u128::MAX >> (127 - bit(last))
}
