//! Bomberman's adventure.
//!
//! A bomber crosses a cell in 15 ticks, and a bomb goes off 120 ticks after the
//! one in which it was laid. Most boards here have a door that is never
//! reached, which keeps the stage going.

mod bosses;
mod enemies;
mod floors;
mod goals;
mod levels;
mod score;
mod soak;
mod stages;
mod team;

use laberinto_rules::Setup;
use laberinto_rules::board::Cell;
use laberinto_rules::bomberman::adventure::{Adventure, Boss, Event};
use laberinto_rules::bomberman::{self, Bomber, Field};

use crate::support::{Play, corridor, setup_on, unindent};

type Trip = Play<Adventure>;

impl Trip {
    /// Starts on one `row` with walls above and below, after `settings`.
    fn corridor(settings: &str, row: &str) -> Self {
        Self::start(&setup(&corridor(settings, row)))
    }

    /// Starts on `drawing`, with this many `players`.
    fn team(players: usize, drawing: &str) -> Self {
        Self::start(&setup(drawing).with_players(players))
    }

    fn field(&self) -> &Field {
        self.round().field()
    }

    fn bomber(&self, number: usize) -> Bomber {
        self.round().bombers()[number]
    }

    fn boss(&self) -> Boss {
        *self.round().boss().unwrap()
    }

    /// How many times `event` has happened.
    fn count(&self, event: Event) -> usize {
        self.history.iter().filter(|&&past| past == event).count()
    }

    /// Whether `event` has happened on the field.
    fn has_seen(&self, event: bomberman::Event) -> bool {
        self.count(Event::Field(event)) > 0
    }
}

fn at(x: i32, y: i32) -> Cell {
    Cell::new(x, y)
}

/// The setup of a level file that may be indented, whatever its warnings.
fn setup(drawing: &str) -> Setup {
    setup_on::<Adventure>(&unindent(drawing))
}
