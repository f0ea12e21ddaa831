//! What the player has chosen on the options screen.

use laberinto_views::Language;
use serde::{Deserialize, Serialize};

use super::Name;
use super::file::Document;
use super::salvage;
use crate::input::Layout;

/// How much of the board a small screen shows.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize,
)]
#[serde(rename_all = "kebab-case")]
pub enum BoardView {
    /// The whole board, unless that would be small and leave much room empty.
    #[default]
    Automatic,
    /// Always the whole board.
    Whole,
    /// The part round the player, enlarged.
    Close,
}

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
    /// The speed of play, in percent, as the file has it. Read it through
    /// [`Options::game_speed`].
    pub(crate) speed: u8,
    /// Whether games draw quiet floors, and outline actors and dangers.
    pub(crate) high_contrast: bool,
    /// How much of the board a small screen shows.
    pub(crate) view: BoardView,
    /// The name that was last chosen in an online room.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) online_name: Option<Name>,
    /// What each key and button does.
    #[serde(flatten)]
    pub(crate) layout: Layout,
}

impl Options {
    /// The loudest volume.
    pub(crate) const FULL_VOLUME: u8 = 100;
    /// The normal speed of play, in percent.
    pub(crate) const FULL_SPEED: u8 = 100;
    /// The slowest speed of play, in percent.
    pub(crate) const MIN_SPEED: u8 = 50;
    /// The difference between one volume or speed and the next, in percent.
    pub(crate) const STEP: u8 = 10;

    /// The speed of play: 50 to 100 percent in steps of 10, whatever the file
    /// says.
    pub(crate) fn game_speed(&self) -> u8 {
        let speed = self.speed.clamp(Self::MIN_SPEED, Self::FULL_SPEED);
        speed - speed % Self::STEP
    }
}

impl Default for Options {
    fn default() -> Self {
        Self {
            language: None,
            music: Self::FULL_VOLUME,
            effects: Self::FULL_VOLUME,
            fullscreen: false,
            calm: false,
            speed: Self::FULL_SPEED,
            high_contrast: false,
            view: BoardView::default(),
            online_name: None,
            layout: Layout::default(),
        }
    }
}

impl Document for Options {
    const NAME: &'static str = "options";
    const VERSION: u64 = 1;

    fn salvage(text: &str) -> Self {
        Self {
            language: salvage::field(text, "language"),
            music: salvage::field(text, "music").unwrap_or(Self::FULL_VOLUME),
            effects: salvage::field(text, "effects")
                .unwrap_or(Self::FULL_VOLUME),
            fullscreen: salvage::field(text, "fullscreen").unwrap_or_default(),
            calm: salvage::field(text, "calm").unwrap_or_default(),
            speed: salvage::field(text, "speed").unwrap_or(Self::FULL_SPEED),
            high_contrast: salvage::field(text, "high_contrast")
                .unwrap_or_default(),
            view: salvage::field(text, "view").unwrap_or_default(),
            online_name: salvage::field(text, "online_name"),
            layout: Layout::salvage(|name| salvage::field(text, name)),
        }
    }
}
