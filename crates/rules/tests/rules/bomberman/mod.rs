//! Bomberman in the standard mode.
//!
//! Cells are `(column, row)`, from 0. The player crosses one in 15 ticks, and
//! is in the next after 8. Many tests press 1 to keep the enemies where they
//! are drawn, and 2 so that the player can stand in his own blast.

mod blasts;
mod bombs;
mod clock;
mod contact;
mod door;
mod enemies;
mod levels;
mod mega;
mod remote;
mod report;
mod scoring;
mod soak;
mod stages;
mod steering;
mod store;
mod tiles;
mod tunnels;

use laberinto_rules::board::{Body, CELL, Cell};
use laberinto_rules::bomberman::{Capsule, Event, Field, Kind, Story};
use laberinto_rules::{Game, Input, Setup};

use crate::support::{Play, SECOND, setup_on, unindent};

pub(crate) type Bomberman = Play<Story>;

/// Lays a bomb behind a shield, and waits until it goes off.
const BLAST: &str = "2+space wait:120";
/// The same, and waits until its flames are out.
const BLAST_OVER: &str = "2+space wait:150";

impl Bomberman {
    /// Starts on `drawing` with nine freezes and nine shields, unless it says
    /// otherwise. If it has no door, one lies out of play in the first corner.
    fn drawn(drawing: &str) -> Self {
        Self::drawn_with_seed(drawing, 0)
    }

    fn drawn_with_seed(drawing: &str, seed: u64) -> Self {
        let mut file = format!("freeze = 9\nshield = 9\n{}", unindent(drawing));
        if !file.contains('X') {
            file = file.replacen('#', "X", 1);
        }
        Self::from_file(&file, seed)
    }

    /// Starts on a level file, whatever its warnings.
    fn from_file(file: &str, seed: u64) -> Self {
        Self::start(&setup_on::<Story>(file).seeded(seed))
    }

    fn at_stage(stage: u32, seed: u64) -> Self {
        Self::start(&Setup::default().at_stage(stage).seeded(seed))
    }

    fn field(&self) -> &Field {
        self.round().field()
    }

    fn bomber(&self) -> Body {
        *self.round().bomber()
    }

    fn bomber_cell(&self) -> (i32, i32) {
        pair(self.bomber().cell)
    }

    /// Enemies are numbered in reading order, from 0, and newcomers last.
    fn enemy(&self, number: usize) -> Body {
        self.round().enemies()[number].body
    }

    fn enemy_cell(&self, number: usize) -> (i32, i32) {
        pair(self.enemy(number).cell)
    }

    fn kinds(&self) -> Vec<Kind> {
        self.round().enemies().iter().map(|enemy| enemy.kind).collect()
    }

    fn bomb_cells(&self) -> Vec<(i32, i32)> {
        self.field().bombs().iter().map(|bomb| pair(bomb.cell)).collect()
    }

    /// The freezes, shields, detonators and mega bombs held.
    fn store(&self) -> [u32; 4] {
        std::array::from_fn(|slot| self.kit().held(Capsule::ALL[slot]))
    }

    /// How many times `event` has happened.
    fn count(&self, event: Event) -> usize {
        self.history.iter().filter(|&&past| past == event).count()
    }

    /// The bombs that went off in the last tick, in order.
    fn exploded(&self) -> Vec<(i32, i32)> {
        let cell = |event: &Event| match *event {
            Event::Exploded(cell, _) => Some(pair(cell)),
            _ => None,
        };
        self.events().iter().filter_map(cell).collect()
    }

    /// Waits `ticks`, and lists the cells that the first enemy is in by turns.
    fn trail(&mut self, ticks: u32) -> Vec<(i32, i32)> {
        let mut trail = vec![self.enemy_cell(0)];
        for _ in 0..ticks {
            self.tick(Input::NONE);
            trail.push(self.enemy_cell(0));
        }
        trail.dedup();
        trail
    }

    /// Plays `keys` for a second, and says how many cells `body` went.
    fn speed(&mut self, keys: &str, body: fn(&Self) -> Body) -> f64 {
        let before = body(self).travelled;
        self.keys(&format!("{keys}:{SECOND}"));
        f64::from(body(self).travelled - before) / f64::from(CELL)
    }

    /// Checks the board with no actors, but with `~` on each flame, `o` on
    /// each bomb, `O` on the open door and `!` on each uncovered tile.
    #[track_caller]
    fn assert_field(&self, drawing: &str) {
        let (mut rows, field) = (self.rows(), self.field());
        let mut mark = |Cell { x, y }, symbol| {
            rows[y as usize].replace_range(x as usize..=x as usize, symbol);
        };
        mark(Cell::new(0, 0), "#");
        field.doors().iter().for_each(|&door| mark(door, "O"));
        field.pickups().iter().for_each(|tile| mark(tile.cell, "!"));
        field.bombs().iter().for_each(|bomb| mark(bomb.cell, "o"));
        field.flames().iter().for_each(|flame| mark(flame.cell, "~"));
        let rows: Vec<&str> = rows.iter().map(|row| row.trim_end()).collect();
        let (shown, expected) = (rows.join("\n"), unindent(drawing));
        assert!(shown == expected, "expected\n{expected}\nbut saw\n{shown}");
    }

    /// Starts on one `row` with walls above and below, after `settings`.
    fn corridor(settings: &str, row: &str) -> Self {
        Self::drawn(&format!("{settings}\n{}", walled(row)))
    }

    /// Checks a corridor's row as [`Self::assert_field`] does.
    #[track_caller]
    fn assert_row(&self, row: &str) {
        self.assert_field(&walled(row));
    }
}

fn walled(row: &str) -> String {
    let walls = "#".repeat(row.len());
    format!("{walls}\n{}\n{walls}", row.trim_end())
}

fn pair(cell: Cell) -> (i32, i32) {
    (cell.x, cell.y)
}
