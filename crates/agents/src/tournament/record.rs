//! What happened in one game of a tournament.

use serde::{Deserialize, Serialize};

use crate::failure::Failure;
use crate::protocol::Outcome;

/// The result of one game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    /// The game's number, counted from 1.
    pub number: usize,
    /// The seed of its setup.
    pub seed: u64,
    /// How many ticks it lasted.
    pub ticks: u32,
    /// The name of its replay's file, if the plan has a folder for them.
    pub replay: Option<String>,
    /// How it went for each seat.
    pub seats: Vec<SeatRecord>,
}

/// The result of one game, for one seat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SeatRecord {
    /// The entrant's index in the plan, or `None` for a bot that is no entrant.
    pub entrant: Option<usize>,
    /// The first seat of its team. Without teams, that is its own seat.
    pub side: usize,
    /// How the game ended for it.
    pub outcome: Outcome,
    /// Its points when the game ended, or in a battle its kills.
    pub score: u32,
    /// In a battle, one more than the number of sides that outlasted its own.
    pub place: Option<usize>,
    /// How many turns its agent had. A bot has none.
    pub turns: u32,
    /// How many of those its agent did not answer in time.
    pub late: u32,
    /// What kept its agent from finishing the game, if anything did.
    pub failure: Option<Failure>,
}
