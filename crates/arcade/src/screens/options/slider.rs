//! The options that are a percentage, and are shown as a bar.

use laberinto_rules::board::Direction;

use crate::cabinet::Cabinet;
use crate::saved::Options;
use crate::screens::widgets::Row;

/// An option that is set by tens of percent.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Slider {
    /// The music's volume.
    Music,
    /// The effects' volume.
    Effects,
    /// The speed of play.
    Speed,
}

impl Slider {
    /// Moves one step down if `direction` is left, and otherwise one step up.
    pub(super) fn step(
        self,
        direction: Option<Direction>,
        cabinet: &mut Cabinet,
    ) {
        let percent = self.percent(cabinet.options());
        let percent = match direction {
            Some(Direction::Left) => percent.saturating_sub(Options::STEP),
            _ => percent + Options::STEP,
        };
        self.set(percent, cabinet);
    }

    /// The row that shows the option's name, its bar and its value.
    pub(super) fn row(self, cabinet: &Cabinet) -> Row {
        let (texts, percent) =
            (&cabinet.texts, self.percent(cabinet.options()));
        let name = match self {
            Self::Music => "options.music",
            Self::Effects => "options.effects",
            Self::Speed => "options.speed",
        };
        Row::new(texts.get(name))
            .with_value(texts.counted("options.percent", percent.into()))
            .with_bar(percent)
            .with_dial(218)
    }

    /// The option's current value.
    fn percent(self, options: &Options) -> u8 {
        match self {
            Self::Music => options.music.min(Options::FULL_VOLUME),
            Self::Effects => options.effects.min(Options::FULL_VOLUME),
            Self::Speed => options.game_speed(),
        }
    }

    /// Sets the option to the nearest value to `percent` within its range.
    fn set(self, percent: u8, cabinet: &mut Cabinet) {
        let volume = percent.min(Options::FULL_VOLUME);
        let speed = percent.clamp(Options::MIN_SPEED, Options::FULL_SPEED);
        cabinet.change_options(move |options| match self {
            Self::Music => options.music = volume,
            Self::Effects => options.effects = volume,
            Self::Speed => options.speed = speed,
        });
    }
}
