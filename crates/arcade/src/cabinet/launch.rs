//! The settings that a host passes to the arcade at start-up.

use std::rc::Rc;
use std::time::Duration;

use laberinto_views::Language;

use crate::catalogue::Choice;
use crate::saved::{Memory, Storage};

/// The start-up settings of the arcade.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Launch {
    /// The language, unless the player has chosen another in the options.
    pub language: Language,
    /// Whether `language` overrides the options, as when a flag sets it.
    pub insists_on_language: bool,
    /// Whether to start with the sound muted.
    pub muted: bool,
    /// Whether to start in full screen, even if the options do not say so.
    pub fullscreen: bool,
    /// Any number that differs from launch to launch. Games that are given no
    /// seed get theirs from it.
    pub entropy: u64,
    /// A game whose start page opens first, instead of the menu.
    pub choice: Option<Choice>,
    /// Whether the host wants each game's replay, as a [`Request::Record`].
    ///
    /// [`Request::Record`]: crate::Request::Record
    pub records: bool,
    /// Whether the program can end. A page in a browser cannot, so its menu
    /// does not offer to quit, and leaving the first screen opens the menu.
    pub can_quit: bool,
    /// Where scores and options are kept.
    pub storage: Rc<dyn Storage>,
    /// Returns the local date, as `2026-12-25`.
    pub today: fn() -> String,
    /// Returns the time since any fixed moment. With it, a long replay is
    /// loaded a little in each tick. The default never advances, so a replay is
    /// loaded all at once.
    #[doc(hidden)]
    pub stopwatch: fn() -> Duration,
}

impl Default for Launch {
    /// Opens on the menu, in English, with no clock, and saves only to memory.
    fn default() -> Self {
        Self {
            language: Language::default(),
            insists_on_language: false,
            muted: false,
            fullscreen: false,
            entropy: 0,
            choice: None,
            records: false,
            can_quit: true,
            storage: Rc::new(Memory::default()),
            today: || "1970-01-01".to_owned(),
            stopwatch: || Duration::ZERO,
        }
    }
}
