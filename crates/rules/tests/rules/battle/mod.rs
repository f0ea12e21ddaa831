//! Bomberman's battles.
//!
//! Bombers are numbered in reading order, from 0. One crosses a cell in 15
//! ticks, and a bomb goes off 120 ticks after the one in which it was laid.

mod arenas;
mod bombs;
mod closing;
mod course;
mod curses;
mod floors;
mod kick;
mod levels;
mod options;
mod party_tiles;
mod punch;
mod records;
mod revenge;
mod rounds;
mod soak;
mod teams;
mod tiles;

use laberinto_rules::bomberman::battle::{Battle, Bomber, Event, Standing};
use laberinto_rules::bomberman::{self, Field};
use laberinto_rules::{Game, MAX_PLAYERS, Setup};

use crate::support::{Play, corridor, setup_on, unindent};

type Match = Play<Battle>;

/// Lays a bomb, and stands on it until it goes off.
const STAY: &str = "space wait:120";
/// Lays a bomb, steps to the left of it, and walks into it. It takes 18 ticks.
const PUSH_RIGHT: &str = "space left:15 right:2";
/// The same, from the other side.
const PUSH_LEFT: &str = "space right:15 left:2";

impl Match {
    /// Starts on one `row` with walls above and below, after `settings`.
    fn corridor(settings: &str, row: &str) -> Self {
        Self::on(&corridor(settings, row))
    }

    /// Starts on `drawing`, with all its starts filled, and `options` such as
    /// `wins=1 revenge=on`.
    fn with(options: &str, drawing: &str) -> Self {
        let setup = setup(&unindent(drawing)).with_players(MAX_PLAYERS);
        Self::start(&with_options(setup, options))
    }

    fn field(&self) -> &Field {
        self.round().field()
    }

    fn bomber(&self, number: usize) -> Bomber {
        self.round().bombers()[number]
    }

    /// Where each bomber is, as `(column, row)`.
    fn cells(&self) -> Vec<(i32, i32)> {
        let cells =
            self.round().bombers().iter().map(|bomber| bomber.body.cell);
        cells.map(|cell| (cell.x, cell.y)).collect()
    }

    /// Where each bomb on the ground is, as `(column, row)`.
    fn bombs(&self) -> Vec<(i32, i32)> {
        let cells = self.field().bombs().iter().map(|bomb| bomb.cell);
        cells.map(|cell| (cell.x, cell.y)).collect()
    }

    /// Where each bomb has gone off so far, as `(column, row)`.
    fn blasts(&self) -> Vec<(i32, i32)> {
        let blast = |event: &Event| match event {
            Event::Field(bomberman::Event::Exploded(cell, _)) => {
                Some((cell.x, cell.y))
            }
            _ => None,
        };
        self.history.iter().filter_map(blast).collect()
    }

    /// Each bomber's wins and kills.
    fn table(&self) -> Vec<(u32, u32)> {
        let pair = |standing: &Standing| (standing.wins, standing.kills);
        self.standings().iter().map(pair).collect()
    }

    /// Who has died so far, each with his killer.
    fn deaths(&self) -> Vec<(usize, Option<usize>)> {
        let death = |event: &Event| match *event {
            Event::Died { bomber, killer } => Some((bomber, killer)),
            _ => None,
        };
        self.history.iter().filter_map(death).collect()
    }

    /// How many times `event` has happened on the field.
    fn count(&self, event: bomberman::Event) -> usize {
        self.history.iter().filter(|&&past| past == Event::Field(event)).count()
    }
}

/// The setup of a level file, whatever its warnings.
fn setup(file: &str) -> Setup {
    setup_on::<Battle>(file)
}

/// `setup` with `options` such as `wins=1 revenge=on`.
fn with_options(mut setup: Setup, options: &str) -> Setup {
    for option in options.split_whitespace() {
        let (name, value) = option.split_once('=').unwrap();
        setup.options.set(Battle::OPTIONS, name, value).unwrap();
    }
    setup
}
