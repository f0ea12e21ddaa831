//! Whether a tick may decide anything.
//!
//! An online client plays ahead of the server with guessed inputs. A wrong step
//! of a bomber is easy to take back, but a wrong death or victory is not. So a
//! predicted tick leaves those out, and is in every other way a real tick.

/// What a tick may decide.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum TickKind {
    /// The inputs are final, and every rule applies.
    Real,
    /// The inputs are guesses. No bomber or boss dies, and no round ends.
    Predicted,
}
