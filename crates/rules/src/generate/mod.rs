//! Makes new levels from a seed.
//!
//! Each mode has a [`Generator`], which is its [`Game::GENERATOR`]. This module
//! holds what they share, and each game draws its boards in a module of its
//! own.
//!
//! ```
//! use laberinto_rules::{Game, Options, pacman};
//!
//! let generator = pacman::Standard::GENERATOR;
//! let mut options = Options::default();
//! generator.set(&mut options, "loops", "none")?;
//! let level = generator.generate(7, generator.default_size(), &options)?;
//! println!("{level}");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # A seed keeps its level
//!
//! The same seed, size and options give the same level on every platform and in
//! every later release, and tests pin the checksums of some. So a generator
//! uses nothing that could change under it: no other crate, no float, no hash
//! map, no unstable sort, no arithmetic that depends on the width of `usize`,
//! and no table of the rules, such as the speeds of enemies. A new kind of
//! board must be a new value of an option, and never a change to an old one.
//!
//! [`Game::GENERATOR`]: crate::Game::GENERATOR

mod error;
mod lengths;
mod options;
mod pieces;
mod pillars;
mod random;
mod request;
mod symmetry;

pub use error::GenerateError;
pub use lengths::Lengths;
pub use options::GeneratorOption;
pub(crate) use options::{DIFFICULTY, ENEMIES, LOOPS};
pub(crate) use pieces::Pieces;
pub(crate) use pillars::{Limits, PillarMaze};
pub(crate) use random::StableRandom;
pub(crate) use request::{Loops, Request};
pub(crate) use symmetry::Symmetry;

use crate::Options;
use crate::board::{Grid, Size};
use crate::level::{Legend, Level};

/// Makes the levels of one mode.
#[derive(Debug)]
pub struct Generator {
    /// What the mode's levels may hold.
    pub(crate) legend: &'static Legend,
    /// Its options, in the order in which a menu shows them.
    pub(crate) options: &'static [GeneratorOption],
    /// The size that fills the screen.
    pub(crate) default_size: Size,
    /// The widths that it accepts.
    pub(crate) widths: Lengths,
    /// The heights that it accepts.
    pub(crate) heights: Lengths,
    /// Draws a board. It must be playable, with no warning, and its cost must
    /// grow no faster than its cells.
    pub(crate) draw: Draw,
}

/// A function that draws a board, or says why it cannot.
type Draw = fn(&Request, &mut StableRandom) -> Result<Layout, GenerateError>;

/// What a generator draws.
pub(crate) struct Layout {
    /// The level's keys, each with its value.
    pub(crate) settings: Vec<(&'static str, u32)>,
    /// The board, with letters in upper case.
    pub(crate) symbols: Grid<char>,
}

impl Generator {
    /// Its options, in the order in which a menu shows them.
    pub fn options(&self) -> &'static [GeneratorOption] {
        self.options
    }

    /// The size that fills the screen.
    pub fn default_size(&self) -> Size {
        self.default_size
    }

    /// The widths that it accepts.
    pub fn widths(&self) -> Lengths {
        self.widths
    }

    /// The heights that it accepts.
    pub fn heights(&self) -> Lengths {
        self.heights
    }

    /// Gives a `value` to the option called `name`. Letter case and spaces
    /// round the words do not matter.
    ///
    /// # Errors
    /// If it has no such option, or the option cannot have that value.
    pub fn set(
        &self,
        options: &mut Options,
        name: &str,
        value: &str,
    ) -> Result<(), GenerateError> {
        let has_name = |option: &&GeneratorOption| {
            option.name().eq_ignore_ascii_case(name.trim())
        };
        match self.options.iter().find(has_name) {
            Some(option) => option.set(options, value),
            None => Err(GenerateError::UnknownOption {
                name: name.to_owned(),
                known: self.options,
            }),
        }
    }

    /// The level of `seed`. It is playable, it has no warning, and its name
    /// tells the seed.
    ///
    /// # Errors
    /// If no level has this size and these options. The error says what is
    /// valid.
    pub fn generate(
        &self,
        seed: u64,
        size: Size,
        options: &Options,
    ) -> Result<Level, GenerateError> {
        let request = self.check(size, options)?;
        let layout = (self.draw)(&request, &mut StableRandom::new(seed))?;
        Ok(layout.into_level(format!("Laberinto {seed}"), self.legend))
    }

    /// Checks `size` and `options`, which may have been set for another mode.
    fn check(
        &self,
        size: Size,
        options: &Options,
    ) -> Result<Request, GenerateError> {
        let Self { widths, heights, .. } = *self;
        if !widths.contains(size.width) || !heights.contains(size.height) {
            return Err(GenerateError::BadSize { size, widths, heights });
        }
        let mut checked = Options::default();
        for (name, value) in options.iter() {
            self.set(&mut checked, name, value)?;
        }
        Ok(Request { size, options: checked })
    }
}

impl Layout {
    /// The level that this layout is in the game of `legend`.
    fn into_level(self, name: String, legend: &Legend) -> Level {
        let keys =
            self.settings.iter().map(|(key, value)| format!("{key} = {value}"));
        let mut lines = vec![format!("name = {name}")];
        lines.extend(keys.chain([String::new()]).chain(self.symbols.rows()));
        Level::from_printed(&lines, legend)
            .expect("a generator draws only playable boards")
    }
}
