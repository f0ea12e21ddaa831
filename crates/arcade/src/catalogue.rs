//! The games on offer, each described as data.

use laberinto_rules::level::Legend;
use laberinto_rules::replay::{Replay, ReplayError};
use laberinto_rules::{Game, NoSuchStage, Setup};

use crate::Choice;
use crate::assets::{Art, Sounds};
use crate::paint::Hint;
use crate::party::Party;
use crate::session::{self, Session};
use crate::view::View;

/// Every game, in the menu's order.
static TITLES: &[&Title] =
    &[&crate::pacman::TITLE, &crate::bomberman::TITLE, &crate::tomjerry::TITLE];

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

/// One way to play a game: its rules, paired with their view.
#[derive(Debug)]
pub struct Mode {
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
    /// Verifies a replay of one.
    pub(crate) load: fn(&Replay) -> Result<Box<dyn Session>, ReplayError>,
    /// Begins a game.
    pub(crate) start: fn(&Setup) -> Result<Box<dyn Session>, NoSuchStage>,
}

impl Mode {
    /// The mode whose rules `V` shows.
    pub(crate) const fn shown_by<V: View>() -> Self {
        Self {
            name: V::Game::MODE,
            legend: V::Game::LEGEND,
            asks_first: false,
            worlds: &[],
            extras: &[],
            manual: &[],
            party: None,
            load: session::load::<V>,
            start: session::start::<V>,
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
