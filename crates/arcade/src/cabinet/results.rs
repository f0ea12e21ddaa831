//! Saves the best results on levels, and knows which day's maze is due.

use super::Cabinet;
use crate::catalogue::{Choice, Day};
use crate::saved::{Attempt, Results, Streak};

impl Cabinet {
    /// The player's local date, unless the host's clock gives none.
    pub(crate) fn today(&self) -> Option<Day> {
        Day::parse(&(self.today)())
    }

    /// The day whose maze the mode of `choice` offers now, if it offers any.
    pub(crate) fn day_of_maze(&self, choice: &Choice) -> Option<Day> {
        choice.mode.has_daily_maze().then(|| self.today())?
    }

    /// The best results, as last read.
    pub(crate) fn results(&self) -> &Results {
        self.results.get()
    }

    /// Reads the results again, in case another copy of the program has added
    /// to them.
    pub(crate) fn refresh_results(&mut self) {
        let result = self.results.refresh(&*self.storage);
        self.after_refresh(result);
    }

    /// Saves the result of an `attempt` in the mode of `choice`, if any part of
    /// it is the best so far.
    pub(crate) fn save_result(&mut self, choice: &Choice, attempt: &Attempt) {
        let (table, attempt) = (choice.table_name(), attempt.clone());
        let best = self.results().best(&table, &attempt.level, attempt.date);
        if best.merged(attempt.result) != best {
            let job = self.results.change(move |all| all.add(&table, &attempt));
            self.submit(job);
        }
    }

    /// The streak of mazes of the day in the mode of `choice`.
    pub(crate) fn streak(&self, choice: &Choice) -> Option<Streak> {
        Some(self.results().streak(&choice.table_name(), self.today()?))
    }
}
