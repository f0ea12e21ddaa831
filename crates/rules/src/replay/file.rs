//! A replay's file: JSON, with a checksum called the seal to detect damage.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{CHECKSUM_INTERVAL, MOST_TICKS, Tape, Verifier, code};
use crate::checksum::{Digest, StableHash};
use crate::level::{self, Level, MixedBytes};
use crate::{Checksum, Game, Input, MAX_PLAYERS, Options, RulesVersion, Setup};

/// The largest file that is read, in bytes.
pub const MOST_BYTES: usize = 8 << 20;
/// The value of the `format` field of every replay.
const FORMAT: &str = "laberinto-replay";
/// The layout of the file that this release writes, and the newest it reads.
const VERSION: u64 = 1;

/// Why a replay cannot be played.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ReplayError {
    /// It has more than [`MOST_BYTES`].
    #[error("more than {MOST_BYTES} bytes")]
    TooLarge,
    /// It is some other kind of file.
    #[error("not a replay")]
    NotAReplay,
    /// It stops before its end.
    #[error("cut short")]
    CutShort,
    /// It has changed since it was written.
    #[error("altered or damaged")]
    Altered,
    /// Its format, rules, game, mode or options are unknown to this release.
    #[error("from a newer version")]
    Newer,
    /// It is of another game or mode than the one that it was verified as.
    #[error("of another game or mode")]
    OtherGame,
    /// By this tick, the game no longer matches the recorded checksums.
    #[error("the game has gone otherwise by tick {0}")]
    Diverged(u32),
}

/// A whole game, ready to be stored or shared.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Replay(Contents);

/// Everything in the file except its seal.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Contents {
    /// Always [`FORMAT`].
    format: String,
    /// The version of the file's layout.
    version: u64,
    /// The version of the rules.
    rules: u64,
    /// The game's [`Game::NAME`].
    game: String,
    /// The game's [`Game::MODE`].
    mode: String,
    seed: u64,
    /// The stage that the game starts at.
    stage: u32,
    /// The lines of the setup's level, if it has one.
    level: Option<Vec<String>>,
    /// The setup's number of players. If it has none, this field is left out of
    /// both the file and the seal.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    players: Option<usize>,
    /// The setup's options. If it has none, this is left out in the same way.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    options: BTreeMap<String, String>,
    /// The setup's cast. If it has none, this is left out in the same way.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    cast: Vec<u8>,
    /// The length of the game.
    ticks: u32,
    /// Each player's inputs, encoded by [`code`].
    inputs: Vec<String>,
    /// The checksums at tick 0, every ten seconds after it, and at the end.
    checksums: Vec<String>,
}

/// What the seal covers.
impl StableHash for Contents {
    fn hash_into(&self, digest: &mut Digest) {
        digest.add(&self.format);
        digest.add(&self.version);
        digest.add(&self.rules);
        digest.add(&self.game);
        digest.add(&self.mode);
        digest.add(&self.seed);
        digest.add(&self.stage);
        digest.add(&self.level);
        if self.players.is_some() {
            digest.add(&self.players);
        }
        digest.add_if_used("options", &Vec::from_iter(&self.options));
        digest.add_if_used("cast", &self.cast);
        digest.add(&self.ticks);
        digest.add(&self.inputs);
        digest.add(&self.checksums);
    }
}

/// The file as it is stored.
#[derive(Serialize, Deserialize)]
struct Sealed {
    #[serde(flatten)]
    contents: Contents,
    /// The checksum of the contents, which shows damage at once. It is not a
    /// signature: anyone can compute one, and then the game's own checksums
    /// decide.
    seal: String,
}

/// The fields that every version of the file has.
#[derive(Deserialize)]
struct Versions {
    /// The version of the file's layout.
    version: u64,
    /// The version of the rules.
    #[serde(default)]
    rules: u64,
}

impl Replay {
    /// The replay of the game on `tape`, which was started from `setup`.
    pub fn new<G: Game>(setup: &Setup, tape: &Tape<G>) -> Self {
        Self::ending_in(&tape.seek(tape.ticks()), setup, tape)
    }

