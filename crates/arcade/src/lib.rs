//! Everything a player sees and hears, with no window.
//!
//! An [`Arcade`] takes key presses and ticks. It fills a canvas and a buffer of
//! samples, and leaves [`Request`]s for whatever only its host can do. The
//! desktop program is one such host, and the browser's page is another.
//!
//! ```
//! use laberinto_arcade::{Arcade, Key, Launch};
//!
//! let mut arcade = Arcade::new(Launch::default());
//! arcade.press(Key::Enter);
//! arcade.release(Key::Enter);
//! arcade.tick();
//! assert_eq!(arcade.caption(), "Pac-Man · Laberinto");
//! assert_eq!(arcade.draw().pixels().len(), 640 * 360);
//! ```
//!
//! Each game has a module here that describes it to the menus (a [`Title`])
//! and shows it (a view). Nothing else in this crate names a game, but for the
//! catalogue's list of them and the list of their texts' files.

mod arcade;
mod arguments;
mod assets;
mod bomberman;
mod cabinet;
mod catalogue;
mod choice;
mod controls;
mod launch;
mod levels;
mod lineup;
mod notices;
mod pace;
mod pacman;
mod paint;
mod party;
mod recording;
mod saved;
mod scene;
mod screens;
mod session;
mod simulation;
mod speaker;
mod stack;
mod texts;
mod tomjerry;
mod view;

pub use arcade::Arcade;
// What is hidden here serves this project's own two hosts, and may change.
#[doc(hidden)]
pub use arguments::{Arguments, Misuse};
pub use assets::icon;
#[doc(hidden)]
pub use assets::lettering;
pub use cabinet::Request;
pub use catalogue::{Mode, Title};
pub use choice::Choice;
pub use controls::{Key, PadButton, PadEvent};
pub use launch::Launch;
pub use levels::LevelFile;
pub use pace::Pace;
pub use paint::{SCREEN, Writing};
pub use recording::Recording;
pub use saved::{Entry, Memory, Scores, Storage, Trouble};
pub use simulation::Simulation;
pub use speaker::Speaker;
pub use texts::{Language, Texts};
