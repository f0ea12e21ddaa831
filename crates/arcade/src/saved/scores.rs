//! The Top 10 of every game and mode.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use laberinto_rules::Record;
use laberinto_views::Texts;
use serde::{Deserialize, Serialize};

use super::file::Document;
use super::{
    File, Name, Options, SavedReplay, Storage, StorageError, salvage, writer,
};
use crate::catalogue::{Mode, TableName, Title};

/// How many places a table has.
pub(crate) const PLACES: usize = 10;

/// One place in a Top 10.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    /// The game, the mode and any difficulty, which decide its table.
    #[serde(flatten)]
    table: TableName,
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
    /// How many played together, people and bots, if that was more than one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    players: Option<usize>,
    /// A unique id, which stays the same if the name changes.
    #[serde(default)]
    pub(crate) id: u32,
}

impl Entry {
    /// An entry in `table` for a game that has reached `record`, and whose
    /// lowest `speed` was this percentage.
    pub(crate) fn new(
        table: TableName,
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
            players: None,
            id,
        }
    }

    /// The same entry, for a game of this many `players`.
    pub(crate) fn for_team(self, players: usize) -> Self {
        Self { players: (players > 1).then_some(players), ..self }
    }

    /// The game's name on the command line.
    pub fn game(&self) -> &str {
        &self.table.mode.game
    }

    /// The mode's name on the command line.
    pub fn mode(&self) -> &str {
        &self.table.mode.mode
    }

    /// The difficulty's name on the command line, in a mode that has several.
    #[doc(hidden)]
    pub fn difficulty(&self) -> Option<&str> {
        self.table.difficulty.as_deref()
    }

    /// How many played together, people and bots.
    #[doc(hidden)]
    pub fn players(&self) -> usize {
        self.players.unwrap_or(1).max(1)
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
    #[doc(hidden)]
    pub fn speed(&self) -> Option<u8> {
        self.speed.filter(|&percent| percent < Options::FULL_SPEED)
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

    /// The Top 10 of `mode` of `title`, the best first. If the mode has several
    /// difficulties, it is that of the default one.
    pub fn table(&self, title: &Title, mode: &Mode) -> Vec<&Entry> {
        self.ranked(&TableName::of(title, mode, &Default::default()))
    }

    /// Every Top 10 of `title`, each with its heading.
    #[doc(hidden)]
    pub fn tables(
        &self,
        title: &Title,
        texts: &Texts,
    ) -> Vec<(String, Vec<&Entry>)> {
        let modes = title.modes().iter();
        let names = modes.flat_map(|mode| TableName::all_of(title, mode));
        names.map(|name| (name.heading(texts), self.ranked(&name))).collect()
    }

    /// The best score of `table`, or 0 if it has none.
    pub(crate) fn best(&self, table: &TableName) -> u32 {
        let own = self.scores.iter().filter(|entry| entry.table == *table);
        own.map(Entry::score).max().unwrap_or(0)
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
        let describe = |entry: &Entry| {
            let parts = [entry.game(), entry.mode()].into_iter();
            let parts = parts.chain(entry.difficulty());
            Vec::from_iter(parts.map(|part| format!("{part:?}"))).join(" / ")
        };
        let unknown = self.scores.iter().filter(|own| !own.table.is_known());
        let names: BTreeSet<String> = unknown.map(describe).collect();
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
    fn last_place(&self, table: &TableName) -> Option<&Entry> {
        self.ranked(table).get(PLACES - 1).copied()
    }

    /// The best entries of `table`, in order.
    pub(crate) fn ranked(&self, table: &TableName) -> Vec<&Entry> {
        let mut entries: Vec<&Entry> =
            self.scores.iter().filter(|entry| entry.table == *table).collect();
        entries.sort_by_key(|entry| entry.rank());
        entries.truncate(PLACES);
        entries
    }
}
