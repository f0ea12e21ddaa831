//! A game in progress, whichever it is, with no picture and no sound.
//!
//! A [`Session`] holds a game of any [`Mode`], together with who sits in each
//! [`Seat`], the bots, the tape and the pauses between rounds. It has no clock.
//! Its owner decides when time passes, whether that is a screen, a server or a
//! loop that trains a bot.
//!
//! Those three types are the stable interface. The items marked `doc(hidden)`
//! are for Laberinto's own crates, and may change with any release.
//!
//! ```
//! use laberinto_bots::Strength;
//! use laberinto_play::{Mode, Seat};
//! use laberinto_rules::board::Direction;
//! use laberinto_rules::{Input, Setup};
//!
//! let battle = Mode::named("bomberman", "battle").unwrap();
//! let mut session = battle.start(&Setup::default().with_players(2))?;
//! session.set_seat(0, Seat::Bot(Strength::Fair));
//! session.set_seat(1, Seat::Local);
//! let saved = session.clone();
//! session.step(&[Input::NONE, Input::NONE.holding(Direction::Left)]);
//! assert_eq!((saved.status().tick, session.status().tick), (0, 1));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod autopilot;
mod catalogue;
mod engine;
mod modes;
mod pauses;
mod seat;
mod session;
mod solver;
mod states;

pub use catalogue::Mode;
pub use seat::Seat;
pub use session::Session;

#[doc(hidden)]
pub use {
    autopilot::Autopilot,
    catalogue::{Loader, Wanted},
    session::Tick,
    solver::{Attempt, Ending, Solver, Summary},
    states::Starter,
};
