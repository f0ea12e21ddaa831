//! The walk from the middle of one cell to the middle of the next.

use laberinto_rules::Timer;
use laberinto_rules::board::{Body, Cell, Direction, Size};

/// One beat's walking or waiting.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Step {
    /// Where it began.
    pub(super) from: Cell,
    /// The direction of the walk, or `None` to stand still.
    pub(super) way: Option<Direction>,
    /// The time left until a wait is over, or a walk is given up.
    pub(super) time: Timer,
}

impl Step {
    /// Whether it is done, or a death or a door has moved the player.
    pub(super) fn is_over(&self, body: &Body, stride: i32, size: Size) -> bool {
        let is_short_of_middle = |way| {
            body.cell == size.step(self.from, way)
                && body.along(way) < -stride / 2
        };
        !self.time.is_running()
            || body.cell != self.from
                && !self.way.is_some_and(is_short_of_middle)
    }
}
