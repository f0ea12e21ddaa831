//! What a host tells the arcade as it switches it on.

use std::rc::Rc;
use std::time::Duration;

use laberinto_views::Language;

use crate::catalogue::Choice;
use crate::saved::{Memory, Storage};

/// How the arcade is switched on.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Launch {
    /// What it speaks, unless the player has chosen otherwise in the options.
    pub language: Language,
    /// Whether that holds even then, as when a flag asks for it.
    pub insists_on_language: bool,
    /// Whether all sound starts off.
    pub muted: bool,
    /// Whether to fill the display, even if the options do not say so.
    pub fullscreen: bool,
    /// Any number that differs from launch to launch. Games that are given no
    /// seed get theirs from it.
    pub entropy: u64,
    /// A game whose start page to open on, in place of the menu.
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
    /// Gives the player's own date, as `2026-12-25`.
    pub today: fn() -> String,
    /// Gives the time since any fixed moment. With it, a long replay is loaded
    /// a little in each tick. The default stands still, so a replay is loaded
    /// all at once.
    pub stopwatch: fn() -> Duration,
}

impl Default for Launch {
    /// On the menu, in English, with no clock, and with nothing kept.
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
