//! The options that are a percentage, and are shown as a bar.

use laberinto_rules::board::Direction;
use laberinto_views::keys::Track;

use crate::cabinet::Cabinet;
use crate::saved::Options;
use crate::screens::widgets::Row;

/// How many steps lead from 0% to 100%.
const STEPS: u32 = 100 / Options::STEP as u32;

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
    pub(super) fn step(self, direction: Direction, cabinet: &mut Cabinet) {
        let percent = self.percent(cabinet.options());
        let percent = match direction {
            Direction::Left => percent.saturating_sub(Options::STEP),
            _ => percent + Options::STEP,
        };
        self.set(percent, cabinet);
    }

    /// Moves to the step that is nearest to the column `x` of `track`.
    pub(super) fn slide(self, track: Track, x: i32, cabinet: &mut Cabinet) {
        let steps = track.value_at(x, STEPS);
        self.set(steps as u8 * Options::STEP, cabinet);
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
            .with_slider((percent / Options::STEP).into(), STEPS)
    }

    /// The option's current value.
    fn percent(self, options: &Options) -> u8 {
        match self {
            Self::Music => options.music.min(Options::FULL_VOLUME),
            Self::Effects => options.effects.min(Options::FULL_VOLUME),
            Self::Speed => options.game_speed(),
        }
    }

    /// Sets the option to the nearest value to `percent` within its range. If
    /// that is its value already, nothing is saved and no sound is played.
    fn set(self, percent: u8, cabinet: &mut Cabinet) {
        let percent = match self {
            Self::Music | Self::Effects => percent.min(Options::FULL_VOLUME),
            Self::Speed => {
                percent.clamp(Options::MIN_SPEED, Options::FULL_SPEED)
            }
        };
        if percent == self.percent(cabinet.options()) {
            return;
        }
        cabinet.change_options(move |options| match self {
            Self::Music => options.music = percent,
            Self::Effects => options.effects = percent,
            Self::Speed => options.speed = percent,
        });
        cabinet.play_menu_sound("move");
    }
}
