//! A replay's file: JSON, sealed against damage.

use serde::{Deserialize, Serialize};

use super::{CHECKSUM_INTERVAL, MOST_TICKS, Tape, Verifier, code};
use crate::checksum::{Digest, StableHash};
use crate::level::{self, Level, MixedBytes};
use crate::{Checksum, Game, Input, MOST_PLAYERS, RulesVersion, Setup};

/// The largest file that is read, in bytes.
pub const MOST_BYTES: usize = 8 << 20;
/// What every replay calls itself.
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
    /// It is not as it was written.
    #[error("altered or damaged")]
    Altered,
    /// Its format, its rules, its game or its mode is unknown to this release.
    #[error("from a newer version")]
    Newer,
    /// It is of another game or mode than the one that it was verified as.
    #[error("of another game or mode")]
    OtherGame,
    /// By this tick, the game no longer goes as the checksums say.
    #[error("the game has gone otherwise by tick {0}")]
    Diverged(u32),
}

/// A whole game, fit to be stored or shared.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Replay(Contents);

/// All of the file but its seal.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Contents {
    /// [`FORMAT`].
    format: String,
    /// Of the file's layout.
    version: u64,
    /// The version of the rules.
    rules: u64,
    /// [`Game::NAME`].
    game: String,
    /// [`Game::MODE`].
    mode: String,
    /// The setup's.
    seed: u64,
    /// The setup's.
    stage: u32,
    /// The lines of the setup's level, if it has one.
    level: Option<Vec<String>>,
    /// The setup's. If it has none, neither the file nor the seal has a trace
    /// of this field.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    players: Option<usize>,
    /// How long the game is.
    ticks: u32,
    /// Each player's, in the text of [`code`].
    inputs: Vec<String>,
    /// At tick 0, every ten seconds after it, and at the end.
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
        digest.add(&self.ticks);
        digest.add(&self.inputs);
        digest.add(&self.checksums);
    }
}

/// The file as it is stored.
#[derive(Serialize, Deserialize)]
struct Sealed {
    /// What it says.
    #[serde(flatten)]
    contents: Contents,
    /// Their checksum, which shows damage at once. It is no signature: anyone
    /// can work one out, and then the game's own checksums decide.
    seal: String,
}

/// What every version of the file opens with.
#[derive(Deserialize)]
struct Versions {
    /// Of the file's layout.
    version: u64,
    /// Of the rules.
    #[serde(default)]
    rules: u64,
}

impl Replay {
    /// The replay of the game on `tape`, which was started from `setup`.
    pub fn new<G: Game>(setup: &Setup, tape: &Tape<G>) -> Self {
        Self::ending_in(&tape.seek(tape.ticks()), setup, tape)
    }

    /// The same, but faster, for a caller who has the `last` state of the tape.
    /// With any other state, the replay will not verify.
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
    /// If it is no replay, or not a whole one that this release knows.
    pub fn read(bytes: &[u8]) -> Result<Self, ReplayError> {
        if bytes.len() > MOST_BYTES {
            return Err(ReplayError::TooLarge);
        }
        let (text, _) = level::decode(bytes, MixedBytes::AreWindows1252);
        let is_named = text.contains(FORMAT);
        let refusal = |error: serde_json::Error| match () {
            () if error.is_eof() => ReplayError::CutShort,
            () if is_named => ReplayError::Altered,
            () => ReplayError::NotAReplay,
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
            && (1..=MOST_PLAYERS).contains(&contents.inputs.len())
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

    /// The mode's.
    pub fn mode(&self) -> &str {
        &self.0.mode
    }

    /// Plays it all as a game of `G`, holding it to its checksums. Returns what
    /// it was started from, and its tape.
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
        let setup = Setup { seed, stage, level, players, rules };
        let tracks: Option<Vec<Vec<Input>>> =
            inputs.iter().map(|text| code::decode(text, ticks)).collect();
        let tracks = tracks.ok_or(ReplayError::Altered)?;
        Verifier::new(setup, tracks, checksums.clone())
    }
}

#[cfg(test)]
mod tests;
