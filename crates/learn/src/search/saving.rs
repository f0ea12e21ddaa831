//! Carries a state to another process.

use laberinto_play::Mode;
use laberinto_rules::StateError;

use super::State;

/// Why a state cannot be restored.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RestoreError {
    /// The bytes are not those of a game.
    #[error(transparent)]
    Game(#[from] StateError),
    /// The game has no seat with this number.
    #[error("the saved game has no seat {0}")]
    Seat(usize),
}

impl State {
    /// The arguments for which [`State::restore`] returns an equal state.
    pub fn save(&self) -> (Vec<u8>, usize, bool) {
        (self.session.save_state(), self.seat, self.has_round_ended)
    }

    /// The state of the game that `Session::save_state` wrote as `bytes`, for
    /// the player in `seat`. If `has_round_ended`, a battle is judged by the
    /// last round that ended.
    ///
    /// # Errors
    /// If the bytes are not such a game, or it has no such seat.
    pub fn restore(
        bytes: &[u8],
        seat: usize,
        has_round_ended: bool,
    ) -> Result<Self, RestoreError> {
        let session = Mode::restore_state(bytes)?;
        if seat >= session.seats().len() {
            return Err(RestoreError::Seat(seat));
        }
        Ok(Self { has_round_ended, ..Self::of(session, seat) })
    }
}
