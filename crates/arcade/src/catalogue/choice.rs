//! The game, mode and settings that the player has chosen.

use std::rc::Rc;

use laberinto_play::{Session, Solver};
use laberinto_rules::{NoSuchStage, Setup};
use laberinto_views::keys::{Action, Device, Prompt};
use laberinto_views::paint::Hint;

use crate::catalogue::{
    Journey, LevelFile, Lineup, Mode, ModeName, Plan, Source, TableName, Title,
};

/// Which saved games a start page offers to continue.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SavedGames {
    /// None, because a flag has asked for a particular game.
    Hidden,
    /// Those that began as this choice would. A phone loads a link again by
    /// itself, and the game that was played from it must come back.
    OfSameStart,
    /// Those of the chosen mode.
    OfMode,
    /// No mode was asked for, so the page opens on that of the newest one.
    OfAnyMode,
}

/// A game, a mode and a setup that are known to be compatible.
#[derive(Clone, Debug)]
pub struct Choice {
    /// The game.
    pub(crate) title: &'static Title,
    /// One of the game's modes.
    pub(crate) mode: &'static Mode,
    /// The seed, stage and level that a game starts with.
    pub(crate) setup: Setup,
    /// Where the setup's level came from.
    pub(crate) source: Source,
    /// Whether each new game gets a new seed, instead of the setup's.
    pub(crate) reseeded: bool,
    /// Whether its games may earn a place in the Top 10.
    pub(crate) is_ranked: bool,
    /// Whether its games may be rewound.
    pub(crate) is_practice: bool,
    /// Whether agents play in its games, which are then never saved, and earn
    /// nothing.
    pub(crate) has_agents: bool,
    /// The people and bots who play.
    pub(crate) lineup: Lineup,
    /// What its lobby has set up, which decides the lineup and the options.
    pub(crate) plan: Option<Plan>,
    /// Whether it comes from a command or a link, and not from the menu. Its
    /// lobby then opens on its setup, instead of on what was saved.
    pub(crate) is_requested: bool,
    /// Which saved games its start page offers, on the default board.
    pub(crate) saved_games: SavedGames,
    /// If its games end on the screen that opened them, however they are left,
    /// the name of the text that says which screen that is.
    pub(crate) way_back: Option<&'static str>,
}

impl Choice {
    /// Chooses `mode` of `title`, always with exactly this `setup`. Its games
    /// are unranked if the setup has a level, or a stage after the first.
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
            is_requested: true,
            saved_games: SavedGames::Hidden,
            ..Self::default_for(title)
        })
    }

    /// The same choice from a link, which offers to continue its own games.
    #[doc(hidden)]
    #[must_use]
    pub fn for_link(mut self) -> Self {
        if self.saved_games == SavedGames::Hidden {
            self.saved_games = SavedGames::OfSameStart;
        }
        self
    }

    /// Gives every game a new seed.
    #[must_use]
    pub(crate) fn reseeded(self) -> Self {
        Self { reseeded: true, ..self }
    }

    /// Keeps its games out of the Top 10.
    #[must_use]
    pub fn unranked(self) -> Self {
        Self { is_ranked: false, ..self }
    }

    /// Reloads the level from `file` whenever that file is saved.
    #[must_use]
    pub fn reloading_from(self, file: Rc<dyn LevelFile>) -> Self {
        Self { source: Source::File(file), ..self }
    }

    /// A copy for practice, whose games can be rewound and so are unranked.
    pub(crate) fn as_practice(&self) -> Self {
        Self { is_practice: true, ..self.clone().unranked() }
    }

    /// Makes its games end on the screen that opens them, which the text called
    /// `name` stands for.
    pub(crate) fn returning_to(self, name: &'static str) -> Self {
        Self { way_back: Some(name), ..self }
    }

    /// The default choice for `title`, as picked from the menu.
    pub(crate) fn default_for(title: &'static Title) -> Self {
        Self {
            title,
            mode: &title.modes[0],
            setup: Setup::default(),
            reseeded: true,
            is_ranked: true,
            is_practice: false,
            has_agents: false,
            source: Source::Setup,
            lineup: Lineup::default(),
            plan: None,
            is_requested: false,
            saved_games: SavedGames::OfAnyMode,
            way_back: None,
        }
    }

    /// Whether its games are only trials of the mode: practice, or games that
    /// are kept out of its Top 10 by their level or their stage.
    pub(crate) fn is_trial(&self) -> bool {
        self.is_practice || self.mode.has_scores() && !self.is_ranked
    }

    /// Whether it is on a level or a file, and not on a built-in board.
    pub(crate) fn has_own_level(&self) -> bool {
        self.setup.level.is_some() || !matches!(self.source, Source::Setup)
    }

    /// How saved files name its game and mode.
    pub(crate) fn mode_name(&self) -> ModeName {
        ModeName::of(self.title, self.mode)
    }

    /// The Top 10 that its games are ranked in, if they are ranked.
    pub(crate) fn table_name(&self) -> TableName {
        TableName::of(self.title, self.mode, &self.setup.options)
    }

    /// The journey whose map its games are on. A level file is on none, and
    /// neither is a game with agents.
    pub(crate) fn journey(&self) -> Option<&'static Journey> {
        let is_on_map = self.setup.level.is_none() && !self.has_agents;
        self.mode.journey.filter(|_| is_on_map)
    }

    /// Whether a command or a link has asked for a particular game, which
    /// nothing that was saved may change.
    pub(crate) fn is_exact(&self) -> bool {
        matches!(self.saved_games, SavedGames::Hidden | SavedGames::OfSameStart)
    }

    /// `mode` of the same game on its default board, with the same seed
    /// settings.
    pub(crate) fn in_mode(&self, mode: &'static Mode) -> Self {
        Self {
            mode,
            setup: Setup::default().seeded(self.setup.seed),
            reseeded: self.reseeded,
            is_ranked: mode.has_scores(),
            is_requested: self.is_requested,
            saved_games: match self.saved_games {
                SavedGames::OfAnyMode => SavedGames::OfMode,
                other => other,
            },
            ..Self::default_for(self.title)
        }
    }

    /// The hints for the keys that control the game.
    pub(crate) fn keys(&self) -> &'static [Hint] {
        match self.mode.any_party() {
            Some(party) if self.lineup.has(Device::SecondHalf) => {
                party.shared_keys
            }
            Some(party) => party.keys,
            None => self.title.keys,
        }
    }

    /// Whether the key of `action` works in its games.
    pub(crate) fn has_key_for(&self, action: Action) -> bool {
        match action {
            Action::Scores => self.mode.has_scores(),
            // These keys are under the second player's hand. The pause menu
            // still has both actions.
            Action::Restart | Action::Quit => {
                !self.lineup.has(Device::FirstHalf)
            }
            _ => true,
        }
    }

    /// `hints`, without those whose keys do nothing in its games.
    pub(crate) fn offered(&self, hints: &[Hint]) -> Vec<Hint> {
        let works = |hint: &Hint| match hint.0 {
            Prompt::Action(action) => self.has_key_for(action),
            _ => true,
        };
        hints.iter().copied().filter(works).collect()
    }

    /// Prepares this many `games` of the bot with the current setup.
    #[doc(hidden)]
    pub fn solver(&self, games: u32) -> Solver {
        Solver::new(self.mode.playable(), &self.setup, games)
            .expect("a choice has a stage that exists")
    }

    /// Begins a game with the current setup.
    pub(crate) fn start(&self) -> Session {
        self.mode.start(&self.setup).expect("a choice has a stage that exists")
    }
}
