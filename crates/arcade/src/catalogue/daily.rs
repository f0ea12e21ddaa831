//! The maze of the day.
//!
//! The date alone decides it. Its digits are the seed of both the level and the
//! game, and its weekday picks the generator's options. Two releases give the
//! same maze only if their tables here are the same, so these must not change.

use laberinto_rules::bomberman::Story;
use laberinto_rules::pacman::Standard;
use laberinto_rules::tomjerry::Chase;
use laberinto_rules::{Game, Options, Setup};

use super::{Choice, Day, Mode, Source};

/// The generator's `difficulty` on each day, from Monday.
const DIFFICULTIES: [&str; 7] =
    ["easy", "easy", "normal", "normal", "normal", "hard", "hard"];
/// The generator's `loops` on each day, from Monday.
const LOOPS: [&str; 7] =
    ["many", "some", "many", "some", "few", "some", "many"];
/// The game and the mode of each maze of the day.
const MODES: [(&str, &str); 3] = [
    (Standard::NAME, Standard::MODE),
    (Story::NAME, Story::MODE),
    (Chase::NAME, Chase::MODE),
];

impl Mode {
    /// Whether its game's maze of the day is played in it.
    pub(crate) fn has_daily_maze(&self) -> bool {
        MODES.contains(&(self.game, self.name))
    }
}

impl Day {
    /// How hard its mazes are: `easy`, `normal` or `hard`.
    pub(crate) const fn difficulty(self) -> &'static str {
        DIFFICULTIES[self.weekday()]
    }
}

impl Source {
    /// The day whose maze it is, if it is a maze of the day.
    pub(crate) const fn day(&self) -> Option<Day> {
        match *self {
            Self::Daily(day) => Some(day),
            _ => None,
        }
    }
}

impl Choice {
    /// The maze of `day` in this mode, which must have one.
    pub(crate) fn on_day(&self, day: Day) -> Self {
        let generator = self.mode.generator();
        let mut options = Options::default();
        for (name, value) in
            [("difficulty", day.difficulty()), ("loops", LOOPS[day.weekday()])]
        {
            // A generator that lacks the option does without it.
            _ = generator.set(&mut options, name, value);
        }
        let level = generator
            .generate(day.digits(), generator.default_size(), &options)
            .expect("its own size and options suit a generator");
        Self {
            setup: Setup::default().seeded(day.digits()).on(level),
            source: Source::Daily(day),
            reseeded: false,
            ..self.in_mode(self.mode).unranked()
        }
    }
}
