//! Level files: optional `key = value` lines, then a grid with one character
//! for each cell.
//!
//! One reader serves every game. What differs between them, the symbols, the
//! keys and what makes a board playable, comes in as a [`Legend`].
//!
//! A file is decoded (`text`), refused if it is in another format (`foreign`)
//! and tidied in a few steps (`tidy`). One strict parser then turns its rows
//! into a draft (`board`), and the draft is checked (`check`).

mod alphabet;
mod board;
mod cause;
mod check;
mod diagnostic;
mod draft;
mod encoding;
mod foreign;
mod legend;
mod name;
mod print;
mod read;
mod text;
mod tidy;

use std::collections::BTreeMap;

pub use cause::Cause;
pub use diagnostic::{Diagnostic, Place};
pub use legend::Legend;

// An alias, for code that was written against release 0.1.0.
pub use diagnostic::Diagnostic as Problem;

// Only this project's crates use these. They may change in any release.
#[doc(hidden)]
pub use {
    check::Checked,
    diagnostic::{Refusal, SymbolAdvice},
    draft::Draft,
    encoding::{MixedBytes, decode},
    foreign::Format,
    legend::{BoardDiagnostic, Setting},
    tidy::Tidying,
};

use crate::board::{Cell, Direction, Grid, Paths, Size};

/// The largest file that is read, in bytes.
pub const MOST_BYTES: usize = 2 << 20;
/// The most rows, and the most columns, of a board.
pub const MOST_CELLS_A_SIDE: usize = 512;
/// The most enemies in a level. Any more are left out.
pub const MOST_ENEMIES: usize = 64;

/// The symbol of a wall that never falls.
#[doc(hidden)]
pub const WALL: char = '#';
/// The symbol of bare floor.
#[doc(hidden)]
pub const FLOOR: char = ' ';
/// Another symbol for bare floor, for where a space would be read as a margin.
const WRITTEN_FLOOR: char = '_';
/// The symbol of a door that only the player's enemies pass.
pub(crate) const ENEMY_DOOR: char = '-';
/// The symbol of the player's start.
#[doc(hidden)]
pub const PLAYER: char = 'P';

/// A playable board and its settings.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Level {
    /// The `name` line's text.
    name: Option<String>,
    /// The numbers that the file gives, by their keys.
    settings: BTreeMap<&'static str, u32>,
    /// The board. It has only the legend's symbols, with letters in upper case.
    symbols: Grid<char>,
    /// The cell of the first `P`.
    start: Cell,
}

/// A level, and the warnings about its file.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Reading {
    /// What will be played.
    pub level: Level,
    /// Mistakes that do not stop the level from being played.
    pub warnings: Vec<Diagnostic>,
}

impl Level {
    /// Reads a built-in level. The tests check that all of them are valid.
    pub(crate) fn built_in(text: &str, legend: &Legend) -> Self {
        let reading = Self::read(text.as_bytes(), legend);
        reading.expect("a built-in level is valid").level
    }

    /// The name that its author gave it.
    pub fn name(&self) -> Option<&str> {
        self.name.as_deref()
    }

    /// Its width and height, in cells.
    pub fn size(&self) -> Size {
        self.symbols.size()
    }

    /// How many cells hold any of `symbols`. Give letters in upper case.
    pub fn count(&self, symbols: &str) -> usize {
        self.symbols.cells_where(|&symbol| symbols.contains(symbol)).count()
    }

    /// How many openings in the edge face another.
    pub fn tunnels(&self) -> usize {
        let size = self.size();
        let leads_on = |cell, way| {
            let far_end = size.step(cell, way);
            far_end != cell
                && self.symbols[cell] != WALL
                && self.symbols[far_end] != WALL
        };
        let rows = (0..size.height)
            .filter(|&y| leads_on(Cell::new(0, y), Direction::Left));
        rows.count()
            + (0..size.width)
                .filter(|&x| leads_on(Cell::new(x, 0), Direction::Up))
                .count()
    }

    /// The number that the file gives for `setting`, or else its default.
    pub(crate) fn get(&self, setting: &Setting) -> u32 {
        self.settings.get(setting.key).copied().unwrap_or(setting.default)
    }

    /// The board, with letters in upper case and `#` for every fixed wall.
    pub(crate) fn symbols(&self) -> &Grid<char> {
        &self.symbols
    }

    /// The steps from the player's start to each cell that he can reach without
    /// crossing any of the symbols in `barriers`. On a draft with no player,
    /// no cell is out of reach.
    pub(crate) fn reach(&self, barriers: &[char]) -> Grid<Option<u32>> {
        if self.symbols[self.start] != PLAYER {
            return self.symbols.map(|_| Some(0));
        }
        let is_open = |cell| !barriers.contains(&self.symbols[cell]);
        Paths::flood(self.symbols.size(), [self.start], is_open)
    }

    /// Where the first player starts.
    pub(crate) fn start(&self) -> Cell {
        self.start
    }
}
