//! Follows a game on a level, to find its result and its medal.

use laberinto_play::Session;
use laberinto_rules::Outcome;

use crate::cabinet::Cabinet;
use crate::catalogue::{Choice, Day, Source};
use crate::saved::{Attempt, Best, LevelKey};

impl Attempt {
    /// The attempt that a new game of `choice` is, if its result counts. A
    /// level that only its setup holds is a test of the editor's, for example.
    pub(super) fn of(choice: &Choice, cabinet: &mut Cabinet) -> Option<Self> {
        let date = match choice.source {
            Source::Setup => return None,
            Source::Daily(day) => Some(day),
            Source::Extra(..) | Source::File(_) => None,
        };
        let counts = choice.mode.has_scores()
            && !choice.is_practice
            && !choice.lineup.people.is_empty()
            && choice.setup.stage == 1;
        let level = choice.setup.level.as_ref().filter(|_| counts)?;
        Some(Self::new(choice, level.into(), date, cabinet))
    }

    /// Another attempt at the same level, in a new game of `choice`.
    pub(super) fn again(&self, choice: &Choice, cabinet: &mut Cabinet) -> Self {
        Self::new(choice, self.level.clone(), self.date, cabinet)
    }

    /// Follows a step of `session`. A medal is saved at once.
    pub(super) fn follow_step(
        &mut self,
        choice: &Choice,
        session: &Session,
        cabinet: &mut Cabinet,
    ) {
        let status = session.status();
        self.has_lost_life |= status.lives < self.lives;
        self.lives = status.lives;
        self.result.score = session.record().score;
        if self.result.medal.is_some() {
            return;
        }
        let Some(medal) = choice.mode.medal_won(session, self.has_lost_life)
        else {
            return;
        };
        (self.result.medal, self.result.ticks) =
            (Some(medal), Some(status.tick));
        cabinet.save_result(choice, self);
        // A level that repeats has no ending yet to tell of the medal.
        if status.outcome == Outcome::Playing {
            let name = format!("medal-won.{}", medal.name());
            cabinet.notices.post_achievement(cabinet.texts.get(&name));
        }
    }

    /// An attempt that has done nothing yet.
    fn new(
        choice: &Choice,
        level: LevelKey,
        date: Option<Day>,
        cabinet: &mut Cabinet,
    ) -> Self {
        cabinet.refresh_results();
        Self {
            to_beat: cabinet.results().best(&choice.table_name(), &level, date),
            level,
            date,
            lives: 0,
            has_lost_life: false,
            result: Best::default(),
        }
    }
}