    /// Like [`Replay::new`], but faster, for a caller who has the `last` state
    /// of the tape. With any other state, the replay will not verify.
    #[doc(hidden)]
    pub fn ending_in<G: Game>(last: &G, setup: &Setup, tape: &Tape<G>) -> Self {
        let lines = |level: &Level| {
            level.to_string().lines().map(str::to_owned).collect()
        };
        Self(Contents {
            format: FORMAT.into(),
            version: VERSION,
            rules: setup.rules.number(),
            game: G::NAME.into(),
            mode: G::MODE.into(),
            seed: setup.seed,
            stage: setup.stage,
            level: setup.level.as_ref().map(lines),
            players: setup.players,
            options: setup
                .options
                .iter()
                .filter(|option| {
                    G::OPTIONS.iter().any(|key| key.name == option.0)
                })
                .map(|(name, value)| (name.into(), value.into()))
                .collect(),
            cast: setup.cast.clone(),
            ticks: tape.ticks(),
            inputs: tape
                .tracks
                .iter()
                .map(|track| code::encode(track))
                .collect(),
            checksums: tape
                .checksums
                .iter()
                .chain([&last.checksum()])
                .map(Checksum::to_string)
                .collect(),
        })
    }

    /// Reads a file's bytes, without playing any of it.
    ///
    /// # Errors
    /// If it is not a replay, is damaged, or is from a newer release.
    pub fn read(bytes: &[u8]) -> Result<Self, ReplayError> {
        if bytes.len() > MOST_BYTES {
            return Err(ReplayError::TooLarge);
        }
        let (text, _) = level::decode(bytes, MixedBytes::AreWindows1252);
        let is_named = text.contains(FORMAT);
        let refusal = |error: serde_json::Error| {
            if error.is_eof() {
                ReplayError::CutShort
            } else if is_named {
                ReplayError::Altered
            } else {
                ReplayError::NotAReplay
            }
        };
        let versions: Versions =
            serde_json::from_str(&text).map_err(refusal)?;
        let is_newer = versions.version > VERSION
            || versions.rules > RulesVersion::LATEST.number();
        if is_named && is_newer {
            return Err(ReplayError::Newer);
        }
        let Sealed { contents, seal } =
            serde_json::from_str(&text).map_err(refusal)?;
        let is_valid = seal == Checksum::of(&contents).to_string()
            && contents.format == FORMAT
            && contents.version == VERSION
            && RulesVersion::from_number(contents.rules).is_some()
            && contents.ticks <= MOST_TICKS
            && (1..=MAX_PLAYERS).contains(&contents.inputs.len())
            && contents.checksums.len()
                == (contents.ticks / CHECKSUM_INTERVAL) as usize + 2;
        if is_valid { Ok(Self(contents)) } else { Err(ReplayError::Altered) }
    }

    /// The bytes of its file.
    pub fn to_bytes(&self) -> Vec<u8> {
        let sealed = Sealed {
            seal: Checksum::of(&self.0).to_string(),
            contents: self.0.clone(),
        };
        let text = serde_json::to_string_pretty(&sealed)
            .expect("a replay is plain data");
        (text + "\n").into_bytes()
    }

    /// The game's name on the command line.
    pub fn game(&self) -> &str {
        &self.0.game
    }

    /// The mode's name on the command line.
    pub fn mode(&self) -> &str {
        &self.0.mode
    }

    /// Plays it all as a game of `G`, and compares the checksums. Returns its
    /// setup and its tape.
    ///
    /// # Errors
    /// If it is not of `G`, or does not go as it did when it was recorded.
    pub fn verify<G: Game>(&self) -> Result<(Setup, Tape<G>), ReplayError> {
        self.verifier()?.finish()
    }

    /// Begins to verify it as a game of `G`, for a caller who cannot wait until
    /// [`Replay::verify`] is done.
    ///
    /// # Errors
    /// If it is not of `G`, or its setup, inputs or first state are not valid.
    #[doc(hidden)]
    pub fn verifier<G: Game>(&self) -> Result<Verifier<G>, ReplayError> {
        if (self.game(), self.mode()) != (G::NAME, G::MODE) {
            return Err(ReplayError::OtherGame);
        }
        let Contents {
            seed,
            stage,
            players,
            ticks,
            ref level,
            ref inputs,
            ref checksums,
            ..
        } = self.0;
        let read = |lines: &Vec<String>| {
            Level::from_printed(lines, G::LEGEND).ok_or(ReplayError::Altered)
        };
        let level = level.as_ref().map(read).transpose()?;
        let rules = RulesVersion::from_number(self.0.rules)
            .ok_or(ReplayError::Altered)?;
        let mut options = Options::default();
        for (name, value) in &self.0.options {
            let set = options.set(G::OPTIONS, name, value);
            set.map_err(|_| ReplayError::Newer)?;
        }
        let cast = self.0.cast.clone();
        let setup = Setup { seed, stage, level, players, options, cast, rules };
        let tracks: Option<Vec<Vec<Input>>> =
            inputs.iter().map(|text| code::decode(text, ticks)).collect();
        let tracks = tracks.ok_or(ReplayError::Altered)?;
        Verifier::new(setup, tracks, checksums.clone())
    }
}

#[cfg(test)]
mod tests;
