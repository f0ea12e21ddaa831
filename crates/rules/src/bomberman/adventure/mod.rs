//! The `adventure` mode: 25 drawn stages in five worlds, for one to four
//! players who help each other.
//!
//! [`Adventure`] is the game, and its `step` is the place to start reading. A
//! [`Round`] is one stage in progress. Each world's mechanic is a
//! [`Floor`](super::Floor), and each [`Boss`] follows a table of moves.

mod boss;
mod chick;
mod difficulty;
mod enemies;
mod event;
mod game;
mod goal;
mod hedges;
mod legend;
mod marks;
mod rhythm;
mod round;
mod score;
mod sight;
mod stage;
mod survey;
mod team;

pub use boss::{Boss, BossAction, BossKind, Weakness};
pub use chick::{Chick, ChickState};
pub use difficulty::Difficulty;
pub use event::Event;
pub use game::Adventure;
pub use goal::Goal;
pub use hedges::Stump;
pub use marks::{Mark, MarkKind};
pub use rhythm::Pulse;
pub use round::Round;
pub use score::{Medals, StageResult};
pub use sight::Sight;

// Only this project's crates use these. They may change in any release.
#[doc(hidden)]
pub use {
    boss::RECOVERY_TIME, hedges::REGROWTH_TIME, rhythm::Rhythm,
    team::BUBBLE_TIME,
};
