//! Movement, finer than a cell: steered by a player, or from centre to centre.

use serde::{Deserialize, Serialize};

use super::grid::shorter_way;
use super::{Cell, Direction, Size};
use crate::TICKS_PER_SECOND;
use crate::checksum::hash_fields;

/// The side of a cell, in the units that bodies move by. With this value, any
/// speed in tenths of a cell a second is a whole number of units a tick.
pub const CELL: i32 = 2400;

/// How near an enemy in the next cell has to come to catch a player. Their
/// pictures already overlap at this distance, so a death always looks fair.
const REACH: i32 = CELL / 2;

/// A speed in units a tick. It is less than half a [`CELL`].
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize,
)]
pub(crate) struct Speed(i32);

impl Speed {
    /// `Speed::tenths(75)` is 7.5 cells a second.
    pub(crate) const fn tenths(tenths: u32) -> Self {
        Self(tenths as i32 * CELL / (10 * TICKS_PER_SECOND as i32))
    }

    /// A speed of `units` a tick.
    pub(crate) const fn units(units: u32) -> Self {
        Self(units as i32)
    }

    /// This many `percent` of the speed.
    pub(crate) const fn scaled(self, percent: u32) -> Self {
        Self(self.0 * percent as i32 / 100)
    }

    /// The speed in units a tick.
    pub(crate) const fn stride(self) -> i32 {
        self.0
    }
}

/// Where an actor is, and which way it goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Body {
    /// The cell under its centre.
    pub cell: Cell,
    /// The distance right and down from the middle of that cell. The two add up
    /// to at most half a [`CELL`].
    pub offset: (i32, i32),
    /// The direction that it faces, or `None` before its first move.
    pub heading: Option<Direction>,
    /// The total distance that it has moved, which times its walking animation.
    pub travelled: u32,
}

hash_fields! { Body: cell, offset, heading, travelled; }

impl Body {
    /// A body in the middle of `cell`, with no heading.
    #[doc(hidden)]
    pub const fn at(cell: Cell) -> Self {
        Self { cell, offset: (0, 0), heading: None, travelled: 0 }
    }

    /// Its centre, in units from the middle of cell (0, 0).
    pub const fn position(&self) -> (i32, i32) {
        (self.cell.x * CELL + self.offset.0, self.cell.y * CELL + self.offset.1)
    }

    /// Whether it is exactly in the middle of its cell.
    pub const fn is_centred(&self) -> bool {
        self.offset.0 == 0 && self.offset.1 == 0
    }

    /// How far past the middle of its cell it is, seen along `direction`.
    pub const fn along(&self, direction: Direction) -> i32 {
        let (right, down) = direction.vector();
        self.offset.0 * right + self.offset.1 * down
    }

    /// The Manhattan distance to `other` in units, through a tunnel if that is
    /// shorter.
    pub(crate) fn gap(&self, other: &Self, size: Size) -> i32 {
        let (here, there) = (self.position(), other.position());
        shorter_way(here.0 - there.0, size.width * CELL)
            + shorter_way(here.1 - there.1, size.height * CELL)
    }

    /// Whether the two share a cell, or are less than `reach` apart. With a
    /// reach longer than both move in a tick, neither can slip past the other.
    pub(crate) fn touches(&self, other: &Self, reach: i32, size: Size) -> bool {
        let across = self.position().0 - other.position().0;
        // This is quicker than the whole gap, and rules out most pairs.
        let may_touch = shorter_way(across, size.width * CELL) < reach;
        self.cell == other.cell || may_touch && self.gap(other, size) < reach
    }

    /// Whether this enemy is near enough to catch `player`.
    pub(crate) fn catches(&self, player: &Self, size: Size) -> bool {
        self.touches(player, REACH, size)
    }

    /// Turns on the spot to go back the way it came.
    pub(crate) fn turn_back(&mut self) {
        self.heading = self.heading.map(Direction::opposite);
    }

    /// Like [`Body::walk`], with only one direction held.
    pub(crate) fn steer(
        &mut self,
        direction: Direction,
        speed: Speed,
        size: Size,
        is_open: impl Fn(Cell) -> bool,
    ) {
        self.walk([Some(direction)], speed, size, is_open);
    }

