//! How a bomber moves: by his own feet, and by the floor under them.

use super::floor::CONVEYOR_SPEED;
use super::{Bomber, Event, Field, Floor};
use crate::Input;
use crate::board::{Body, Cell, Direction};

/// The share of his speed that a bomber keeps on quicksand.
const QUICKSAND_PERCENT: u32 = 50;

impl Bomber {
    /// Walks as `input` asks, and lets the floor move him. Only the next cell
    /// is ever tested, so a bomb under him does not block him, and is solid
    /// once he has left it.
    #[inline]
    pub(super) fn walk(
        &mut self,
        input: Input,
        field: &Field,
        events: &mut Vec<Event>,
    ) {
        let (from, held) = (self.body.cell, self.obeyed(input).held());
        let wallpass = self.kit.wallpass;
        let is_open = |cell| field.terrain()[cell].admits_player(wallpass);
        if field.has_plain_floors() {
            self.body.walk(held, self.speed(), field.size(), is_open);
        } else {
            self.walk_on_floors(held, field, is_open);
        }
        if self.body.cell != from {
            self.enter_cell(from, field, events);
        }
    }

    /// Walks in one of the `held` directions, on a field that may have ice,
    /// quicksand or conveyors. Inlining it would slow down the plain fields.
    #[inline(never)]
    fn walk_on_floors(
        &mut self,
        [newer, older]: [Option<Direction>; 2],
        field: &Field,
        is_open: impl Fn(Cell) -> bool + Copy,
    ) {
        let (before, size) = (self.body, field.size());
        let skid = before.heading.filter(|_| self.is_skidding);
        let speed = match field.floor(before.cell) {
            Floor::Quicksand => self.speed().scaled(QUICKSAND_PERCENT),
            _ => self.speed(),
        };
        self.body.walk([newer, older, skid], speed, size, is_open);

        let has_walked = self.body.travelled != before.travelled;
        let walked = self.body.heading.filter(|_| has_walked);
        if let Floor::Conveyor(way) = field.floor(self.body.cell)
            && walked.is_none_or(|walked| is_parallel(walked, way))
        {
            self.body.carry(way, CONVEYOR_SPEED, size, is_open);
        }
        self.is_skidding =
            has_walked && field.floor(self.body.cell) == Floor::Ice;
    }

    /// Reports a tunnel between `from` and his new cell, and takes him through
    /// any warp hole there.
    fn enter_cell(
        &mut self,
        from: Cell,
        field: &Field,
        events: &mut Vec<Event>,
    ) {
        let cell = self.body.cell;
        if from.distance(cell) > 1 {
            events.push(Event::Tunnelled);
        }
        if let Some(exit) = field.hole_exit(cell) {
            self.body = Body { cell: exit, offset: (0, 0), ..self.body };
            events.push(Event::Warped { from: cell, to: exit });
        }
    }
}

/// Whether two directions are the same or opposite.
const fn is_parallel(one: Direction, other: Direction) -> bool {
    one.is_vertical() == other.is_vertical()
}
