//! A bomb that has been laid or thrown.

use serde::Serialize;

use super::{Charge, Slide};
use crate::Timer;
use crate::board::{Body, Cell};
use crate::checksum::hash_fields;

/// The time from laying a bomb to its blast.
pub const FUSE: Timer = Timer::seconds(2);

/// A bomb that has been laid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Bomb {
    /// The cell under its centre.
    pub cell: Cell,
    /// The number of the player who laid it, from 0. It stays his, whoever
    /// kicks or punches it.
    pub owner: usize,
    /// The owner's range when it was laid.
    pub range: u32,
    /// What is special about it.
    pub charge: Charge,
    /// The time until it goes off. A remote bomb's fuse does not count down.
    pub fuse: Timer,
    /// How it moves along the floor, or `None` while it rests.
    pub slide: Option<Slide>,
}

hash_fields! {
    Bomb: cell, owner, range, charge, fuse;
    when_used: "slide" => slide;
}

impl Bomb {
    /// A resting bomb with a whole fuse.
    pub(super) const fn new(
        cell: Cell,
        owner: usize,
        range: u32,
        charge: Charge,
    ) -> Self {
        Self { cell, owner, range, charge, fuse: FUSE, slide: None }
    }

    /// Where it is, more finely than a cell, and which way it slides.
    pub fn body(&self) -> Body {
        let mut body = Body::at(self.cell);
        if let Some(Slide { way, along, .. }) = self.slide {
            let (right, down) = way.vector();
            body.offset = (right * along, down * along);
            body.heading = Some(way);
        }
        body
    }

    /// Lets a tick pass for its fuse.
    pub(super) fn burn(&mut self) {
        if !self.charge.remote {
            self.fuse.count_down();
        }
    }
}
