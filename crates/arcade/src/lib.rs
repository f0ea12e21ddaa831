//! The whole arcade, with no window: its screens, its input and its saved data.
//!
//! An [`App`] takes key presses and ticks. It fills a canvas and a buffer of
//! samples, and leaves [`Request`]s for whatever only its host can do. The
//! desktop program is one such host, and the browser's page is another.
//!
//! ```
//! use laberinto_arcade::{App, Key, Launch};
//!
//! let mut app = App::new(Launch::default());
//! app.press(Key::Enter);
//! app.release(Key::Enter);
//! app.tick();
//! assert_eq!(app.caption(), "Pac-Man · Laberinto");
//! assert_eq!(app.draw().pixels().len(), 640 * 360);
//! ```
//!
//! The games are played by `laberinto-play` and shown by `laberinto-views`.
//! Here, only the catalogue names a game.

mod app;
mod arguments;
mod cabinet;
mod catalogue;
mod editor;
mod game;
mod input;
mod online;
mod pace;
mod saved;
mod screens;
mod sharing;

pub use app::App;
pub use cabinet::{Launch, Request, Speaker};
pub use catalogue::{Choice, LevelFile, Mode, Title};
pub use game::{Recording, Simulation};
pub use input::PadEvent;
#[doc(inline)]
pub use laberinto_views::{
    Key, Language, PadButton, SCREEN, Texts, Writing, icon,
};
pub use pace::Pace;
pub use saved::{Entry, Memory, Scores, Storage, StorageError};

// The names of release 0.1.0.
pub use app::App as Arcade;
#[doc(hidden)]
pub use arguments::UsageError as Misuse;
pub use saved::StorageError as Trouble;

// These are for this project's own two hosts, and may change.
#[doc(hidden)]
pub use arguments::{Arguments, UsageError};
#[doc(hidden)]
pub use arguments::{PartyArguments, Refusal, Wanted};
#[doc(hidden)]
pub use game::{Agents, Occupant, ReplayLoader};
#[doc(hidden)]
pub use input::{MouseButton, TOUCH_PAD, WHEEL_STEP};
#[doc(hidden)]
pub use laberinto_views::assets::lettering;
#[doc(hidden)]
pub use online::{Network, RoomServer, describe_ending, describe_link_error};
#[doc(hidden)]
pub use saved::{BoardView, ListedStorage, StoredLevels};
#[doc(hidden)]
pub use sharing::{describe_code_error, describe_site_error, saved_site};
#[doc(hidden)]
pub use {app::FrameSchedule, app::Import, catalogue::Verdict};
