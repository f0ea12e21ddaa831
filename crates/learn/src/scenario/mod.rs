//! What is played: a mode, its board, its players and its options.

mod error;
mod spec;

use std::collections::BTreeMap;

use laberinto_play::{Mode, Session, Starter};
use laberinto_rules::board::Size;
use laberinto_rules::generate::GenerateError;
use laberinto_rules::level::Level;
use laberinto_rules::{Options, RulesVersion, Setup};

pub use error::ScenarioError;
pub use spec::{LevelSpec, ScenarioSpec};

use crate::game::{Action, AnyGame, GameKind};

/// The rules that the `-v0` environments play by, in every release.
const RULES: RulesVersion = RulesVersion::V2;

/// Everything that decides how a game starts, except its seed.
#[derive(Clone, Debug)]
pub struct Scenario {
    mode: &'static Mode,
    setup: Setup,
    /// Starts each game, unless that has a level of its own.
    starter: Starter,
    /// What makes each game's level, if that is new every time.
    generator: Option<LevelGenerator>,
    /// The number of players, bots included.
    players: usize,
    actions: &'static [Action],
    kind: GameKind,
    largest_board: Size,
}

/// A mode's generator, with a size and options.
#[derive(Clone, Debug)]
pub struct LevelGenerator {
    mode: &'static Mode,
    size: Size,
    options: Options,
}

impl Scenario {
    /// Checks the arguments in `spec`.
    ///
    /// # Errors
    /// If one of them is not valid, or they do not fit together.
    pub fn new(spec: &ScenarioSpec) -> Result<Self, ScenarioError> {
        let mode = find_mode(&spec.game, spec.mode.as_deref())?;
        let mut setup = Setup::default().with_rules(RULES);
        let mut generator = None;
        setup.stage = spec.stage.unwrap_or(setup.stage);
        setup.level = match &spec.level {
            LevelSpec::BuiltIn => None,
            LevelSpec::Text(text) => {
                Some(Level::read(text.as_bytes(), mode.legend())?.level)
            }
            LevelSpec::Generated { size, options } => {
                let new = LevelGenerator::new(mode, *size, options)?;
                Some(generator.insert(new).generate(0)?)
            }
        };
        // The players are counted on a stage that exists.
        mode.start(&setup)?;
        let refused =
            |written, wanted| ScenarioError::Refused { written, wanted };
        if let Some(players) = spec.players {
            setup = mode
                .with_players(setup, players, spec.stage.is_some())
                .map_err(|wanted| {
                    refused(format!("players={players}"), wanted)
                })?;
        }
        for (key, value) in &spec.options {
            mode.set_option(&mut setup, key, value)
                .map_err(|wanted| refused(format!("{key}={value}"), wanted))?;
        }
        let scenario = Self::of(mode, setup)?;
        Ok(match generator {
            Some(generator) => scenario.generating(generator),
            None => scenario,
        })
    }

    /// The scenario of a `setup` for `mode`, whatever its seed.
    ///
    /// # Errors
    /// If the mode, or the level, lacks the setup's stage.
    pub fn of(
        mode: &'static Mode,
        mut setup: Setup,
    ) -> Result<Self, ScenarioError> {
        // An episode of a battle is one round, so its replay ends there too.
        // The other modes have no such option, and refuse it.
        let _ = setup.options.set(mode.options(), "wins", "1");
        let starter = Starter::new(mode, &setup)?;
        let session = starter.start(setup.seed);
        let game = AnyGame::of(&session);
        Ok(Self {
            mode,
            setup,
            starter,
            generator: None,
            players: session.seats().len(),
            actions: game.actions(),
            kind: game.kind(),
            largest_board: game.largest_board(),
        })
    }

    /// The same scenario, on a new level from `generator` for each seed.
    #[must_use]
    pub fn generating(mut self, generator: LevelGenerator) -> Self {
        self.setup.level = None;
        self.largest_board = generator.size;
        Self { generator: Some(generator), ..self }
    }

    /// The mode that is played.
    pub const fn mode(&self) -> &'static Mode {
        self.mode
    }

    /// Which variant of [`AnyGame`] its games are.
    pub const fn kind(&self) -> GameKind {
        self.kind
    }

    /// A size that holds every board of its games.
    pub(crate) const fn largest_board(&self) -> Size {
        self.largest_board
    }

    /// The number of players, bots included.
    pub const fn players(&self) -> usize {
        self.players
    }

    /// The mode's actions, in the order of their numbers.
    pub const fn actions(&self) -> &'static [Action] {
        self.actions
    }

    /// Whether each seed has a level of its own.
    pub const fn is_generated(&self) -> bool {
        self.generator.is_some()
    }

    /// The setup of the game of `seed`.
    ///
    /// # Errors
    /// If the generator can draw no level for this seed.
    pub fn setup(&self, seed: u64) -> Result<Setup, ScenarioError> {
        let setup = self.setup.clone().seeded(seed);
        Ok(match &self.generator {
            Some(generator) => setup.on(generator.generate(seed)?),
            None => setup,
        })
    }

    /// Starts the game of `seed`, with the strongest bots in every seat but the
    /// first.
    ///
    /// # Errors
    /// If the generator can draw no level for this seed.
    pub fn start(&self, seed: u64) -> Result<Session, ScenarioError> {
        Ok(match self.generator {
            Some(_) => self.mode.start(&self.setup(seed)?)?,
            None => self.starter.start(seed),
        })
    }
}

impl LevelGenerator {
    /// The generator of `mode`, for a `size` and `options`.
    ///
    /// # Errors
    /// If it has no such option, or an option cannot have its value.
    pub fn new(
        mode: &'static Mode,
        size: Option<(i32, i32)>,
        options: &BTreeMap<String, String>,
    ) -> Result<Self, GenerateError> {
        let generator = mode.generator();
        let size = size.map_or(generator.default_size(), |(width, height)| {
            Size { width, height }
        });
        let mut checked = Options::default();
        for (name, value) in options {
            generator.set(&mut checked, name, value)?;
        }
        Ok(Self { mode, size, options: checked })
    }

    /// The level of `seed`, as `laberinto generate` prints it.
    ///
    /// # Errors
    /// If no level has this size and these options.
    pub fn generate(&self, seed: u64) -> Result<Level, GenerateError> {
        self.mode.generator().generate(seed, self.size, &self.options)
    }
}

/// The mode of `game` that is called `name`, or else the game's first.
///
/// # Errors
/// If there is no such game, or it has no such mode.
pub fn find_mode(
    game: &str,
    name: Option<&str>,
) -> Result<&'static Mode, ScenarioError> {
    let modes = || Mode::all().iter().filter(|mode| mode.game() == game);
    let unknown = |what, name: &str, known| ScenarioError::UnknownName {
        what,
        name: name.to_owned(),
        known,
    };
    let Some(first) = modes().next() else {
        let mut games = Vec::from_iter(Mode::all().iter().map(Mode::game));
        games.dedup();
        return Err(unknown("game", game, games));
    };
    let name = name.unwrap_or(first.name());
    Mode::named(game, name)
        .ok_or_else(|| unknown("mode", name, modes().map(Mode::name).collect()))
}
