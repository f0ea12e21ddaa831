//! One round of a battle: a field, the bombers on it, and the clock.

use serde::Serialize;

use super::closing::Closing;
use super::{Bomber, Event, MOST_BOMBERS};
use crate::board::Cell;
use crate::bomberman::{self, Bomb, Field, Terrain, Wall};
use crate::checksum::hash_fields;
use crate::{Button, Input, Timer};

/// How long a closing wall's shadow shows before it lands.
const WARNING: Timer = Timer::seconds(1);

/// The state that is reset when at most one bomber is left.
#[derive(Clone, Debug, Serialize)]
pub struct Round {
    /// The number of the round, counted from 1.
    pub(super) number: u32,
    /// The walls, bombs, flames and tiles.
    pub(super) field: Field,
    /// All the bombers, alive or dead, indexed by number.
    pub(super) bombers: Vec<Bomber>,
    /// The time until the closing walls fill the last cell.
    pub(super) clock: Timer,
    /// When the closing walls land. It is derived from the board, so the
    /// checksum leaves it out.
    #[serde(skip)]
    pub(super) closing: Closing,
}

hash_fields! {
    Round: number, field, bombers, clock;
    ignored: closing;
}

impl Round {
    /// The number of the round, counted from 1.
    pub fn number(&self) -> u32 {
        self.number
    }

    /// The walls, bombs, flames and tiles.
    pub fn field(&self) -> &Field {
        &self.field
    }

    /// All the bombers, alive or dead, indexed by number.
    pub fn bombers(&self) -> &[Bomber] {
        &self.bombers
    }

    /// The time until the closing walls fill the last cell.
    pub fn clock(&self) -> Timer {
        self.clock
    }

    /// The number of the only bomber alive, if there is just one.
    pub fn survivor(&self) -> Option<usize> {
        let mut living = self.living();
        let first = living.next();
        if living.next().is_none() { first } else { None }
    }

    /// Whether the walls have begun to close in.
    pub fn is_closing(&self) -> bool {
        !self.until_closing().is_running()
    }

    /// The time until the walls begin to close in.
    pub fn until_closing(&self) -> Timer {
        Timer::ticks(
            self.clock.left().saturating_sub(self.closing.start.left()),
        )
    }

    /// The cells that the closing walls have filled, oldest first. On the field
    /// they are hard walls, which not even a mega bomb breaks.
    pub fn closed(&self) -> impl Iterator<Item = Cell> + Clone {
        let [over, _] = self.closing.split(self.clock);
        over.iter().map(|landing| landing.0)
    }

    /// The cells to be filled in the next second, soonest first, each with the
    /// ticks that it has left.
    pub fn falling(&self) -> impl Iterator<Item = (Cell, u32)> + Clone {
        self.still_to_fall().take_while(|&(_, ticks)| ticks <= WARNING.left())
    }

    /// Like [`Round::falling`], but to the end of the round. Players may know
    /// this, because the order never changes.
    pub fn still_to_fall(&self) -> impl Iterator<Item = (Cell, u32)> + Clone {
        let [_, to_come] = self.closing.split(self.clock);
        to_come.iter().map(|&(cell, clock)| (cell, self.clock.left() - clock))
    }

    /// The bomb that bomber number `owner` would lay now, or `None` if he is
    /// dead, has none to spare or has no room for it. His bombs are counted on
    /// the field, so none can be lost.
    pub fn next_bomb(&self, owner: usize) -> Option<Bomb> {
        self.bombers.get(owner)?.next_bomb(owner, &self.field)
    }

    /// The numbers of the bombers who are alive.
    pub(super) fn living(&self) -> impl Iterator<Item = usize> + Clone {
        (0..self.bombers.len()).filter(|&number| self.bombers[number].is_alive)
    }

    /// Plays the part of a tick that the story has too: time passes for the
    /// shields, the fuses and the flames, the living bombers act, and bombs go
    /// off.
    pub(super) fn play(
        &mut self,
        inputs: &[Input],
        events: &mut Vec<bomberman::Event>,
    ) {
        self.field.burn(events);
        if inputs.iter().any(|input| input.presses(Button::Bomb)) {
            self.lay_bombs(inputs, events);
        }
        for (number, bomber) in self.bombers.iter_mut().enumerate() {
            let input = Input::of(inputs, number);
            bomber.age();
            if bomber.is_alive {
                if input.presses(Button::Detonate) {
                    self.field.detonate(number, events);
                }
                bomber.walk(input, &self.field, events);
            }
        }
        self.take_tiles(events);
        self.field.explode_together(events);
    }

    /// Lays a bomb under each bomber who asks and can. A cell holds only one,
    /// so if two ask for the same cell, neither gets it.
    fn lay_bombs(
        &mut self,
        inputs: &[Input],
        events: &mut Vec<bomberman::Event>,
    ) {
        let asked: [Option<Bomb>; MOST_BOMBERS] =
            std::array::from_fn(|owner| {
                let asks = Input::of(inputs, owner).presses(Button::Bomb);
                asks.then(|| self.next_bomb(owner)).flatten()
            });
        let asked = asked.into_iter().flatten();
        for bomb in asked.clone() {
            if asked.clone().filter(|other| other.cell == bomb.cell).count()
                == 1
            {
                let bomber = &mut self.bombers[bomb.owner];
                bomber.lay(bomb, &mut self.field, events);
                bomber.use_capsules();
            }
        }
    }

    /// Gives each tile to all the bombers who stand on it.
    fn take_tiles(&mut self, events: &mut Vec<bomberman::Event>) {
        self.field.pickups.retain(|pickup| {
            let mut is_taken = false;
            for bomber in &mut self.bombers {
                if bomber.is_alive && bomber.body.cell == pickup.cell {
                    bomber.kit.take(pickup.tile);
                    bomber.use_capsules();
                    is_taken = true;
                }
            }
            let event = bomberman::Event::TileTaken(pickup.cell, pickup.tile);
            events.extend(is_taken.then_some(event));
            !is_taken
        });
    }

    /// Lets a tick pass on the clock, and lands the walls that are due.
    pub(super) fn close_in(&mut self, events: &mut Vec<Event>) {
        let [_, to_come] = self.closing.split(self.clock);
        self.clock.count_down();
        if self.clock == self.closing.start {
            events.push(Event::ClosingBegan);
        }
        let now = self.clock.left();
        for &(cell, _) in to_come.iter().take_while(|landing| landing.1 == now)
        {
            self.field.seal(cell);
            events.push(Event::WallLanded(cell));
        }
    }

    /// Kills each bomber whom a wall has crushed or a flame has caught. His
    /// remote bombs become ordinary bombs, with burning fuses.
    pub(super) fn count_the_dead(&mut self, events: &mut Vec<Event>) {
        let Self { field, bombers, .. } = self;
        for (number, bomber) in bombers.iter_mut().enumerate() {
            let cell = bomber.body.cell;
            let flames = field.flames.iter().filter(|flame| flame.cell == cell);
            let owners = flames.fold(0, |owners, flame| owners | flame.owners);
            let is_burnt = owners != 0 && !bomber.shield.is_running();
            let is_crushed = field.terrain()[cell] == Terrain::Wall(Wall::Hard);
            if bomber.is_alive && (is_burnt || is_crushed) {
                bomber.is_alive = false;
                let killer = (owners.count_ones() == 1)
                    .then_some(owners.trailing_zeros() as usize);
                events.push(Event::Died { bomber: number, killer });
                for bomb in &mut field.bombs {
                    bomb.charge.remote &= bomb.owner != number;
                }
            }
        }
    }
}
