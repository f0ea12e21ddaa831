//! A level as it was drawn, which need not be playable, and its clean file.

use std::collections::BTreeMap;
use std::fmt::{self, Display, Formatter};

use super::tidy::ring_symbol;
use super::{FLOOR, Level, WALL, WRITTEN_FLOOR, name};
use crate::board::{Cell, Grid};

/// A level as it was drawn. It may have no player or too many, nothing to eat,
/// or openings that lead nowhere. [`Draft::check`] says whether it can be
/// played.
///
/// `Display` writes a clean file, which [`Draft::read`] reads back as the same
/// draft, with no warning.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Draft {
    /// The name that its author gave it.
    pub name: Option<String>,
    /// The numbers that it sets, by their keys.
    pub settings: BTreeMap<&'static str, u32>,
    /// The board, of at least one cell. Letters are in upper case, floor is a
    /// space, and a wall is `#`.
    pub symbols: Grid<char>,
}

impl Draft {
    /// A draft of `symbols`, with no name and no settings.
    pub fn new(symbols: Grid<char>) -> Self {
        Self { name: None, settings: BTreeMap::new(), symbols }
    }

    /// Whether every second column is floor, so that spaces would seem to
    /// split the cells.
    fn looks_split(&self) -> bool {
        let is_drawn = |cell: Cell| self.symbols[cell] != FLOOR;
        let mut cells = self.symbols.size().cells();
        !cells.any(|cell| cell.x % 2 == 1 && is_drawn(cell))
    }
}

impl From<&Level> for Draft {
    fn from(level: &Level) -> Self {
        Self {
            name: level.name.clone(),
            settings: level.settings.clone(),
            symbols: level.symbols.clone(),
        }
    }
}

impl Display for Draft {
    fn fmt(&self, formatter: &mut Formatter) -> fmt::Result {
        let mut keys = Vec::new();
        if let Some(name) = &self.name {
            keys.push(format!("name = {}\n", name::write(name)));
        }
        for (key, value) in &self.settings {
            keys.push(format!("{key} = {value}\n"));
        }
        let rows = self.symbols.rows();
        let letters = rows.iter().map(|row| row.chars().collect());
        // Without this key, the ring would be read as a wall.
        if ring_symbol(&Vec::from_iter(letters)).is_some() {
            keys.push(format!("wall = {WALL}\n"));
        }
        if !keys.is_empty() {
            writeln!(formatter, "{}", keys.concat())?;
        }
        let looks_split = self.looks_split();
        for row in rows {
            writeln!(formatter, "{}", spell(&row, looks_split))?;
        }
        Ok(())
    }
}

/// How `row` is written. Floor is `_` wherever a space could be misread: at
/// either end, in a row that starts as a key or a size does, and everywhere on
/// a board that `looks_split`.
fn spell(row: &str, looks_split: bool) -> String {
    let avoids_spaces = looks_split || row.starts_with(char::is_alphanumeric);
    // Elsewhere, `Goo` could be taken for a title.
    let is_plainly_row = row.contains('.') || row.ends_with(WALL);
    let letter = |(x, symbol)| match symbol {
        FLOOR if avoids_spaces || x == 0 || x + 1 == row.len() => WRITTEN_FLOOR,
        'O' if is_plainly_row => 'o',
        _ => symbol,
    };
    row.char_indices().map(letter).collect()
}
