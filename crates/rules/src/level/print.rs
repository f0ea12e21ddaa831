//! A level, written out as a clean file, and the strict reader of that form.
//!
//! A replay holds its level in this form. It is read back here and not by
//! [`Level::read`], which forgives mistakes, so that reader can improve without
//! changing what a stored replay means.

use std::collections::BTreeMap;
use std::fmt::{self, Display, Formatter};

use super::{
    FLOOR, Legend, Level, MOST_CELLS_A_SIDE, MOST_ENEMIES, PLAYER, WALL,
    WRITTEN_FLOOR,
};
use crate::board::{Grid, Size};

impl Display for Level {
    fn fmt(&self, formatter: &mut Formatter) -> fmt::Result {
        if let Some(name) = &self.name {
            writeln!(formatter, "name = {name}")?;
        }
        for (key, value) in &self.settings {
            writeln!(formatter, "{key} = {value}")?;
        }
        if self.name.is_some() || !self.settings.is_empty() {
            writeln!(formatter)?;
        }
        for (y, row) in self.symbols.rows().iter().enumerate() {
            let last = row.len() - 1;
            // A reader drops the spaces round a row, so those are written out.
            let spell = |(x, symbol)| match symbol {
                FLOOR if x == 0 || x == last => WRITTEN_FLOOR,
                // A first row that read `Goo` would be taken for a title.
                'O' if y > 0 => 'o',
                _ => symbol,
            };
            writeln!(
                formatter,
                "{}",
                row.char_indices().map(spell).collect::<String>()
            )?;
        }
        Ok(())
    }
}

impl Level {
    /// Reads the `lines` of a printed level. Returns `None` if they are in any
    /// other form, or if the game of `legend` could not be played on them.
    #[doc(hidden)]
    pub fn from_printed(lines: &[String], legend: &Legend) -> Option<Self> {
        let (header, rows) = match lines.iter().position(String::is_empty) {
            Some(blank) => (&lines[..blank], &lines[blank + 1..]),
            None => (&[][..], lines),
        };
        let (mut name, mut settings) = (None, BTreeMap::new());
        for line in header {
            let (key, value) = line.split_once(" = ")?;
            if key == "name" {
                name = Some(value.to_owned());
            } else {
                let setting =
                    legend.settings.iter().find(|known| known.key == key)?;
                let is_valid = |number: &u32| setting.range.contains(number);
                let number = value.parse().ok().filter(is_valid)?;
                settings.insert(setting.key, number);
            }
        }
        let symbols = read_rows(rows, legend)?;
        let start = symbols.cells_where(|&symbol| symbol == PLAYER).next()?;
        let level = Self { name, settings, symbols, start };
        level.is_playable(legend).then_some(level)
    }

    /// Whether it is within the limits of `legend`, and has no error that the
    /// game would refuse it for.
    fn is_playable(&self, legend: &Legend) -> bool {
        let diagnostics = (legend.inspect)(self);
        self.count(&PLAYER.to_string()) <= legend.players
            && self.count(legend.enemies) <= MOST_ENEMIES
            && diagnostics.iter().all(|found| found.cause.is_warning())
    }
}

/// The board in printed `rows`, if they make a rectangle of known symbols.
fn read_rows(rows: &[String], legend: &Legend) -> Option<Grid<char>> {
    let (width, height) = (rows.first()?.len(), rows.len());
    if width.max(height) > MOST_CELLS_A_SIDE
        || rows.iter().any(|row| row.len() != width)
    {
        return None;
    }
    let size = Size { width: width as i32, height: height as i32 };
    let symbols = Grid::from_fn(size, |cell| {
        match char::from(rows[cell.y as usize].as_bytes()[cell.x as usize]) {
            WRITTEN_FLOOR => FLOOR,
            'o' => 'O',
            symbol => symbol,
        }
    });
    let is_known = |cell| match symbols[cell] {
        FLOOR | WALL => true,
        symbol if legend.newer_things.contains(symbol) => true,
        symbol => !symbol.is_lowercase() && legend.knows(symbol),
    };
    size.cells().all(is_known).then_some(symbols)
}
