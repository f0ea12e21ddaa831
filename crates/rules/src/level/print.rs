//! A level, written out as a clean file that reads back the same.

use std::fmt::{self, Display, Formatter};

use super::{FLOOR, Level, WRITTEN_FLOOR};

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
