//! A bomb that has been laid or thrown, and how a field keeps its bombs.

use serde::{Deserialize, Serialize};

use super::{Charge, Event, Field, Kit, Slide, Terrain};
use crate::Timer;
use crate::board::{Body, Cell};
use crate::checksum::hash_fields;

/// The time from laying a bomb to its blast.
pub const FUSE: Timer = Timer::seconds(2);

/// A bomb that has been laid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Bomb {
    /// The cell under its centre.
    pub cell: Cell,
    /// The number of the player who laid it, from 0. It stays his, whoever
    /// kicks or punches it. In the adventure, it may also be
    /// [`ENEMY_OWNER`](super::ENEMY_OWNER).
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

impl Field {
    /// Ends the fuse of the oldest remote bomb of `owner`, so that it goes off.
    pub(super) fn detonate(&mut self, owner: usize, events: &mut Vec<Event>) {
        let obeys =
            |bomb: &&mut Bomb| bomb.charge.remote && bomb.owner == owner;
        if let Some(bomb) = self.bombs.iter_mut().find(obeys) {
            bomb.fuse = Timer::DONE;
            events.push(Event::Detonated);
        }
    }

    /// How many bombs of `owner` are on the ground or in the air. They are
    /// counted here, so none can be lost.
    pub(super) fn bombs_of(&self, owner: usize) -> usize {
        self.all_bombs().filter(|bomb| bomb.owner == owner).count()
    }

    /// How many more bombs `owner` may lay with `kit`.
    pub(super) fn spare_bombs(&self, owner: usize, kit: &Kit) -> usize {
        (kit.bombs as usize).saturating_sub(self.bombs_of(owner))
    }

    /// Every bomb: those on the ground, and then those in the air.
    pub fn all_bombs(&self) -> impl Iterator<Item = &Bomb> {
        let flying = self.flights.iter().map(|flight| &flight.bomb);
        self.bombs.iter().chain(flying)
    }

    /// The same bombs, to change them.
    pub(super) fn all_bombs_mut(&mut self) -> impl Iterator<Item = &mut Bomb> {
        let flying = self.flights.iter_mut().map(|flight| &mut flight.bomb);
        self.bombs.iter_mut().chain(flying)
    }

    /// Puts a bomb down on a bare cell.
    pub(super) fn lay(&mut self, bomb: Bomb) {
        self.set(bomb.cell, Terrain::Bomb);
        self.bombs.push(bomb);
    }

    /// Removes and returns the bomb that lies on `cell`, if any.
    pub(super) fn remove_bomb(&mut self, cell: Cell) -> Option<Bomb> {
        let index = self.bombs.iter().position(|bomb| bomb.cell == cell)?;
        self.set(cell, Terrain::Floor);
        Some(self.bombs.remove(index))
    }

    /// Turns the remote bombs of `owner`, who has died, into ordinary bombs
    /// with burning fuses.
    pub(super) fn light_remote_bombs(&mut self, owner: usize) {
        for bomb in self.all_bombs_mut() {
            bomb.charge.remote &= bomb.owner != owner;
        }
    }

    /// A bit for the owner of each bomb whose flame is on `cell`.
    pub(super) fn flame_owners(&self, cell: Cell) -> u8 {
        let flames = self.flames.iter().filter(|flame| flame.cell == cell);
        flames.fold(0, |owners, flame| owners | flame.owners)
    }
}
