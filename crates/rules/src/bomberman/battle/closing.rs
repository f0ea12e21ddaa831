//! The walls that close in at the end of a round.
//!
//! They fill the board ring by ring, from the outside in. Each ring starts at
//! its four corners and grows along its sides until they meet, so the order is
//! the same in both mirrors. The last cell is filled as the clock runs out.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::Timer;
use crate::board::{Cell, Grid, Size};
use crate::level::WALL;

/// How long the walls take to close. In a round of under a minute they take
/// the second half.
const CLOSING_TIME: Timer = Timer::seconds(30);

/// When each cell is filled. It is worked out once for a whole match.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Closing {
    /// What the clock shows when it begins.
    pub(super) start: Timer,
    /// Each cell in its turn, with the ticks that the clock then shows.
    landings: Arc<[(Cell, u32)]>,
}

impl Closing {
    /// For rounds of `time` on `board`. Pillars have their turn too, since a
    /// mega bomb may have felled them; only the walls of the border have none.
    pub(super) fn new(board: &Grid<char>, time: Timer) -> Self {
        let size = board.size();
        let start = CLOSING_TIME.left().min(time.left() / 2);
        let mut cells: Vec<Cell> = size
            .cells()
            .filter(|&cell| board[cell] != WALL || turn(cell, size).0 > 0)
            .collect();
        cells.sort_by_key(|&cell| turn(cell, size));
        let turns =
            cells.chunk_by(|&one, &other| turn(one, size) == turn(other, size));
        let count = turns.clone().count() as u64;
        let landings = turns.zip(1..).flat_map(|(cells, number)| {
            let clock = start - elapsed(number, count, start);
            cells.iter().map(move |&cell| (cell, clock))
        });
        Self { start: Timer::ticks(start), landings: landings.collect() }
    }

    /// The landings that are over when `clock` shows what it does, and those
    /// still to come.
    pub(super) fn split(&self, clock: Timer) -> [&[(Cell, u32)]; 2] {
        let over =
            self.landings.partition_point(|landing| landing.1 >= clock.left());
        self.landings.split_at(over).into()
    }
}

/// The ring of `cell`, and a number that grows from that ring's corners.
fn turn(Cell { x, y }: Cell, Size { width, height }: Size) -> (i32, i32) {
    let (across, down) = (x.min(width - 1 - x), y.min(height - 1 - y));
    (across.min(down), across.max(down))
}

/// The ticks until turn `number` of `count`, which take `whole` in all. The
/// last turns are three times as slow as the first, which leaves time to settle
/// a round with bombs in what little room is left.
fn elapsed(number: u64, count: u64, whole: u32) -> u32 {
    let share = u64::from(whole) * number * (number + count);
    share.div_ceil(2 * count * count) as u32
}