    /// Moves as a player does, for one tick: in the first of the `held`
    /// directions that is not blocked. If all are, it only faces the first.
    ///
    /// It can always walk up to the middle of its own cell, and beyond that
    /// only if the next cell `is_open`. On its way to an open cell, it also
    /// drifts to the middle of its lane, so an off-centre turn cuts the corner.
    #[inline]
    pub(crate) fn walk<const N: usize>(
        &mut self,
        held: [Option<Direction>; N],
        Speed(stride): Speed,
        size: Size,
        is_open: impl Fn(Cell) -> bool,
    ) {
        for way in held {
            let Some(way) = way else { continue };
            let units = if is_open(size.step(self.cell, way)) {
                self.drift_to_lane(way, stride);
                stride
            } else if self.along(way) < 0 {
                stride.min(-self.along(way))
            } else {
                continue;
            };
            self.heading = Some(way);
            return self.shift(way, units, size);
        }
        self.heading = held.into_iter().flatten().next().or(self.heading);
    }

    /// Is moved by the floor, for one tick. It neither turns nor takes a step.
    pub(crate) fn carry(
        &mut self,
        direction: Direction,
        speed: Speed,
        size: Size,
        is_open: impl Fn(Cell) -> bool,
    ) {
        let Self { heading, travelled, .. } = *self;
        self.steer(direction, speed, size, is_open);
        (self.heading, self.travelled) = (heading, travelled);
    }

    /// Moves as an enemy does, for one tick: from the middle of one cell to the
    /// middle of the next. There `choose` returns the next direction, or `None`
    /// to wait.
    #[inline]
    pub(crate) fn patrol(
        &mut self,
        Speed(mut stride): Speed,
        size: Size,
        mut choose: impl FnMut(&Self) -> Option<Direction>,
    ) {
        while stride > 0 {
            let way =
                if self.is_centred() { choose(self) } else { self.heading };
            let Some(direction) = way else { return };
            let to_middle = self.distance_to_middle(direction);
            self.heading = way;
            self.shift(direction, stride.min(to_middle), size);
            stride -= to_middle;
        }
    }

    /// Like [`Body::patrol`], but only for a tick with nothing to choose, as
    /// most are. Returns `false`, and does not move, in any other.
    #[inline(always)]
    pub(crate) fn go_straight(
        &mut self,
        Speed(stride): Speed,
        size: Size,
    ) -> bool {
        let Some(way) = self.heading else { return false };
        let has_room =
            !self.is_centred() && stride <= self.distance_to_middle(way);
        if has_room {
            self.shift(way, stride, size);
        }
        has_room
    }

    /// The directions from its cell to a cell that `is_open`. The way back is
    /// included only at a dead end.
    #[inline]
    pub(crate) fn ways_on(
        &self,
        size: Size,
        is_open: impl Fn(Cell) -> bool,
    ) -> impl Iterator<Item = Direction> + Clone {
        // On a board of one row, up and down lead back to the same cell.
        let mut open = Direction::ALL
            .map(|way| size.step(self.cell, way))
            .map(|next| next != self.cell && is_open(next));
        if let Some(back) = self.heading.map(Direction::opposite) {
            open[back as usize] &= open.iter().filter(|&&way| way).count() == 1;
        }
        Direction::ALL.into_iter().filter(move |&way| open[way as usize])
    }

    /// How far it is to the next middle of a cell in `direction`.
    const fn distance_to_middle(&self, direction: Direction) -> i32 {
        let along = self.along(direction);
        if along < 0 { -along } else { CELL - along }
    }

    /// Moves at most `units` sideways, to the middle of the lane that leads in
    /// `direction`.
    fn drift_to_lane(&mut self, direction: Direction, units: i32) {
        let (across, down) = &mut self.offset;
        let off_lane = if direction.is_vertical() { across } else { down };
        *off_lane -= (*off_lane).clamp(-units, units);
    }

    /// Moves `units` in a straight line, into the next cell if it gets that
    /// far.
    #[inline]
    fn shift(&mut self, direction: Direction, units: i32, size: Size) {
        let mut change = units;
        if self.along(direction) + units > CELL / 2 {
            self.cell = size.step(self.cell, direction);
            change -= CELL;
        }
        let (right, down) = direction.vector();
        self.offset.0 += right * change;
        self.offset.1 += down * change;
        self.travelled = self.travelled.wrapping_add(units as u32);
    }
}
