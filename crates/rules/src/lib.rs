//! The rules of Laberinto's games, and the level files they are played on.
//!
//! A game is a value. [`Game::new`] makes one from a [`Setup`], and
//! [`Game::step`] plays one tick, a sixtieth of a second, with one [`Input`]
//! for each player. Nothing here reads a file or a clock, or uses a float, a
//! hash map, a global or a thread, so the same setup and inputs give the same
//! game on every machine.
//!
//! ```
//! use laberinto_rules::board::Direction;
//! use laberinto_rules::level::Level;
//! use laberinto_rules::{Game, Input, Outcome, Setup, pacman};
//!
//! let file = "#####\n#P..#\n#####";
//! let level = Level::read(file.as_bytes(), pacman::Standard::LEGEND)?.level;
//! let mut game = pacman::Standard::new(&Setup::default().on(level))?;
//! while game.status().outcome == Outcome::Playing {
//!     game.step(&[Input::NONE.holding(Direction::Right)]);
//! }
//! assert_eq!(game.status().score, 20);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The games never import each other. They share [`board`], [`level`],
//! [`generate`] and the small types at this level, none of which asks which
//! game is running.

pub mod board;
pub mod bomberman;
mod checksum;
mod game;
pub mod generate;
pub mod level;
mod options;
pub mod pacman;
mod random;
pub mod replay;
mod timer;
pub mod tomjerry;

pub use checksum::Checksum;
pub use game::{
    Button, Game, Imagine, Input, NoSuchStage, Outcome, Pause, PauseKind,
    Record, Report, Setup, Status,
};
pub use options::{BadOption, OptionKey, Options};
pub use random::Random;
pub use timer::{TICKS_PER_SECOND, Timer};

// Only this project's crates use these. They may change in any release.
#[doc(hidden)]
pub use {
    game::{Certainty, Restorable, RulesVersion, SavedState, StateError},
    options::{MAX_TEAMS, OptionValues},
};

/// The most players that any game can have, which is eight. Use it for the
/// length of an array that has something for each player.
pub const MAX_PLAYERS: usize = 8;
/// The usual limit of players, which is four. The adventure never has more. A
/// battle has up to [`MAX_PLAYERS`] if its [`Setup`] asks for them.
pub const MOST_PLAYERS: usize = 4;
