//! The Top 10 of every game and mode.

use std::cmp::Reverse;

use laberinto_rules::Record;
use serde::{Deserialize, Serialize};

use super::file::Document;
use super::{File, Name, Storage, StorageError, salvage};
use crate::catalogue::{Mode, Title};

/// How many places a table has.
pub(crate) const PLACES: usize = 10;

/// One place in a Top 10.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    /// The game's name on the command line.
    game: String,
    /// The mode's name on the command line.
    mode: String,
    /// The player's name.
    name: Name,
    /// The score, which decides the rank.
    score: u32,
    /// The stage or level that the game reached.
    stage: u32,
    /// The date, as `2026-12-25`. It has the same limits as a name.
    date: Name,
    /// The time taken, in a game where that breaks a tie.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) ticks: Option<u32>,
    /// A unique id, which stays the same if the name changes.
    #[serde(default)]
    pub(crate) id: u32,
}

impl Entry {
    /// An entry for a game of `mode` of `title` that ended with `record`.
    pub(crate) fn new(
        title: &Title,
        mode: &Mode,
        record: Record,
        name: Name,
        date: String,
        id: u32,
    ) -> Self {
        let Record { score, stage, ticks, .. } = record;
        Self {
            game: title.name().into(),
            mode: mode.name().into(),
            name,
            score,
            stage,
            date: date.into(),
            ticks,
            id,
        }
    }

    /// The game's name on the command line.
    pub fn game(&self) -> &str {
        &self.game
    }

    /// The mode's name on the command line.
    pub fn mode(&self) -> &str {
        &self.mode
    }

    /// The player's name: up to 12 characters, with no control characters.
    pub fn name(&self) -> &str {
        self.name.as_str()
    }

    /// The score, which decides the rank.
    pub fn score(&self) -> u32 {
        self.score
    }

    /// The stage or level that the game got to.
    pub fn stage(&self) -> u32 {
        self.stage
    }

    /// The day that it was played, as `2026-12-25`.
    pub fn date(&self) -> &str {
        self.date.as_str()
    }

    /// Whether it belongs in the table of `mode` of `game`.
    fn is_in(&self, game: &str, mode: &str) -> bool {
        self.game == game && self.mode == mode
    }

    /// A sort key that puts the better entry first.
    fn rank(&self) -> (Reverse<u32>, Option<u32>) {
        (Reverse(self.score), self.ticks)
    }
}

/// All the tables.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Scores {
    /// The last name that a player entered.
    #[serde(default)]
    pub(crate) last_name: Name,
    /// The entries of every table, oldest first. In a tie, the older ranks
    /// higher.
    scores: Vec<Entry>,
}

impl Document for Scores {
    const NAME: &'static str = "scores";
    const VERSION: u64 = 1;

    fn salvage(text: &str) -> Self {
        Self {
            last_name: salvage::field(text, "last_name").unwrap_or_default(),
            scores: salvage::objects(text),
        }
    }
}

impl Scores {
    /// Reads the tables in `storage`, and repairs their file if it is damaged.
    pub fn load(storage: &dyn Storage) -> (Self, Vec<StorageError>) {
        let mut file = File::default();
        let errors = file.refresh(storage);
        (file.into_document(), errors)
    }

    /// The Top 10 of `mode` of `title`, the best first.
    pub fn table(&self, title: &Title, mode: &Mode) -> Vec<&Entry> {
        self.ranked(title.name(), mode.name())
    }

    /// The best score of `mode` of `title`, or 0 if it has none.
    pub(crate) fn best(&self, title: &Title, mode: &Mode) -> u32 {
        let is_its = |entry: &&Entry| entry.is_in(title.name(), mode.name());
        self.scores.iter().filter(is_its).map(Entry::score).max().unwrap_or(0)
    }

    /// Whether any entry has this `id`.
    pub(crate) fn has(&self, id: u32) -> bool {
        self.scores.iter().any(|entry| entry.id == id)
    }

    /// Whether `entry` would get a place. A game with no points gets none.
    pub(crate) fn admits(&self, entry: &Entry) -> bool {
        let last = self
            .ranked(&entry.game, &entry.mode)
            .get(PLACES - 1)
            .map(|last| last.rank());
        entry.score > 0 && last.is_none_or(|last| entry.rank() < last)
    }

    /// Adds `entry`, if it earns a place and is not there yet, and removes the
    /// entry that it pushes off the table.
    pub(crate) fn add(&mut self, entry: &Entry) {
        if self.admits(entry) && !self.has(entry.id) {
            let last =
                self.ranked(&entry.game, &entry.mode).get(PLACES - 1).copied();
            if let Some(index) =
                self.scores.iter().rposition(|old| Some(old) == last)
            {
                self.scores.remove(index);
            }
            self.scores.push(entry.clone());
        }
    }

    /// Puts `name` on the entry with `id`, and offers it to the next player.
    pub(crate) fn set_name(&mut self, id: u32, name: &Name) {
        for entry in self.scores.iter_mut().filter(|entry| entry.id == id) {
            entry.name = name.clone();
        }
        self.last_name = name.clone();
    }

    /// The best entries of `mode` of `game`, in order.
    fn ranked(&self, game: &str, mode: &str) -> Vec<&Entry> {
        let mut table: Vec<&Entry> = self
            .scores
            .iter()
            .filter(|entry| entry.is_in(game, mode))
            .collect();
        table.sort_by_key(|entry| entry.rank());
        table.truncate(PLACES);
        table
    }
}
