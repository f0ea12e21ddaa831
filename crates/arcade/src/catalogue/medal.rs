//! The medals of a level, and how each mode wins them.

use laberinto_play::Session;
use laberinto_rules::{Outcome, Setup, TICKS_PER_SECOND};
use serde::{Deserialize, Serialize};

use super::Mode;
use super::par::ParRule;

/// A medal for a level, from the least to the best.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize,
)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Medal {
    /// The level was cleared.
    Bronze,
    /// It was cleared with no life lost.
    Silver,
    /// It was cleared with no life lost, and within its par time.
    Gold,
}

impl Medal {
    /// All the medals, the least first.
    pub(crate) const ALL: [Self; 3] = [Self::Bronze, Self::Silver, Self::Gold];

    /// The last part of the names of its sprites and its texts.
    pub(crate) const fn name(self) -> &'static str {
        match self {
            Self::Bronze => "bronze",
            Self::Silver => "silver",
            Self::Gold => "gold",
        }
    }

    /// The medal for a level that has just been cleared.
    const fn for_clearing(has_lost_life: bool, is_within_par: bool) -> Self {
        match (has_lost_life, is_within_par) {
            (true, _) => Self::Bronze,
            (false, false) => Self::Silver,
            (false, true) => Self::Gold,
        }
    }
}

impl Mode {
    /// The par time of the level of `setup`, in ticks. A match between players
    /// has none.
    pub(crate) fn par(&self, setup: &Setup) -> Option<u32> {
        if let Some(journey) = self.journey {
            return Some((journey.briefing)(setup).par);
        }
        Some(self.par_rule()?.ticks(setup.level.as_ref()?))
    }

    /// The medal that `session` has won, if its last step cleared its level. It
    /// must not have cleared it before.
    pub(crate) fn medal_won(
        &self,
        session: &Session,
        has_lost_life: bool,
    ) -> Option<Medal> {
        if let Some(journey) = self.journey {
            let (_, [_, is_fast, is_unhurt]) =
                (journey.cleared)(session.game())?;
            return Some(Medal::for_clearing(!is_unhurt, is_fast));
        }
        let status = session.status();
        let is_cleared = status.outcome == Outcome::Won
            || self.par_rule()?.repeats && status.stage > 1;
        let par = is_cleared.then(|| self.par(session.setup()))??;
        // Clocks show whole seconds, so a part of one does not count.
        let is_fast = status.tick < par + TICKS_PER_SECOND;
        Some(Medal::for_clearing(has_lost_life, is_fast))
    }

    /// How its par times are worked out, if they are.
    fn par_rule(&self) -> Option<&'static ParRule> {
        ParRule::of(self.game, self.name)
    }
}

#[cfg(test)]
mod tests;
