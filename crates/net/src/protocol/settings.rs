//! What the host chooses for a room's matches.

use laberinto_bots::Strength;
use laberinto_play::Mode;
use laberinto_rules::level::Level;
use laberinto_rules::{MAX_PLAYERS, Setup};
use serde::{Deserialize, Serialize};

use super::{Refusal, encode};
use crate::limits::{
    MAX_LARGE_MESSAGE_BYTES, MAX_LEVEL_SIDE, MAX_MESSAGE_BYTES,
};

/// The longest level, in bytes. It leaves room for the rest of any message that
/// holds one, such as the names of eight players.
const MAX_LEVEL_BYTES: usize = MAX_LARGE_MESSAGE_BYTES - MAX_MESSAGE_BYTES;
/// The most bytes of options, which are part of that rest.
const MAX_OPTION_BYTES: usize = 256;

/// What the host chooses for a room's matches.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Settings {
    /// The match as bots would play it. People take the places of the bots, and
    /// more places are added for them while the board has starts.
    pub setup: GameSetup,
    /// How well a bot plays in each seat.
    pub strengths: Vec<Strength>,
    /// Whether each match draws its own built-in stage.
    pub has_random_stage: bool,
    /// Whether each match gets a new seed, instead of the setup's.
    pub has_random_seed: bool,
}

impl Settings {
    /// The settings for matches of exactly this `setup`, with fair bots.
    pub fn new(mode: &Mode, setup: &Setup) -> Self {
        Self {
            setup: GameSetup::new(mode, setup),
            strengths: Vec::new(),
            has_random_stage: false,
            has_random_seed: false,
        }
    }

    /// How well a bot plays in `seat`.
    pub fn strength_of(&self, seat: usize) -> Strength {
        self.strengths.get(seat).copied().unwrap_or(Strength::Fair)
    }
}

/// A mode and its [`Setup`], as they are sent.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameSetup {
    game: String,
    mode: String,
    seed: u64,
    stage: u32,
    /// The lines of the level, as it prints itself.
    level: Option<Vec<String>>,
    players: Option<u8>,
    /// The name and the value of each option.
    options: Vec<(String, String)>,
    cast: Vec<u8>,
}

impl GameSetup {
    /// Prepares a `setup` of `mode` to be sent.
    pub fn new(mode: &Mode, setup: &Setup) -> Self {
        let lines = |level: &Level| {
            level.to_string().lines().map(str::to_owned).collect()
        };
        let options = setup.options.iter();
        Self {
            game: mode.game().to_owned(),
            mode: mode.name().to_owned(),
            seed: setup.seed,
            stage: setup.stage,
            level: setup.level.as_ref().map(lines),
            players: setup.players.map(|count| count.min(MAX_PLAYERS) as u8),
            options: options
                .map(|(name, value)| (name.to_owned(), value.to_owned()))
                .collect(),
            cast: setup.cast.clone(),
        }
    }

    /// The mode and the setup. The stage is checked only when a game starts.
    ///
    /// # Errors
    /// If they cannot be played online.
    pub fn read(&self) -> Result<(&'static Mode, Setup), Refusal> {
        if encode(&self.level).len() > MAX_LEVEL_BYTES {
            return Err(Refusal::LevelTooLarge);
        }
        let mode = Mode::named(&self.game, &self.mode)
            .filter(|mode| mode.is_multiplayer())
            .filter(|_| self.cast.len() <= MAX_PLAYERS)
            .filter(|_| encode(&self.options).len() <= MAX_OPTION_BYTES)
            .ok_or(Refusal::BadSettings)?;
        let mut setup = Setup::default()
            .seeded(self.seed)
            .at_stage(self.stage)
            .with_cast(self.cast.clone());
        setup.players = self.players.map(usize::from);
        for (name, value) in &self.options {
            let result = setup.options.set(mode.options(), name, value);
            result.map_err(|_| Refusal::BadSettings)?;
        }
        if let Some(lines) = &self.level {
            // A line break in its name would make it print as another level.
            let level = Level::from_printed(lines, mode.legend())
                .filter(|_| !lines.iter().any(|it| it.contains(['\n', '\r'])))
                .ok_or(Refusal::BadSettings)?;
            let size = level.size();
            if size.width.max(size.height) as usize > MAX_LEVEL_SIDE {
                return Err(Refusal::LevelTooLarge);
            }
            setup.level = Some(level);
        }
        Ok((mode, setup))
    }
}
