//! The best result on each level, and on each maze of the day.
//!
//! A result only ever improves, so it does not matter in which order two copies
//! of the program save theirs. A streak is not saved but worked out from the
//! days, so a wrong clock cannot destroy one.

use std::collections::BTreeSet;
use std::hash::Hasher;

use fnv::FnvHasher;
use laberinto_rules::level::{Draft, Level};
use serde::{Deserialize, Serialize};

use super::file::Document;
use super::salvage;
use crate::catalogue::{Day, Medal, TableName};

/// Identifies a level by its board and its settings, whatever its name is. It
/// is the same on every platform and in every release.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct LevelKey(String);

impl From<&Draft> for LevelKey {
    fn from(draft: &Draft) -> Self {
        let (size, mut hasher) = (draft.symbols.size(), FnvHasher::default());
        for (key, value) in &draft.settings {
            hasher.write(format!("{key}={value}\n").as_bytes());
        }
        hasher.write(format!("{}x{}\n", size.width, size.height).as_bytes());
        for cell in size.cells() {
            hasher.write(&[draft.symbols[cell] as u8]);
        }
        Self(format!("{:016x}", hasher.finish()))
    }
}

impl From<&Level> for LevelKey {
    fn from(level: &Level) -> Self {
        Self::from(&Draft::from(level))
    }
}

/// The best that has been done on a level. Each part may be from another game.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize,
)]
pub(crate) struct Best {
    pub(crate) score: u32,
    /// The shortest time in which it was cleared.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) ticks: Option<u32>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) medal: Option<Medal>,
}

impl Best {
    /// The better of each part of this result and the `other`.
    pub(crate) fn merged(self, other: Self) -> Self {
        Self {
            score: self.score.max(other.score),
            ticks: self.ticks.into_iter().chain(other.ticks).min(),
            medal: self.medal.max(other.medal),
        }
    }
}

/// A game on a level whose result is saved. It is saved with the game, so that
/// a continued game knows what it has done so far.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Attempt {
    pub(crate) level: LevelKey,
    /// The day whose maze the level is, even if it is played on a later one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) date: Option<Day>,
    /// The lives after its last step, or 0 before the first.
    pub(crate) lives: u32,
    pub(crate) has_lost_life: bool,
    /// What this game has done.
    pub(crate) result: Best,
    /// What had been done before it began.
    pub(crate) to_beat: Best,
}

/// How many mazes of the day have been cleared with no day missed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Streak {
    /// The streak that can still grow.
    pub(crate) current: u32,
    pub(crate) longest: u32,
}

/// The best result on one level, in one mode.
#[derive(Debug, Serialize, Deserialize)]
struct Entry {
    #[serde(flatten)]
    table: TableName,
    level: LevelKey,
    /// The day whose maze it was played as, if any.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    date: Option<Day>,
    #[serde(flatten)]
    best: Best,
}

/// Every level's best result.
#[derive(Debug, Default, Serialize, Deserialize)]
pub(crate) struct Results {
    results: Vec<Entry>,
}

impl Document for Results {
    const NAME: &'static str = "results";
    const VERSION: u64 = 1;

    fn salvage(text: &str) -> Self {
        Self { results: salvage::objects(text) }
    }
}

impl Results {
    /// The best result in `table` on a `level`, or on the maze of a `date` if
    /// one is given. A copy of such a maze shares its results.
    pub(crate) fn best(
        &self,
        table: &TableName,
        level: &LevelKey,
        date: Option<Day>,
    ) -> Best {
        match date {
            Some(day) => self.best_of_day(table, day),
            None => best_of(self.of(table).filter(|own| own.level == *level)),
        }
    }

    /// The best result in `table` on the maze of `day`.
    pub(crate) fn best_of_day(&self, table: &TableName, day: Day) -> Best {
        best_of(self.of(table).filter(|entry| entry.date == Some(day)))
    }

    /// Adds the result of `attempt` to what `table` has for its level.
    pub(crate) fn add(&mut self, table: &TableName, attempt: &Attempt) {
        let Attempt { level, date, result: best, .. } = attempt.clone();
        let is_same = |entry: &&mut Entry| {
            entry.level == level && entry.date == date && entry.table == *table
        };
        match self.results.iter_mut().find(is_same) {
            Some(entry) => entry.best = entry.best.merged(best),
            None => {
                let table = table.clone();
                self.results.push(Entry { table, level, date, best });
            }
        }
    }

    /// The streak in `table`. It lasts until a whole day has been missed. If
    /// the clock has gone back before it, it is still the current one.
    pub(crate) fn streak(&self, table: &TableName, today: Day) -> Streak {
        let cleared = self.of(table).filter(|entry| entry.best.medal.is_some());
        let days: BTreeSet<i32> =
            cleared.filter_map(|entry| Some(entry.date?.number())).collect();
        let days = Vec::from_iter(days);
        let runs: Vec<&[i32]> =
            days.chunk_by(|day, next| day + 1 == *next).collect();
        let yesterday = today.number() - 1;
        let is_near = |day: &i32| (yesterday..=yesterday + 1).contains(day);
        let current = runs.iter().find(|run| run.iter().any(is_near));
        let ahead = runs.last().filter(|run| run[0] > yesterday);
        let length = |run: &&[i32]| run.len() as u32;
        Streak {
            current: current.or(ahead).map_or(0, length),
            longest: runs.iter().map(length).max().unwrap_or(0),
        }
    }

    /// The entries of `table`.
    fn of(&self, table: &TableName) -> impl Iterator<Item = &Entry> {
        self.results.iter().filter(move |entry| entry.table == *table)
    }
}

/// The best parts of all these `entries`.
fn best_of<'a>(entries: impl Iterator<Item = &'a Entry>) -> Best {
    entries.map(|entry| entry.best).fold(Best::default(), Best::merged)
}
