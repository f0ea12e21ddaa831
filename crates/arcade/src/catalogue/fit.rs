//! Finds the games and modes that a level file fits best.

use laberinto_rules::level::Level;

use super::{Mode, Title};

/// How well one file fits each of several modes.
pub(crate) struct Fits(Vec<(&'static Mode, usize)>);

impl Fits {
    /// Reads `bytes` in every mode of `title`, or else of every game.
    pub(crate) fn new(bytes: &[u8], title: Option<&'static Title>) -> Self {
        let titles = title.as_ref().map_or(Title::all(), std::slice::from_ref);
        let modes = titles.iter().flat_map(|title| title.modes);
        let faults = |mode: &Mode| match Level::read(bytes, mode.legend()) {
            Ok(reading) => reading.warnings.len().min(2),
            Err(_) => 2,
        };
        Self(modes.map(|mode| (mode, faults(mode))).collect())
    }

    /// Whether the file belongs in the list of levels of `mode`.
    pub(crate) fn belongs_in(&self, mode: &Mode) -> bool {
        let fewest = self.0.iter().map(|fit| fit.1).min();
        self.0.iter().any(|&(own, faults)| {
            std::ptr::eq(own, mode) && Some(faults) == fewest
        })
    }
}
