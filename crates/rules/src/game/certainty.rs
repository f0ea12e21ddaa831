//! How sure a step of an online game is.
//!
//! The crate `laberinto-net` plays the steps, and `laberinto-views` shows them.
//! Neither uses the other, so the word that they share is here.

/// How sure a step of an online game is, and whether it was seen before.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Certainty {
    /// The tick is seen for the first time, and its inputs are guesses.
    Predicted,
    /// The tick is seen for the first time, and is already final.
    Confirmed,
    /// This is the final version of a tick that was predicted earlier.
    ConfirmedLate,
}

impl Certainty {
    /// Whether the tick is seen for the first time.
    pub const fn is_new(self) -> bool {
        !matches!(self, Self::ConfirmedLate)
    }

    /// Whether the step is final.
    pub const fn is_confirmed(self) -> bool {
        !matches!(self, Self::Predicted)
    }
}
