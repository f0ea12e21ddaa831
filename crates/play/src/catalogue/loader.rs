//! Turns a replay into a session, a few ticks at a time.

use laberinto_rules::replay::{ReplayError, Verifier};

use crate::engine::EngineOf;
use crate::modes::Playable;
use crate::session::Session;

/// A replay of any mode that is being played against its checksums. It comes
/// from [`Mode::load`](crate::Mode::load).
pub struct Loader(Box<dyn AnyVerifier>);

impl Loader {
    /// Hides the type of `verifier`.
    pub(super) fn new<G: Playable>(verifier: Verifier<G>) -> Self {
        Self(Box::new(verifier))
    }

    /// How many ticks have been verified, and how many there are in all.
    pub fn progress(&self) -> (u32, u32) {
        self.0.progress()
    }

    /// Verifies up to `ticks` more ticks.
    ///
    /// # Errors
    /// If the game does not go as it did when it was recorded.
    pub fn advance(&mut self, ticks: u32) -> Result<(), ReplayError> {
        self.0.advance(ticks)
    }

    /// Verifies all that is left. Returns a session at its first tick, whose
    /// steps play the replay back.
    ///
    /// # Errors
    /// If the game does not go as it did when it was recorded.
    pub fn finish(self) -> Result<Session, ReplayError> {
        self.0.into_session()
    }
}

/// A [`Verifier`] of any game.
trait AnyVerifier: Send {
    /// See [`Loader::progress`].
    fn progress(&self) -> (u32, u32);
    /// See [`Loader::advance`].
    fn advance(&mut self, ticks: u32) -> Result<(), ReplayError>;
    /// See [`Loader::finish`].
    fn into_session(self: Box<Self>) -> Result<Session, ReplayError>;
}

impl<G: Playable> AnyVerifier for Verifier<G> {
    fn progress(&self) -> (u32, u32) {
        Verifier::progress(self)
    }

    fn advance(&mut self, ticks: u32) -> Result<(), ReplayError> {
        Verifier::advance(self, ticks)
    }

    fn into_session(self: Box<Self>) -> Result<Session, ReplayError> {
        let (setup, tape) = self.finish()?;
        Ok(Session::playback(EngineOf::boxed(tape.seek(0), Some(tape)), setup))
    }
}
