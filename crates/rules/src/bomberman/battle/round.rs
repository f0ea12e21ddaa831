//! One round of a battle: a field, the bombers on it, and the clock.

use serde::{Deserialize, Serialize};

use super::closing::Closing;
use super::{Bomber, Event, Rider};
use crate::board::Cell;
use crate::bomberman::actions::Actions;
use crate::bomberman::tick_kind::TickKind;
use crate::bomberman::{self, Bomb, Curse, Field, Kit, Terrain, Wall};
use crate::checksum::hash_fields;
use crate::{Input, MAX_PLAYERS, Random, Timer};

/// How long a closing wall's shadow shows before it lands.
const WARNING: Timer = Timer::seconds(1);

/// The state that is reset when at most one side is left.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Round {
    /// The number of the round, counted from 1.
    pub(super) number: u32,
    /// The walls, bombs, flames and tiles.
    pub(super) field: Field,
    /// All the bombers, alive or dead, indexed by number.
    pub(super) bombers: Vec<Bomber>,
    /// The time until the closing walls fill the last cell.
    pub(super) clock: Timer,
    /// The dead who ride round the edge, indexed by number.
    pub(super) riders: [Option<Rider>; MAX_PLAYERS],
    /// Whether the party's tiles are in play, and those of the dead scatter.
    pub(super) has_party_items: bool,
    /// Whether the dead ride.
    pub(super) has_revenge: bool,
    /// The kit that every bomber started with.
    pub(super) start_kit: Kit,
    /// The seed of the match, which decides curses and where tiles scatter.
    pub(super) seed: u64,
    /// When the closing walls land. It is derived from the board, so the
    /// checksum leaves it out.
    pub(super) closing: Closing,
}

// What is ignored here comes from the template, which the match adds.
hash_fields! {
    Round: number, field, bombers, clock;
    when_used: "riders" => riders;
    ignored: has_party_items, has_revenge, start_kit, seed, closing;
}

/// The random choices of one tick. Each cell has a generator of its own, so
/// the order in which the choices are made does not matter.
#[derive(Clone, Copy)]
pub(super) struct TickRandom(u64);

impl TickRandom {
    /// The generator for what happens on `cell`.
    pub(super) fn at(self, Cell { x, y }: Cell) -> Random {
        Random::new(self.0 ^ (x as u64) << 54 ^ (y as u64) << 44)
    }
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

    /// Whether two bombers fight each other: they are not the same one, nor in
    /// the same team.
    pub fn are_rivals(&self, one: usize, other: usize) -> bool {
        let team = |number: usize| self.bombers.get(number)?.team;
        one != other && (team(one).is_none() || team(one) != team(other))
    }

    /// Whether bomber `number`, dead or alive, is on the only side left.
    pub fn is_winner(&self, number: usize) -> bool {
        self.living().next().is_some()
            && self.living().all(|other| !self.are_rivals(number, other))
    }

    /// Whether the party's tiles are in play.
    pub fn has_party_items(&self) -> bool {
        self.has_party_items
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

    /// The bomb that bomber number `owner` would lay now, or `None` if he
    /// cannot act, has none to spare or has no room for it.
    pub fn next_bomb(&self, owner: usize) -> Option<Bomb> {
        self.bombers.get(owner)?.next_bomb(owner, &self.field)
    }

    /// How many more bombs bomber number `owner` may lay now.
    pub fn spare_bombs(&self, owner: usize) -> usize {
        let bomber = self.bombers.get(owner);
        bomber.map_or(0, |bomber| bomber.spare_bombs(owner, &self.field))
    }

    /// The numbers of the bombers who are alive.
    pub(super) fn living(&self) -> impl Iterator<Item = usize> + Clone {
        (0..self.bombers.len()).filter(|&number| self.bombers[number].is_alive)
    }

    /// Whether no two rivals are left alive.
    pub(super) fn is_over(&self) -> bool {
        let mut living = self.living();
        let first = living.next();
        first.is_none_or(|first| {
            living.all(|other| !self.are_rivals(first, other))
        })
    }

    /// The random choices of this tick.
    pub(super) fn tick_random(&self) -> TickRandom {
        let (round, clock) = (self.number, self.clock.left());
        TickRandom(self.seed ^ u64::from(round) << 40 ^ u64::from(clock) << 16)
    }

    /// Plays the part of a tick that is on the field: time passes, the living
    /// bombers act, and bombs move and go off.
    pub(super) fn play(
        &mut self,
        inputs: &[Input],
        events: &mut Vec<bomberman::Event>,
    ) {
        let tick_random = self.tick_random();
        let Self { field, bombers, .. } = self;
        Actions { field, bombers, inputs, events }
            .play(|cell| Curse::random(&mut tick_random.at(cell)));
    }

    /// Lets a tick pass on the clock, and lands the walls that are due.
    pub(super) fn close_in(&mut self, events: &mut Vec<Event>) {
        let before = self.clock;
        self.clock.count_down();
        if !self.is_closing() {
            return;
        }
        if self.clock == self.closing.start {
            events.push(Event::ClosingBegan);
        }
        let [_, to_come] = self.closing.split(before);
        let now = self.clock.left();
        for &(cell, _) in to_come.iter().take_while(|landing| landing.1 == now)
        {
            self.field.seal(cell);
            events.push(Event::WallLanded(cell));
        }
    }

    /// Kills the bombers who must die, and applies the options for the dead.
    pub(super) fn resolve_deaths(
        &mut self,
        tick_kind: TickKind,
        events: &mut Vec<Event>,
    ) {
        let earlier_events = events.len();
        if tick_kind == TickKind::Real {
            self.kill(events);
        }
        if self.has_party_items && events.len() > earlier_events {
            self.scatter_tiles(events);
        }
        if self.has_revenge {
            self.take_revenge(events);
        }
    }

    /// Kills each bomber whom a wall has crushed or a flame has caught. His
    /// remote bombs become ordinary bombs, with burning fuses.
    fn kill(&mut self, events: &mut Vec<Event>) {
        let Self { field, bombers, .. } = self;
        for (number, bomber) in bombers.iter_mut().enumerate() {
            if !bomber.is_alive {
                continue;
            }
            let cell = bomber.body.cell;
            let owners = field.flame_owners(cell);
            let is_burnt = owners != 0 && !bomber.shield.is_running();
            let is_crushed = field.terrain()[cell] == Terrain::Wall(Wall::Hard);
            if is_burnt || is_crushed {
                bomber.die();
                let killer = (owners.count_ones() == 1)
                    .then_some(owners.trailing_zeros() as usize);
                events.push(Event::Died { bomber: number, killer });
                field.light_remote_bombs(number);
            }
        }
    }
}
