//! The games on offer, each described as data.

mod bomberman;
mod choice;
mod levels;
mod lineup;
mod pacman;
mod party;
mod tomjerry;

use laberinto_play::Session;
use laberinto_rules::level::Legend;
use laberinto_rules::{Game, NoSuchStage, Setup};
use laberinto_views::assets::{Art, Sounds};
use laberinto_views::paint::Hint;

pub use choice::Choice;
pub use levels::LevelFile;
pub(crate) use levels::{LoadError, Source, describe};
pub(crate) use lineup::Lineup;
pub(crate) use party::Party;

/// Every game, in the menu's order.
static TITLES: &[&Title] =
    &[&pacman::TITLE, &bomberman::TITLE, &tomjerry::TITLE];

/// All that the menus know of one game.
///
/// Its texts and sprites are named after it: the start page of `pacman` shows
/// the sprite `pacman.title`. Every game has the tunes `title`, `won` and
/// `lost`.
#[derive(Debug)]
pub struct Title {
    /// On the command line.
    pub(crate) name: &'static str,
    /// The first is the default.
    pub(crate) modes: &'static [Mode],
    /// Its logos and poster, apart so that the menu need not parse the rest.
    pub(crate) front: &'static Art,
    /// All its other art.
    pub(crate) art: &'static Art,
    /// Its music and effects.
    pub(crate) sounds: &'static Sounds,
    /// Whether it closes after a win or a loss, and shows no start page.
    pub(crate) closes_at_end: bool,
    /// The keys that play it.
    pub(crate) keys: &'static [Hint],
    /// What to count on a level: sets of symbols, each with the name of a text.
    pub(crate) census: &'static [(&'static str, &'static str)],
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

    /// Each of its modes, as it usually is.
    pub(crate) fn choices(&'static self) -> impl Iterator<Item = Choice> {
        self.modes.iter().map(move |mode| Choice::usual(self).in_mode(mode))
    }

    /// The name of one of its texts or sprites.
    pub(crate) fn part(&self, part: &str) -> String {
        format!("{}.{part}", self.name)
    }
}

/// One way to play a game, and what the menus offer for it.
#[derive(Debug)]
pub struct Mode {
    /// Its game's name on the command line.
    game: &'static str,
    /// On the command line.
    name: &'static str,
    /// What its level files may hold.
    legend: &'static Legend,
    /// Whether a game is long enough to ask before it is thrown away.
    pub(crate) asks_first: bool,
    /// The stages that a game may start at once they have been reached, each
    /// with the name of its text.
    pub(crate) worlds: &'static [(u32, &'static str)],
    /// Its levels besides the usual one: the name of a text, and a file.
    pub(crate) extras: &'static [(&'static str, &'static str)],
    /// Its manual, less the page of keys.
    pub(crate) manual: &'static [Page],
    /// What it offers, if it is for several players.
    pub(crate) party: Option<&'static Party>,
}

impl Mode {
    /// The mode whose rules are `G`.
    const fn of<G: Game>() -> Self {
        Self {
            game: G::NAME,
            name: G::MODE,
            legend: G::LEGEND,
            asks_first: false,
            worlds: &[],
            extras: &[],
            manual: &[],
            party: None,
        }
    }

    /// The same, with `worlds` to take a game up again in.
    pub(crate) const fn with_worlds(
        self,
        worlds: &'static [(u32, &'static str)],
    ) -> Self {
        Self { worlds, ..self }
    }

    /// The same, with more levels to offer.
    pub(crate) const fn with_extras(
        self,
        extras: &'static [(&'static str, &'static str)],
    ) -> Self {
        Self { extras, ..self }
    }

    /// The same, with the pages that explain it.
    pub(crate) const fn with_manual(self, manual: &'static [Page]) -> Self {
        Self { manual, ..self }
    }

    /// The same, for several players, who meet in a lobby.
    pub(crate) const fn for_party(self, party: &'static Party) -> Self {
        Self { party: Some(party), ..self }
    }

    /// The same, but it asks before a game is restarted or left.
    pub(crate) const fn asking_first(self) -> Self {
        Self { asks_first: true, ..self }
    }

    /// Begins a game.
    fn start(&self, setup: &Setup) -> Result<Session, NoSuchStage> {
        let mode = laberinto_play::Mode::named(self.game, self.name);
        mode.expect("every mode in the catalogue can be played").start(setup)
    }

    /// Its name on the command line.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// Whether it has a Top 10. A match between players has no score.
    pub fn has_scores(&self) -> bool {
        self.party.is_none()
    }

    /// What its level files may hold.
    pub fn legend(&self) -> &'static Legend {
        self.legend
    }
}

/// A page of a manual.
#[derive(Debug)]
pub(crate) struct Page {
    /// The name of its heading's text.
    pub(crate) heading: &'static str,
    /// Up to eight pairs of a sprite, and a text with a `.text` attribute.
    pub(crate) entries: &'static [(&'static str, &'static str)],
}
