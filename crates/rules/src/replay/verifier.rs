//! Plays a replay against its checksums, a few ticks at a time.

use super::{CHECKSUM_INTERVAL, ReplayError, Tape};
use crate::{Checksum, Game, Input, Setup};

/// A replay that is being verified. A long game on a large board takes many
/// seconds, so the caller decides how much is played in each call.
#[derive(Clone, Debug)]
pub struct Verifier<G> {
    setup: Setup,
    /// The game, as far as it has been played.
    game: G,
    /// All the inputs, and the checksums and keyframes of the ticks played.
    tape: Tape<G>,
    /// The checksums in the file. The last is that of the end of the game.
    expected: Vec<String>,
    /// How many ticks have been played.
    played: u32,
}

impl<G: Game> Verifier<G> {
    /// Starts the game of `setup`, and checks its first state.
    pub(super) fn new(
        setup: Setup,
        tracks: Vec<Vec<Input>>,
        expected: Vec<String>,
    ) -> Result<Self, ReplayError> {
        let game = G::new(&setup).map_err(|_| ReplayError::Altered)?;
        let mut tape = Tape::new(&game);
        tape.tracks = tracks;
        let verifier = Self { setup, game, tape, expected, played: 0 };
        verifier.check(0, verifier.tape.checksums[0])?;
        Ok(verifier)
    }

    /// How many ticks have been verified, and how many there are in all.
    pub fn progress(&self) -> (u32, u32) {
        (self.played, self.tape.ticks())
    }

    /// Plays up to `ticks` more ticks.
    ///
    /// # Errors
    /// If the game does not go as it did when it was recorded.
    pub fn advance(&mut self, ticks: u32) -> Result<(), ReplayError> {
        for _ in 0..ticks.min(self.tape.ticks() - self.played) {
            self.tape.play(&mut self.game);
            self.played += 1;
            if self.played.is_multiple_of(CHECKSUM_INTERVAL) {
                let checksum = self.tape.mark(&self.game);
                let index = self.played / CHECKSUM_INTERVAL;
                self.check(index as usize, checksum)?;
            }
        }
        Ok(())
    }

    /// Plays all that is left. Returns the game's setup and its tape.
    ///
    /// # Errors
    /// If the game does not go as it did when it was recorded.
    pub fn finish(mut self) -> Result<(Setup, Tape<G>), ReplayError> {
        self.advance(u32::MAX)?;
        self.check(self.expected.len() - 1, self.game.checksum())?;
        Ok((self.setup, self.tape))
    }

    /// Checks that the game has not ended early, and that its `checksum` is the
    /// one at `index` in the file.
    fn check(
        &self,
        index: usize,
        checksum: Checksum,
    ) -> Result<(), ReplayError> {
        if self.game.status().tick == self.played
            && checksum.to_string() == self.expected[index]
        {
            Ok(())
        } else {
            Err(ReplayError::Diverged(self.played))
        }
    }
}
