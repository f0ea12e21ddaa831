//! What the player has chosen on the options screen.

use laberinto_views::Language;
use serde::{Deserialize, Serialize};

use super::file::Document;
use super::salvage;
use crate::input::{Bindings, Layout};

/// The player's options. Any that the file lacks has its default value.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Options {
    /// The chosen language, or `None` to use the system's.
    pub(crate) language: Option<Language>,
    /// The music's volume, in percent.
    pub(crate) music: u8,
    /// The effects' volume, in percent.
    pub(crate) effects: u8,
    /// Whether to use full screen.
    pub(crate) fullscreen: bool,
    /// Whether to reduce flashing and turn off shaking.
    pub(crate) calm: bool,
    /// What each key and button does.
    #[serde(flatten)]
    pub(crate) layout: Layout,
}

impl Options {
    /// The loudest volume.
    pub(crate) const FULL_VOLUME: u8 = 100;
}

impl Default for Options {
    fn default() -> Self {
        Self {
            language: None,
            music: Self::FULL_VOLUME,
            effects: Self::FULL_VOLUME,
            fullscreen: false,
            calm: false,
            layout: Layout::default(),
        }
    }
}

impl Document for Options {
    const NAME: &'static str = "options";
    const VERSION: u64 = 1;

    fn salvage(text: &str) -> Self {
        let names = |device| salvage::field(text, device).unwrap_or_default();
        Self {
            language: salvage::field(text, "language"),
            music: salvage::field(text, "music").unwrap_or(Self::FULL_VOLUME),
            effects: salvage::field(text, "effects")
                .unwrap_or(Self::FULL_VOLUME),
            fullscreen: salvage::field(text, "fullscreen").unwrap_or_default(),
            calm: salvage::field(text, "calm").unwrap_or_default(),
            layout: Layout {
                keyboard: Bindings::from_names(&names("keyboard")).0,
                shared_keyboard: Bindings::from_names(&names(
                    "shared_keyboard",
                ))
                .0,
                pad: Bindings::from_names(&names("pad")).0,
            },
        }
    }
}
