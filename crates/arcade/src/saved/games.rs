//! The games in progress, which the player can continue later.
//!
//! A game is saved as its replay, so continuing it needs nothing from the rules
//! that a replay does not. Each game has a random id, and a copy of the program
//! writes only under the ids that it has chosen. That is why two copies never
//! overwrite each other's games, even in the same mode.

use std::sync::Arc;

use laberinto_rules::{Setup, TICKS_PER_SECOND};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::file::Document;
use super::{Attempt, salvage};
use crate::catalogue::{Choice, Lineup, Mode, ModeName, Source, Title};

/// A game with more play than this is not replaced without a question.
const LONG_GAME_TICKS: u32 = 60 * TICKS_PER_SECOND;

/// Whether a game of this many `ticks` is too long to end without a question.
pub(crate) fn is_long(ticks: u32) -> bool {
    ticks > LONG_GAME_TICKS
}

/// One game in progress.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct SavedGame {
    /// A random number. It changes each time that the game is continued.
    pub(crate) id: u32,
    #[serde(flatten)]
    pub(crate) name: ModeName,
    /// The name of its level, if it is not on the default board.
    pub(crate) level: Option<String>,
    /// The seed and the stage that it began with.
    #[serde(default)]
    pub(crate) seed: u64,
    #[serde(default)]
    pub(crate) first_stage: u32,
    /// The stage, the score and the length, for the start page to show.
    pub(crate) stage: u32,
    pub(crate) score: u32,
    pub(crate) ticks: u32,
    /// The people and the bots who play.
    pub(crate) seats: Lineup,
    /// The lowest speed that it has been played at, in percent.
    pub(crate) speed: u8,
    /// Whether it may be rewound.
    pub(crate) practice: bool,
    /// The id of its Top 10 entry, which it gets if it earns a place. An
    /// unranked game has none.
    pub(crate) entry: Option<u32>,
    /// What it has done on its level, if its result is saved.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) attempt: Option<Attempt>,
    /// The replay's file, which is parsed only when the game is continued.
    pub(crate) replay: Arc<RawValue>,
}

/// All the saved games.
#[derive(Debug, Default, Serialize, Deserialize)]
pub(crate) struct Games {
    /// The games, with the one that was played last at the end.
    games: Vec<SavedGame>,
}

impl Document for Games {
    const NAME: &'static str = "games";
    const VERSION: u64 = 1;

    fn salvage(text: &str) -> Self {
        Self { games: salvage::objects(text) }
    }
}

impl Games {
    /// The games, starting with the one that was played last.
    pub(crate) fn newest_first(&self) -> impl Iterator<Item = &SavedGame> {
        self.games.iter().rev()
    }

    /// Saves `game` as the one played last, unless it is saved as it is.
    pub(crate) fn put(&mut self, game: &SavedGame) {
        if !self.games.iter().any(|old| old.is_same_as(game)) {
            self.remove(game.id);
            self.games.push(game.clone());
        }
    }

    /// Removes the game with this `id`.
    pub(crate) fn remove(&mut self, id: u32) {
        self.games.retain(|game| game.id != id);
    }

    /// Removes `game`, unless another copy of the program has played on in it.
    pub(crate) fn remove_unchanged(&mut self, game: &SavedGame) {
        self.games.retain(|old| !old.is_same_as(game));
    }
}

impl SavedGame {
    /// The choice that it was started from, given what its replay says.
    pub(crate) fn choice(
        &self,
        title: &'static Title,
        mode: &'static Mode,
        setup: Setup,
    ) -> Choice {
        let day = self.attempt.as_ref().and_then(|attempt| attempt.date);
        Choice {
            mode,
            setup,
            source: day.map_or(Source::Setup, Source::Daily),
            reseeded: day.is_none(),
            is_ranked: self.entry.is_some(),
            is_practice: self.practice,
            lineup: self.seats.clone(),
            ..Choice::default_for(title)
        }
    }

    /// Whether it is a [trial](Choice::is_trial).
    pub(crate) fn is_trial(&self) -> bool {
        self.name.find().is_some_and(|(title, mode)| {
            self.choice(title, mode, Setup::default()).is_trial()
        })
    }

    /// Whether `other` is this game, at the same moment.
    fn is_same_as(&self, other: &Self) -> bool {
        self.id == other.id
            && self.seats == other.seats
            && self.replay.get() == other.replay.get()
    }
}
