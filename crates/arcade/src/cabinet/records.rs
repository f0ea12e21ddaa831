//! Saves the results of a game: its Top 10 entry, its replay and the stage that
//! it reached.

use laberinto_rules::Record;
use laberinto_rules::replay::{Replay, ReplayError};

use super::{Cabinet, Request};
use crate::catalogue::Choice;
use crate::saved::{Entry, Name, SavedReplay, Scores};

impl Cabinet {
    /// The Top 10s, as last read.
    pub(crate) fn scores(&self) -> &Scores {
        self.scores.get()
    }

    /// Reads the Top 10s again, in case another copy of the program has added
    /// to them.
    pub(crate) fn refresh_scores(&mut self) {
        let errors = self.scores.refresh(&*self.storage);
        self.report_errors(errors);
    }

    /// Saves a game and its replay, under the last name used, if it earns a
    /// place. Returns the id of its entry if so.
    pub(crate) fn add_score(
        &mut self,
        choice: &Choice,
        record: Record,
        replay: &Replay,
    ) -> Option<u32> {
        self.refresh_scores();
        let entry = self.new_entry(choice, record);
        let id = entry.id;
        if !self.scores().admits(&entry) {
            return None;
        }
        let ids = |cabinet: &Self| -> Vec<u32> {
            cabinet
                .scores()
                .table(choice.title, choice.mode)
                .iter()
                .map(|entry| entry.id)
                .collect()
        };
        let before = ids(self);
        let errors = self
            .scores
            .change(&*self.storage, move |scores| scores.add(&entry));
        // Until the new table is saved, the old one's replays are still needed.
        if errors.is_empty() {
            for &dropped in before.iter().filter(|id| !ids(self).contains(id)) {
                // A file that cannot be removed only wastes space.
                let _ = SavedReplay::ranked(dropped).remove(&*self.storage);
            }
        }
        self.report_errors(errors);
        self.save_replay(&SavedReplay::ranked(id), replay);
        Some(id)
    }

    /// Saves `replay` as the last game of its mode, and sends it to the host if
    /// the host asked for replays.
    pub(crate) fn keep_replay(&mut self, choice: &Choice, replay: &Replay) {
        self.last_replay = Some(replay.clone());
        self.save_replay(&SavedReplay::last(choice.title, choice.mode), replay);
        if self.records {
            self.requests.push(Request::Record(replay.to_bytes()));
        }
    }

    /// The replay of the last game since the launch, or else the last one saved
    /// for the mode of `choice`.
    pub(crate) fn last_replay(
        &self,
        choice: Option<&Choice>,
    ) -> Option<Replay> {
        self.last_replay.clone().or_else(|| {
            let saved = SavedReplay::last(choice?.title, choice?.mode);
            Replay::read(&saved.read(&*self.storage).ok()??).ok()
        })
    }

    /// Whether the `saved` replay has a file, valid or not.
    pub(crate) fn has_replay(&self, saved: &SavedReplay) -> bool {
        !matches!(saved.read(&*self.storage), Ok(None))
    }

    /// The bytes of a saved replay. If it cannot be read, a notice says why.
    pub(crate) fn read_replay(
        &mut self,
        saved: &SavedReplay,
    ) -> Option<Vec<u8>> {
        let reason = match saved.read(&*self.storage) {
            Ok(Some(bytes)) => return Some(bytes),
            Ok(None) => self.texts.get("replay.missing"),
            Err(error) => error.describe(&self.texts),
        };
        self.notices.post(reason);
        None
    }

    /// Tells the player why a replay cannot be watched.
    pub(crate) fn refuse_replay(&mut self, error: &ReplayError) {
        let reason = self.texts.describe_replay(error);
        self.notices
            .post(self.texts.with("replay.refused", &[("reason", &reason)]));
    }

    /// Sets the `name` of the entry with this `id`.
    pub(crate) fn set_score_name(&mut self, id: u32, name: Name) {
        let errors = self
            .scores
            .change(&*self.storage, move |scores| scores.set_name(id, &name));
        self.report_errors(errors);
    }

    /// The farthest stage reached in the game and mode of `choice`.
    pub(crate) fn reached(&self, choice: &Choice) -> u32 {
        self.progress.get().stage(choice)
    }

    /// Saves `stage` as reached in the mode of `choice`, if it is the farthest
    /// yet.
    pub(crate) fn reach(&mut self, choice: &Choice, stage: u32) {
        if stage > self.reached(choice) {
            let choice = choice.clone();
            let errors =
                self.progress.change(&*self.storage, move |progress| {
                    progress.reach(&choice, stage)
                });
            self.report_errors(errors);
        }
    }

    /// An entry for `record`, with today's date and the last name used.
    fn new_entry(&mut self, choice: &Choice, record: Record) -> Entry {
        let last = self.scores().last_name.clone();
        let name = if last.as_str().is_empty() {
            self.texts.get("name.nobody").into()
        } else {
            last
        };
        let mut id = 0;
        while id == 0 || self.scores().has(id) {
            id = self.random.below(u32::MAX);
        }
        Entry::new(choice.title, choice.mode, record, name, (self.today)(), id)
    }

    /// Writes `replay` to the file of `saved`, and reports any error.
    fn save_replay(&mut self, saved: &SavedReplay, replay: &Replay) {
        let error = saved.write(&*self.storage, replay).err();
        self.report_errors(Vec::from_iter(error));
    }
}
