//! The Top 10 of every game and mode.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use laberinto_rules::Record;
use serde::{Deserialize, Serialize};

use super::file::Document;
use super::{
    File, Name, Options, SavedReplay, Storage, StorageError, salvage, writer,
};
use crate::catalogue::{Mode, ModeName, Title};

/// How many places a table has.
pub(crate) const PLACES: usize = 10;

/// One place in a Top 10.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    /// The game and the mode, which decide its table.
    #[serde(flatten)]
    table: ModeName,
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
    /// The lowest speed that the game was played at, in percent, if that was
    /// below the full speed.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    speed: Option<u8>,
    /// A unique id, which stays the same if the name changes.
    #[serde(default)]
    pub(crate) id: u32,
}

impl Entry {
    /// An entry in `table` for a game that has reached `record`, and whose
    /// lowest `speed` was this percentage.
    pub(crate) fn new(
        table: ModeName,
        record: Record,
        speed: u8,
        name: Name,
        date: String,
        id: u32,
    ) -> Self {
        let Record { score, stage, ticks, .. } = record;
        Self {
            table,
            name,
            score,
            stage,
            date: date.into(),
            ticks,
            speed: (speed < Options::FULL_SPEED).then_some(speed),
            id,
        }
    }

    /// The game's name on the command line.
    pub fn game(&self) -> &str {
        &self.table.game
    }

    /// The mode's name on the command line.
    pub fn mode(&self) -> &str {
        &self.table.mode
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

    /// The lowest speed that the game was played at, in percent, if the player
    /// slowed it down.
    pub fn speed(&self) -> Option<u8> {
        self.speed.filter(|&percent| percent < Options::FULL_SPEED)
    }

    /// Whether it belongs in the table of `mode` of `title`.
    fn is_in(&self, title: &Title, mode: &Mode) -> bool {
        self.game() == title.name() && self.mode() == mode.name()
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

    fn replays(&self) -> Vec<SavedReplay> {
        self.scores.iter().map(|entry| SavedReplay::ranked(entry.id)).collect()
    }
}

impl Scores {
    /// Reads the tables in `storage`, and repairs their file if it is damaged.
    pub fn load(storage: &dyn Storage) -> (Self, Vec<StorageError>) {
        let mut file = File::<Self>::default();
        let mut errors = match file.refresh(storage) {
            Ok(Some(repair)) => writer::run_locked(storage, [repair]),
            Ok(None) => Vec::new(),
            Err(error) => vec![error],
        };
        errors.extend(file.get().unknown_modes());
        (file.into_document(), errors)
    }

    /// The Top 10 of `mode` of `title`, the best first.
    pub fn table(&self, title: &Title, mode: &Mode) -> Vec<&Entry> {
        self.ranked(&ModeName::of(title, mode))
    }

    /// The best score of `mode` of `title`, or 0 if it has none.
    pub(crate) fn best(&self, title: &Title, mode: &Mode) -> u32 {
        let is_its = |entry: &&Entry| entry.is_in(title, mode);
        self.scores.iter().filter(is_its).map(Entry::score).max().unwrap_or(0)
    }

    /// Whether any entry has this `id`.
    pub(crate) fn has(&self, id: u32) -> bool {
        self.scores.iter().any(|entry| entry.id == id)
    }

    /// The place of the entry with this `id` in its table, counted from 0.
    pub(crate) fn place(&self, id: u32) -> Option<usize> {
        let entry = self.scores.iter().find(|entry| entry.id == id)?;
        self.ranked(&entry.table).iter().position(|entry| entry.id == id)
    }

    /// A warning for each game and mode that has scores but no table.
    pub(crate) fn unknown_modes(&self) -> Vec<StorageError> {
        let has_table = |name: &ModeName| {
            name.find().is_some_and(|(_, mode)| mode.has_scores())
        };
        let names: BTreeSet<String> = self
            .scores
            .iter()
            .filter(|entry| !has_table(&entry.table))
            .map(|entry| format!("{:?} / {:?}", entry.game(), entry.mode()))
            .collect();
        names.into_iter().map(StorageError::UnknownMode).collect()
    }

    /// Whether `entry` would get a place, or would update the entry with its
    /// id. A game with no points gets no place.
    pub(crate) fn admits(&self, entry: &Entry) -> bool {
        if let Some(old) = self.scores.iter().find(|old| old.id == entry.id) {
            return entry.rank() <= old.rank();
        }
        let last = self.last_place(&entry.table);
        entry.score > 0 && last.is_none_or(|last| entry.rank() < last.rank())
    }

    /// Adds `entry` if it earns a place, and removes the entry that it pushes
    /// off the table. If its game has an entry already, it updates that one
    /// instead, and keeps the name.
    pub(crate) fn put(&mut self, entry: &Entry) {
        if !self.admits(entry) {
            return;
        }
        if let Some(old) = self.scores.iter_mut().find(|old| old.id == entry.id)
        {
            *old = Entry { name: old.name.clone(), ..entry.clone() };
            return;
        }
        let last = self.last_place(&entry.table);
        if let Some(index) =
            self.scores.iter().rposition(|old| Some(old) == last)
        {
            self.scores.remove(index);
        }
        self.scores.push(entry.clone());
    }

    /// Puts `name` on the entry with `id`, and offers it to the next player.
    pub(crate) fn set_name(&mut self, id: u32, name: &Name) {
        for entry in self.scores.iter_mut().filter(|entry| entry.id == id) {
            entry.name = name.clone();
        }
        self.last_name = name.clone();
    }

    /// The entry in the last place of `table`, if that table is full.
    fn last_place(&self, table: &ModeName) -> Option<&Entry> {
        self.ranked(table).get(PLACES - 1).copied()
    }

    /// The best entries of `table`, in order.
    fn ranked(&self, table: &ModeName) -> Vec<&Entry> {
        let mut entries: Vec<&Entry> =
            self.scores.iter().filter(|entry| entry.table == *table).collect();
        entries.sort_by_key(|entry| entry.rank());
        entries.truncate(PLACES);
        entries
    }
}
