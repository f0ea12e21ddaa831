//! What the player has picked to play, and on what terms.

use std::rc::Rc;

use laberinto_play::Session;
use laberinto_rules::{NoSuchStage, Setup};
use laberinto_views::keys::Device;
use laberinto_views::paint::Hint;

use crate::catalogue::{LevelFile, Lineup, Mode, Source, Title};

/// A game, a mode and a setup that are known to go together.
#[derive(Clone, Debug)]
pub struct Choice {
    /// The game.
    pub(crate) title: &'static Title,
    /// One of its modes.
    pub(crate) mode: &'static Mode,
    /// How it starts.
    pub(crate) setup: Setup,
    /// Where the setup's level came from.
    pub(crate) source: Source,
    /// Whether each new game gets a new seed, in place of the setup's.
    pub(crate) reseeded: bool,
    /// Whether its games may earn a place in the Top 10.
    pub(crate) is_ranked: bool,
    /// Whether they may be rewound.
    pub(crate) is_practice: bool,
    /// Who plays them.
    pub(crate) lineup: Lineup,
}

impl Choice {
    /// `mode` of `title`, always from this very `setup`. Its games earn
    /// no place in the Top 10 if that has a level, or a stage past the first.
    ///
    /// # Errors
    /// If the mode lacks the stage that the setup asks for.
    ///
    /// # Panics
    /// If `mode` is not one of the title's own [`Title::modes`].
    pub fn new(
        title: &'static Title,
        mode: &'static Mode,
        setup: Setup,
    ) -> Result<Self, NoSuchStage> {
        assert!(
            title.modes.iter().any(|own| std::ptr::eq(own, mode)),
            "`{}` is not this game's mode",
            mode.name()
        );
        mode.start(&setup)?;
        let is_ranked =
            mode.has_scores() && setup.level.is_none() && setup.stage == 1;
        Ok(Self {
            mode,
            setup,
            reseeded: false,
            is_ranked,
            ..Self::usual(title)
        })
    }

    /// The same, but with a new seed for every game.
    #[must_use]
    pub(crate) fn reseeded(self) -> Self {
        Self { reseeded: true, ..self }
    }

    /// The same, but its games earn no place in the Top 10.
    #[must_use]
    pub fn unranked(self) -> Self {
        Self { is_ranked: false, ..self }
    }

    /// The same, but its level is read again from `file` whenever that is
    /// saved.
    #[must_use]
    pub fn reloading_from(self, file: Rc<dyn LevelFile>) -> Self {
        Self { source: Source::File(file), ..self }
    }

    /// The same, as practice: it may be rewound, and so earns nothing.
    pub(crate) fn as_practice(&self) -> Self {
        Self { is_practice: true, ..self.clone().unranked() }
    }

    /// What picking `title` from the menu gives.
    pub(crate) fn usual(title: &'static Title) -> Self {
        Self {
            title,
            mode: &title.modes[0],
            setup: Setup::default(),
            reseeded: true,
            is_ranked: true,
            is_practice: false,
            source: Source::Setup,
            lineup: Lineup::default(),
        }
    }

    /// `mode` of the same game on its own board, seeded as this is.
    pub(crate) fn in_mode(&self, mode: &'static Mode) -> Self {
        Self {
            mode,
            setup: Setup::default().seeded(self.setup.seed),
            reseeded: self.reseeded,
            is_ranked: mode.has_scores(),
            ..Self::usual(self.title)
        }
    }

    /// The keys that play it.
    pub(crate) fn keys(&self) -> &'static [Hint] {
        match self.mode.party {
            Some(party) if self.lineup.has(Device::SecondHalf) => {
                party.shared_keys
            }
            Some(party) => party.keys,
            None => self.title.keys,
        }
    }

    /// The cabinet's `hints`, less the Top 10's if the mode has none.
    pub(crate) fn offered(&self, hints: &[Hint]) -> Vec<Hint> {
        let works =
            |hint: &Hint| hint.0 != Hint::SCORES.0 || self.mode.has_scores();
        hints.iter().copied().filter(works).collect()
    }

    /// Begins a game from the setup as it stands.
    pub(crate) fn start(&self) -> Session {
        self.mode.start(&self.setup).expect("a choice has a stage that exists")
    }
}
