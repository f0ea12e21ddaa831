//! The widths, or the heights, that a generator accepts.

use std::fmt::{self, Display, Formatter};

use crate::level::MOST_CELLS_A_SIDE;

/// The numbers of cells that one side of a board may have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lengths {
    least: i32,
    /// The difference between one length and the next: 1 or 2.
    step: i32,
}

impl Lengths {
    /// Every length from `least` to the largest that a level may have.
    pub(crate) const fn from(least: i32) -> Self {
        Self { least, step: 1 }
    }

    /// Every odd length from `least`, which is odd.
    pub(crate) const fn odd_from(least: i32) -> Self {
        Self { least, step: 2 }
    }

    /// The shortest valid length.
    pub const fn least(self) -> i32 {
        self.least
    }

    /// The longest valid length.
    pub const fn most(self) -> i32 {
        self.round_down(MOST_CELLS_A_SIDE as i32)
    }

    /// Whether only odd lengths are valid.
    #[doc(hidden)]
    pub const fn are_odd(self) -> bool {
        self.step == 2
    }

    /// Whether `length` is one of them.
    pub fn contains(self, length: i32) -> bool {
        self.nearest(length) == length
    }

    /// The one that is nearest to `length`. The shorter wins a tie.
    #[doc(hidden)]
    pub fn nearest(self, length: i32) -> i32 {
        self.round_down(length.clamp(self.least, self.most()))
    }

    /// The one that is `steps` after `length`, or before it if `steps` is
    /// negative. It stops at the shortest and at the longest.
    #[doc(hidden)]
    pub fn stepped(self, length: i32, steps: i32) -> i32 {
        let change = steps.saturating_mul(self.step);
        self.nearest(self.nearest(length).saturating_add(change))
    }

    /// The longest that is at most `length`, which is at least the shortest.
    const fn round_down(self, length: i32) -> i32 {
        length - (length - self.least) % self.step
    }
}

impl Display for Lengths {
    fn fmt(&self, formatter: &mut Formatter) -> fmt::Result {
        let odd = if self.are_odd() { "odd and " } else { "" };
        write!(formatter, "{odd}from {} to {}", self.least, self.most())
    }
}
