//! Hands saves to the writer, and tells the player about those that fail.

use super::Cabinet;
use crate::saved::{Job, StorageError};

/// Calls a method on every saved file of a cabinet, and returns an array of the
/// results. It is a macro because each file has a different type.
macro_rules! on_each_file {
    ($cabinet:ident, $method:ident) => {
        [
            $cabinet.options.$method(),
            $cabinet.sharing.options.$method(),
            $cabinet.scores.$method(),
            $cabinet.results.$method(),
            $cabinet.progress.$method(),
            $cabinet.games.$method(),
            $cabinet.unsaved.$method(),
            $cabinet.lobbies.$method(),
            $cabinet.medals.$method(),
        ]
    };
}

impl Cabinet {
    /// Takes the results of the saves that have ended since the last call.
    pub(crate) fn check_saves(&mut self) {
        on_each_file!(self, update);
        for error in self.writer.take_errors() {
            self.report(&error);
        }
    }

    /// Whether some data is only in memory, because its file cannot be saved.
    pub(crate) fn has_unsaved_data(&self) -> bool {
        on_each_file!(self, has_failed).contains(&true)
    }

    /// Retries every failed save, and waits until all saves have ended. Returns
    /// a message for each file that could not be saved.
    pub(crate) fn finish_saves(&mut self) -> Vec<String> {
        let retries = on_each_file!(self, retry);
        for job in retries.into_iter().flatten().chain(self.replays.retry()) {
            self.writer.submit(job);
        }
        self.writer.finish();
        let errors = self.writer.take_errors().into_iter();
        let mut messages: Vec<String> =
            errors.map(|error| error.describe(&self.texts)).collect();
        messages.sort();
        messages.dedup();
        messages
    }

    /// Has the writer run `job`.
    pub(super) fn submit(&mut self, job: Job) {
        self.writer.submit(job);
        self.check_saves();
    }

    /// Acts on the `result` of reading a file again: saves the file if it needs
    /// that, or reports the error.
    pub(super) fn after_refresh(
        &mut self,
        result: Result<Option<Job>, StorageError>,
    ) {
        match result {
            Ok(Some(job)) => self.submit(job),
            Ok(None) => {}
            Err(error) => self.report(&error),
        }
    }

    /// Shows `error` as a notice, but only once in a run. A game is saved every
    /// few seconds, so the same error would otherwise always cover the board.
    pub(super) fn report(&mut self, error: &StorageError) {
        let text = error.describe(&self.texts);
        if !self.reported_errors.contains(&text) {
            self.reported_errors.push(text.clone());
            self.notices.post(text);
        }
    }
}
