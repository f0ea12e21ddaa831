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
        let result = self.scores.refresh(&*self.storage);
        self.after_refresh(result);
        for warning in self.scores().unknown_modes() {
            self.report(&warning);
        }
    }

    /// Adds or updates the Top 10 entry with this `id`, and saves its `replay`,
    /// if `record` earns a place. A new entry gets the last name used. `speed`
    /// is the lowest that the game was played at, in percent.
    pub(crate) fn put_score(
        &mut self,
        id: u32,
        choice: &Choice,
        record: Record,
        speed: u8,
        replay: &Replay,
    ) {
        let mut name = self.scores().last_name.clone();
        if name.as_str().is_empty() {
            name = self.texts.get("name.nobody").into();
        }
        let (table, date) = (choice.table_name(), (self.today)());
        let entry = Entry::new(table, record, speed, name, date, id)
            .for_team(choice.setup.players.unwrap_or(1));
        if self.scores().admits(&entry) {
            let job = self.scores.change(move |scores| scores.put(&entry));
            self.submit(job);
            let file = SavedReplay::ranked(id);
            self.submit(self.replays.write(file, replay.clone()));
        }
    }

    /// Saves `replay` as the last game of its mode, and sends it to the host if
    /// the host asked for replays.
    pub(crate) fn keep_replay(&mut self, choice: &Choice, replay: &Replay) {
        self.last_replay = Some(replay.clone());
        let file = SavedReplay::last(choice.title, choice.mode);
        self.submit(self.replays.write(file, replay.clone()));
        if self.wants_replays {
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
            let saved = &SavedReplay::last(choice?.title, choice?.mode);
            Replay::read(&self.replays.read(saved, &*self.storage).ok()??).ok()
        })
    }

    /// Whether the `saved` replay has a file, valid or not.
    pub(crate) fn has_replay(&self, saved: &SavedReplay) -> bool {
        !matches!(self.replays.read(saved, &*self.storage), Ok(None))
    }

    /// The bytes of a saved replay. If it cannot be read, a notice says why.
    pub(crate) fn read_replay(
        &mut self,
        saved: &SavedReplay,
    ) -> Option<Vec<u8>> {
        let reason = match self.replays.read(saved, &*self.storage) {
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
        let job = self.scores.change(move |scores| scores.set_name(id, &name));
        self.submit(job);
    }

    /// The farthest stage reached in the game and mode of `choice`.
    pub(crate) fn reached(&self, choice: &Choice) -> u32 {
        self.progress.get().stage(&choice.mode_name())
    }

    /// Saves `stage` as reached in the mode of `choice`.
    pub(crate) fn reach(&mut self, choice: &Choice, stage: u32) {
        let name = choice.mode_name();
        let job = self.progress.change(move |all| all.reach(&name, stage));
        self.submit(job);
    }
}
