//! A game's state as bytes, which carry it to another process.
//!
//! The bytes are a [`Header`], the state in postcard's format, and a seal. They
//! are not a stored format, so only the release that wrote them reads them. A
//! replay is the way to keep a game.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::Game;

/// The first bytes of every saved state.
const MAGIC: &[u8] = b"Laberinto state\n";
/// The release that this code belongs to.
const RELEASE: &str = env!("CARGO_PKG_VERSION");
/// Enough bytes for a state on a built-in board.
const USUAL_LENGTH: usize = 4096;

/// A game that can be handed to an agent, even in another process.
///
/// Every mode has the same `save` and `restore`, on purpose. A default method
/// would be compiled in the crate that calls it, and a debug build optimises
/// this crate but not that one.
pub trait Restorable: Game {
    /// Whether no seed changes how its board starts. If so, resampling a new
    /// game gives exactly the new game of the other seed.
    const HAS_FIXED_START: bool = false;

    /// The state as bytes. They leave out the events of the last step.
    fn save(&self) -> Vec<u8>;

    /// The game that was saved.
    ///
    /// # Errors
    /// If `saved` is of another mode, or cannot be decoded.
    fn restore(saved: &SavedState) -> Result<Self, StateError>;

    /// Keeps all that a player sees or can know, and draws the rest again from
    /// `seed`: the random choices to come, and all that is hidden.
    fn resample(&mut self, seed: u64);
}

/// Why some bytes could not be made into a game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum StateError {
    /// They do not begin as a saved state does.
    #[error("these bytes are not a saved state of Laberinto")]
    NotAState,
    /// Some of them are missing or have changed.
    #[error("the saved state is damaged or incomplete")]
    Damaged,
    /// The release with this version wrote them.
    #[error("the state was saved by Laberinto {0}, and this is {RELEASE}")]
    OtherRelease(String),
}

/// What the bytes say of themselves. It is the same in every release.
#[derive(Debug, Serialize, Deserialize)]
struct Header<'a> {
    release: &'a str,
    game: &'a str,
    mode: &'a str,
}

/// The bytes of a state, which are known to be whole and of this release.
#[derive(Debug)]
pub struct SavedState<'a> {
    header: Header<'a>,
    /// The bytes between the header and the seal.
    body: &'a [u8],
}

impl<'a> SavedState<'a> {
    /// Checks `bytes`, and reads their header.
    ///
    /// # Errors
    /// If they are not what [`Restorable::save`] returned in this release.
    pub fn open(bytes: &'a [u8]) -> Result<Self, StateError> {
        let rest = bytes.strip_prefix(MAGIC).ok_or(StateError::NotAState)?;
        let (contents, _) = rest
            .split_last_chunk()
            .filter(|&(contents, &last)| seal(contents) == last)
            .ok_or(StateError::Damaged)?;
        let (header, body) = postcard::take_from_bytes::<Header>(contents)
            .map_err(|_| StateError::Damaged)?;
        if header.release != RELEASE {
            return Err(StateError::OtherRelease(header.release.to_owned()));
        }
        Ok(Self { header, body })
    }

    /// Whether it is a state of the mode `G`.
    pub fn is<G: Game>(&self) -> bool {
        (self.header.game, self.header.mode) == (G::NAME, G::MODE)
    }

    /// The bytes of `game`.
    pub(crate) fn encode<G: Game + Serialize>(game: &G) -> Vec<u8> {
        let header = Header { release: RELEASE, game: G::NAME, mode: G::MODE };
        let mut bytes = Vec::with_capacity(USUAL_LENGTH);
        bytes.extend(MAGIC);
        let mut bytes = postcard::to_extend(&(header, game), bytes)
            .expect("postcard can encode any state");
        bytes.extend(seal(&bytes[MAGIC.len()..]));
        bytes
    }

    /// The game that it holds.
    pub(crate) fn decode<G>(&self) -> Result<G, StateError>
    where
        G: Game + DeserializeOwned,
    {
        match postcard::take_from_bytes(self.body) {
            Ok((game, [])) if self.is::<G>() => Ok(game),
            _ => Err(StateError::Damaged),
        }
    }
}

/// A checksum of `bytes`, which finds accidents but not forgeries. It takes
/// eight bytes at a time, since a tournament checks millions of states.
fn seal(bytes: &[u8]) -> [u8; 8] {
    /// Any large odd number would do.
    const FACTOR: u64 = 0x9E37_79B9_7F4A_7C15;
    let add =
        |sum: u64, word: u64| (sum.rotate_left(29) ^ word).wrapping_mul(FACTOR);
    let (words, rest) = bytes.as_chunks();
    let words = words.iter().map(|&word| u64::from_le_bytes(word));
    let rest = rest.iter().map(|&byte| u64::from(byte));
    words.chain(rest).fold(bytes.len() as u64, add).to_le_bytes()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_state_of_another_release_is_refused_by_its_version() {
        let header = Header { release: "9.9.9", game: "chess", mode: "blitz" };
        let contents = postcard::to_stdvec(&header).unwrap();
        let bytes = [MAGIC, &contents, &seal(&contents)].concat();
        assert_eq!(
            SavedState::open(&bytes).unwrap_err(),
            StateError::OtherRelease("9.9.9".to_owned())
        );
    }
}
