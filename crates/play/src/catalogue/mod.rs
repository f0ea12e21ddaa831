//! The list of all modes, which can be started by their names.

mod loader;
mod party;

use laberinto_rules::bomberman::Story;
use laberinto_rules::bomberman::adventure::Adventure;
use laberinto_rules::bomberman::battle::Battle;
use laberinto_rules::generate::Generator;
use laberinto_rules::level::Legend;
use laberinto_rules::pacman::{Standard, arcade};
use laberinto_rules::replay::{Replay, ReplayError};
use laberinto_rules::tomjerry::Chase;
use laberinto_rules::{NoSuchStage, OptionKey, Setup};

use crate::engine::EngineOf;
use crate::modes::{Playable, TrialRules};
use crate::session::Session;
pub use loader::Loader;
pub use party::Wanted;

/// Every mode of every game.
static MODES: &[Mode] = &[
    Mode::of::<Standard>(),
    Mode::of::<arcade::Arcade>(),
    Mode::of::<Story>(),
    Mode::of::<Adventure>(),
    Mode::of::<Battle>(),
    Mode::of::<Chase>(),
];

/// One way to play one game.
#[derive(Debug)]
pub struct Mode {
    game: &'static str,
    name: &'static str,
    options: &'static [OptionKey],
    legend: &'static Legend,
    generator: &'static Generator,
    is_multiplayer: bool,
    trial: &'static TrialRules,
    start: fn(&Setup) -> Result<Session, NoSuchStage>,
    load: fn(&Replay) -> Result<Loader, ReplayError>,
}

impl Mode {
    /// Every mode of every game.
    pub fn all() -> &'static [Self] {
        MODES
    }

    /// The mode of `game` that is called `name`, as on the command line.
    pub fn named(game: &str, name: &str) -> Option<&'static Self> {
        MODES.iter().find(|mode| mode.game == game && mode.name == name)
    }

    /// Its game's name on the command line.
    pub fn game(&self) -> &'static str {
        self.game
    }

    /// Its name on the command line.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// The options that it accepts.
    pub fn options(&self) -> &'static [OptionKey] {
        self.options
    }

    /// The symbols that its level files may contain.
    pub fn legend(&self) -> &'static Legend {
        self.legend
    }

    /// What makes new levels for it.
    pub fn generator(&self) -> &'static Generator {
        self.generator
    }

    /// Whether it is for several players, and so can be played online.
    #[doc(hidden)]
    pub fn is_multiplayer(&self) -> bool {
        self.is_multiplayer
    }

    /// Begins a game, with a local person in the first seat and the strongest
    /// bots in any others.
    ///
    /// # Errors
    /// If the setup asks for a stage that the mode, or its level, lacks.
    pub fn start(&self, setup: &Setup) -> Result<Session, NoSuchStage> {
        (self.start)(setup)
    }

    /// Begins to load `replay`, whichever mode it is of.
    ///
    /// # Errors
    /// If its mode is unknown, or it does not begin as it did when recorded.
    #[doc(hidden)]
    pub fn load(replay: &Replay) -> Result<Loader, ReplayError> {
        let mode = Self::named(replay.game(), replay.mode());
        (mode.ok_or(ReplayError::Newer)?.load)(replay)
    }

    /// How bots try to win one of its levels.
    pub(crate) fn trial(&self) -> &'static TrialRules {
        self.trial
    }

    /// The mode whose rules are `G`.
    const fn of<G: Playable>() -> Self {
        Self {
            game: G::NAME,
            name: G::MODE,
            options: G::OPTIONS,
            legend: G::LEGEND,
            generator: G::GENERATOR,
            is_multiplayer: G::IS_MULTIPLAYER,
            trial: G::TRIAL,
            start: |setup| {
                let engine = EngineOf::boxed(G::new(setup)?, None);
                Ok(Session::live(engine, setup.clone()))
            },
            load: |replay| Ok(Loader::new(replay.verifier::<G>()?)),
        }
    }
}
