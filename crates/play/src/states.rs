//! Saves, restores and resamples the game of a session, whichever it is.
//!
//! Neither [`Engine`] nor [`Mode`] points to this code, so a program that never
//! calls it, such as the web page, does not contain it.

use std::any::Any;
use std::fmt;

use laberinto_rules::bomberman::Story;
use laberinto_rules::bomberman::adventure::Adventure;
use laberinto_rules::bomberman::battle::Battle;
use laberinto_rules::pacman::Standard;
use laberinto_rules::pacman::arcade::Arcade;
use laberinto_rules::tomjerry::Chase;
use laberinto_rules::{NoSuchStage, Restorable, SavedState, Setup, StateError};

use crate::engine::{Engine, EngineOf};
use crate::modes::Playable;
use crate::{Mode, Session};

/// The functions of every mode.
static HANDLERS: &[Handler] = &[
    Handler::of::<Standard>(),
    Handler::of::<Arcade>(),
    Handler::of::<Story>(),
    Handler::of::<Adventure>(),
    Handler::of::<Battle>(),
    Handler::of::<Chase>(),
];

/// The functions of one mode. Each returns `None` for a game of another.
struct Handler {
    save: fn(&dyn Any) -> Option<Vec<u8>>,
    restore: fn(&SavedState) -> Option<Result<Session, StateError>>,
    resample: fn(&dyn Any, u64) -> Option<Session>,
    /// It also returns `None` if the mode has no fixed start.
    restart: fn(&dyn Any, u64) -> Option<Box<dyn Engine>>,
}

impl Handler {
    /// The functions of the mode whose rules are `G`.
    const fn of<G: Playable + Restorable>() -> Self {
        Self {
            save: |game| game.downcast_ref().map(G::save),
            restore: |saved| {
                saved.is::<G>().then(|| G::restore(saved).map(resume))
            },
            resample: |game, seed| resampled::<G>(game, seed).map(resume),
            restart: |game, seed| {
                let game =
                    G::HAS_FIXED_START.then(|| resampled::<G>(game, seed));
                Some(EngineOf::boxed(game??, None))
            },
        }
    }
}

/// A resampled copy of `game`, if it is a `G`.
fn resampled<G: Playable + Restorable>(game: &dyn Any, seed: u64) -> Option<G> {
    let mut game = game.downcast_ref::<G>()?.clone();
    game.resample(seed);
    Some(game)
}

/// A session that goes on with `game`.
fn resume(game: impl Playable) -> Session {
    Session::resumed(EngineOf::boxed(game, None))
}

#[doc(hidden)]
impl Session {
    /// The state of the rules as bytes, for [`Mode::restore_state`]. They hold
    /// nothing of the seats, the bots, the tape, the pauses or the setup, and
    /// only this release can read them.
    pub fn save_state(&self) -> Vec<u8> {
        let saved = HANDLERS.iter().find_map(|mode| (mode.save)(self.game()));
        saved.expect("every mode has a handler")
    }

    /// A game that no player can tell from this one, in which the future and
    /// all that is hidden are drawn again from `seed`.
    ///
    /// It has the same seats, but new bots, no tape, no pauses and the default
    /// setup. An agent may work `seed` out from it, so that number must not
    /// lead to the true seed.
    #[must_use]
    pub fn resample(&self, seed: u64) -> Self {
        let resample = |mode: &Handler| (mode.resample)(self.game(), seed);
        let session = HANDLERS.iter().find_map(resample);
        let mut session = session.expect("every mode has a handler");
        for (player, &seat) in self.seats().iter().enumerate() {
            session.set_seat(player, seat);
        }
        session
    }
}

#[doc(hidden)]
impl Mode {
    /// The game that [`Session::save_state`] saved, whichever mode it is of. It
    /// has a local person in the first seat, the strongest bots in any others,
    /// and the default setup.
    ///
    /// # Errors
    /// If `bytes` are not a state that this release saved, or are damaged.
    pub fn restore_state(bytes: &[u8]) -> Result<Session, StateError> {
        let saved = SavedState::open(bytes)?;
        let session = HANDLERS.iter().find_map(|mode| (mode.restore)(&saved));
        session.unwrap_or(Err(StateError::Damaged))
    }
}

/// Starts many games of one setup. In the modes whose boards always start the
/// same, it copies the first game instead of reading the level again.
#[derive(Clone)]
pub struct Starter {
    mode: &'static Mode,
    /// A game that is never stepped.
    first: Session,
}

impl Starter {
    /// Prepares to start games of `mode` from `setup`.
    ///
    /// # Errors
    /// As [`Mode::start`].
    pub fn new(
        mode: &'static Mode,
        setup: &Setup,
    ) -> Result<Self, NoSuchStage> {
        Ok(Self { mode, first: mode.start(setup)? })
    }

    /// What [`Mode::start`] returns for the setup with this `seed`.
    pub fn start(&self, seed: u64) -> Session {
        let setup = self.first.setup().clone().seeded(seed);
        let restart = |mode: &Handler| (mode.restart)(self.first.game(), seed);
        match HANDLERS.iter().find_map(restart) {
            Some(engine) => Session::live(engine, setup),
            None => self.mode.start(&setup).expect("it has started before"),
        }
    }
}

impl fmt::Debug for Starter {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.debug_tuple("Starter").field(self.first.setup()).finish()
    }
}
