//! Revenge: the dead ride round the edge of the board and throw bombs in, and
//! one who kills a rival comes back.

use serde::{Deserialize, Serialize};

use super::{Event, Round};
use crate::board::{Body, Cell, Direction, Size, Speed};
use crate::bomberman::{Bomb, Charge};
use crate::checksum::hash_fields;
use crate::{Button, Input, MAX_PLAYERS, Timer};

/// The time from a bomber's death until he can ride.
const DELAY: Timer = Timer::ticks(72);
/// How fast a rider moves.
const SPEED: Speed = Speed::tenths(80);
/// The range of a rider's bombs.
const RANGE: u32 = 2;
/// How long the shield of a bomber who comes back lasts.
const SHIELD_TIME: Timer = Timer::seconds(2);

/// A dead bomber, who rides on the outermost cells of the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Rider {
    /// Where he is.
    pub body: Body,
    /// The time until he can move and throw.
    pub delay: Timer,
}

hash_fields! { Rider: body, delay; }

impl Rider {
    /// The buttons that throw a bomb, each with the cells that it flies.
    #[doc(hidden)]
    pub const THROWS: [(Button, u32); 2] =
        [(Button::Bomb, 3), (Button::Detonate, 6)];

    /// A rider on the edge that is nearest to the `cell` where he died.
    fn near(cell: Cell, size: Size) -> Self {
        let Cell { x, y } = cell;
        let (right, bottom) = (size.width - 1, size.height - 1);
        let edges = [(x, 0), (x, bottom), (0, y), (right, y)];
        let edges = edges.into_iter().map(|(x, y)| Cell::new(x, y));
        let nearest = edges.min_by_key(|edge| edge.distance(cell));
        Self { body: Body::at(nearest.unwrap_or(cell)), delay: DELAY }
    }

    /// The direction in which he throws, which is away from his edge. In a
    /// corner he has none.
    pub fn aim(&self, size: Size) -> Option<Direction> {
        let Cell { x, y } = self.body.cell;
        let is_on_side = x == 0 || x == size.width - 1;
        let is_on_end = y == 0 || y == size.height - 1;
        let edge = size.edges(self.body.cell).next()?;
        (is_on_side != is_on_end).then_some(edge.opposite())
    }

    /// Moves along the edge as `input` asks.
    fn steer(&mut self, input: Input, size: Size) {
        let here = self.body.cell;
        let is_open = |cell: Cell| {
            cell.distance(here) == 1 && size.edges(cell).next().is_some()
        };
        self.body.walk(input.held(), SPEED, size, is_open);
    }
}

impl Round {
    /// Whether the dead ride, until the walls begin to close.
    pub fn has_revenge(&self) -> bool {
        self.has_revenge
    }

    /// Bomber `number` as a rider, if he is one.
    pub fn rider(&self, number: usize) -> Option<&Rider> {
        self.riders.get(number)?.as_ref()
    }

    /// Every rider, with his bomber's number.
    pub fn riders(&self) -> impl Iterator<Item = (usize, &Rider)> + Clone {
        (0..self.bombers.len())
            .filter_map(|number| Some((number, self.rider(number)?)))
    }

    /// The bomb that rider `owner` would throw now, on his own cell, and its
    /// direction. He can throw only when none of his bombs is left.
    pub fn next_throw(&self, owner: usize) -> Option<(Bomb, Direction)> {
        let rider = self.rider(owner)?;
        let way = rider.aim(self.field.size())?;
        let bomb = Bomb::new(rider.body.cell, owner, RANGE, Charge::default());
        let is_ready =
            !rider.delay.is_running() && self.field.bombs_of(owner) == 0;
        is_ready.then_some((bomb, way))
    }

    /// Lets the riders throw and move.
    pub(super) fn ride(&mut self, inputs: &[Input], events: &mut Vec<Event>) {
        if !self.has_revenge {
            return;
        }
        for number in 0..self.bombers.len() {
            let Some(mut rider) = self.riders[number] else { continue };
            let input = Input::of(inputs, number);
            let mut throws = Rider::THROWS.into_iter();
            if let Some((_, cells)) = throws.find(|row| input.presses(row.0))
                && let Some((bomb, way)) = self.next_throw(number)
            {
                self.field.throw(bomb, way, cells);
                events.push(Event::Threw { bomber: number });
            }
            if !rider.delay.is_running() {
                rider.steer(input, self.field.size());
            }
            rider.delay.count_down();
            self.riders[number] = Some(rider);
        }
    }

    /// Brings back each rider who killed a rival in this tick, and makes riders
    /// of those who died. Their deaths are in `events`.
    pub(super) fn take_revenge(&mut self, events: &mut Vec<Event>) {
        if self.is_closing() {
            self.riders = Default::default();
            return;
        }
        let mut returns = [None; MAX_PLAYERS];
        for (number, rider) in self.riders() {
            returns[number] = self.victim_cell(number, rider, events);
        }
        for (number, bomber) in self.bombers.iter_mut().enumerate() {
            let rider = &mut self.riders[number];
            if let Some(cell) = returns[number] {
                *rider = None;
                bomber.revive(cell, self.start_kit, SHIELD_TIME);
                events.push(Event::Returned { bomber: number });
            } else if !bomber.is_alive && rider.is_none() {
                *rider = Some(Rider::near(bomber.body.cell, self.field.size()));
            }
        }
    }

    /// Where `rider`, who is bomber `number`, has just killed a rival. If he
    /// killed several, it is the place that is nearest to him.
    fn victim_cell(
        &self,
        number: usize,
        rider: &Rider,
        events: &[Event],
    ) -> Option<Cell> {
        let victims = events.iter().filter_map(|event| match *event {
            Event::Died { bomber, killer } if killer == Some(number) => {
                self.are_rivals(number, bomber).then_some(bomber)
            }
            _ => None,
        });
        victims
            .map(|victim| self.bombers[victim].body.cell)
            .min_by_key(|cell| (cell.distance(rider.body.cell), cell.y, cell.x))
            .filter(|_| !rider.delay.is_running())
    }
}
