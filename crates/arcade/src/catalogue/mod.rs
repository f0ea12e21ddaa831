//! The available games, each described as data.

mod bomberman;
mod choice;
mod daily;
mod day;
mod file_kind;
mod fit;
mod journey;
mod judgement;
mod level_file;
mod levels;
mod lineup;
mod medal;
mod mode;
mod mode_name;
mod pacman;
mod palette;
mod par;
mod party;
mod plan;
mod room;
mod sharing;
mod table_name;
mod tomjerry;

use laberinto_views::assets::{Art, Sounds};
use laberinto_views::paint::Hint;

pub use choice::Choice;
pub(crate) use choice::SavedGames;
pub(crate) use day::Day;
pub(crate) use file_kind::{is_part_of_replay, other_kind};
pub(crate) use journey::{Briefing, Journey, Medals};
pub use judgement::Verdict;
pub(crate) use judgement::{Clues, Judgement};
pub use level_file::LevelFile;
pub(crate) use levels::{LoadError, Source, describe};
pub(crate) use lineup::{Lineup, strength_name};
pub(crate) use medal::Medal;
pub use mode::Mode;
pub(crate) use mode::Page;
pub(crate) use mode_name::ModeName;
pub(crate) use palette::Palette;
pub(crate) use party::{Defaults, Party, Preset, Rule};
pub(crate) use plan::{Plan, Teams};
pub(crate) use table_name::TableName;

/// Every game, in the menu's order.
static TITLES: &[&Title] =
    &[&pacman::TITLE, &bomberman::TITLE, &tomjerry::TITLE];

/// The game and the mode with these names on the command line.
pub(crate) fn find_mode(
    game: &str,
    mode: &str,
) -> Option<(&'static Title, &'static Mode)> {
    let title = Title::named(game)?;
    Some((title, title.mode_named(mode)?))
}

/// All that the menus know of one game.
///
/// Its texts and sprites are named after it: the start page of `pacman` shows
/// the sprite `pacman.title`. Every game has the tunes `title`, `won` and
/// `lost`.
#[derive(Debug)]
pub struct Title {
    /// The game's name on the command line.
    pub(crate) name: &'static str,
    /// The game's modes. The first is the default. A new one goes last, because
    /// other programs may find a mode by its index.
    pub(crate) modes: &'static [Mode],
    /// The symbols that show that a level file is meant for it.
    typical_symbols: &'static str,
    /// Its logos and poster, kept separate so that the menu need not parse the
    /// rest.
    pub(crate) front: &'static Art,
    /// All its other art.
    pub(crate) art: &'static Art,
    /// Its music and effects.
    pub(crate) sounds: &'static Sounds,
    /// Whether it closes after a win or a loss, instead of returning to its
    /// start page.
    pub(crate) closes_at_end: bool,
    /// Whether the keys that restart and close it end its game at once and for
    /// good, with no question and no way to continue it.
    pub(crate) keys_end_game: bool,
    /// The hints for the keys that control the game.
    pub(crate) keys: &'static [Hint],
    /// What to count on a level: sets of symbols, each with the name of a text.
    pub(crate) counted_symbols: &'static [(&'static str, &'static str)],
}

impl Title {
    /// Every game, in the menu's order.
    pub fn all() -> &'static [&'static Self] {
        TITLES
    }

    /// The game with this name on the command line.
    pub fn named(name: &str) -> Option<&'static Self> {
        TITLES.iter().copied().find(|title| title.name == name)
    }

    /// Its name on the command line.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// The ways to play it, the default first.
    pub fn modes(&self) -> &'static [Mode] {
        self.modes
    }

    /// Its modes in the order of its start page, where a match between players
    /// comes last.
    pub(crate) fn tabs(&self) -> impl Iterator<Item = &'static Mode> + use<> {
        let modes = self.modes.iter();
        let matches = modes.clone().filter(|mode| mode.party.is_some());
        modes.filter(|mode| mode.party.is_none()).chain(matches)
    }

    /// Its mode with this `name` on the command line.
    pub(crate) fn mode_named(&self, name: &str) -> Option<&'static Mode> {
        self.modes.iter().find(|mode| mode.name == name)
    }

    /// The default choice for each of its modes.
    #[cfg(test)]
    pub(crate) fn choices(&'static self) -> impl Iterator<Item = Choice> {
        self.modes
            .iter()
            .map(move |mode| Choice::default_for(self).in_mode(mode))
    }

    /// The name of one of its texts or sprites.
    pub(crate) fn part(&self, part: &str) -> String {
        format!("{}.{part}", self.name)
    }
}
