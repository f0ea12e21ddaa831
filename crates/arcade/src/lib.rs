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

// Start reading at `app`, which passes input to the stack of `screens`. The
// screens share a `cabinet`, which holds the `input` and the `saved` data.

mod app;
mod arguments;
mod cabinet;
mod catalogue;
mod editor;
mod game;
mod input;
mod online;
mod saved;
mod screens;

pub use app::{App, Pace};
pub use cabinet::{Launch, Request, Speaker};
pub use catalogue::{Choice, LevelFile, Mode, Title};
pub use game::{Recording, Simulation};
pub use input::PadEvent;
#[doc(inline)]
pub use laberinto_views::{
    Key, Language, PadButton, SCREEN, Texts, Writing, icon,
};
pub use saved::{Entry, Memory, Scores, Storage, StorageError};

// Programs that were written for release 0.1.0 use these names.
pub use app::App as Arcade;
pub use saved::StorageError as Trouble;
#[doc(hidden)]
pub use {arguments::UsageError as Misuse, laberinto_views::assets::lettering};

// These are for this project's own two hosts, and may change.
#[doc(hidden)]
pub use {
    app::{FrameSchedule, Import},
    arguments::{Arguments, PartyArguments, Refusal, UsageError, Wanted},
    catalogue::Verdict,
    game::{Agents, Occupant, ReplayLoader},
    input::{MouseButton, TOUCH_PAD, WHEEL_STEP},
    online::{
        Network, RoomServer, describe_code_error, describe_ending,
        describe_link_error, describe_site_error,
    },
    saved::{BoardView, ListedStorage, StoredLevels, saved_site},
};
