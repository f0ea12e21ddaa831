//! How long an agent may take.

use std::time::Duration;

use serde::{Deserialize, Serialize};

/// The limits of an agent. Times are measured by the clock on the wall, and are
/// seconds in JSON.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Limits {
    /// From the start of its process to its first line.
    #[serde(with = "seconds")]
    pub start_time: Duration,
    /// For the first answer of a game, unless `move_time` is longer.
    #[serde(with = "seconds")]
    pub first_move_time: Duration,
    /// For each later answer.
    #[serde(with = "seconds")]
    pub move_time: Duration,
    /// How late an answer may be before the agent is taken to have hung.
    #[serde(with = "seconds")]
    pub hang_time: Duration,
    /// The number of turns after which a tournament stops a game.
    pub max_steps: u32,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            start_time: Duration::from_secs(20),
            first_move_time: Duration::from_secs(2),
            move_time: Duration::from_millis(100),
            hang_time: Duration::from_secs(2),
            max_steps: 10_000,
        }
    }
}

impl Limits {
    /// The time for the answer to turn `number`.
    pub(super) fn for_turn(&self, number: u32) -> Duration {
        match number {
            1 => self.first_move_time.max(self.move_time),
            _ => self.move_time,
        }
    }
}

/// Writes and reads a duration as a number of seconds.
mod seconds {
    use std::time::Duration;

    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    /// Writes `time` as a number.
    pub(super) fn serialize<S: Serializer>(
        time: &Duration,
        serializer: S,
    ) -> Result<S::Ok, S::Error> {
        time.as_secs_f64().serialize(serializer)
    }

    /// Reads a number that is not negative.
    pub(super) fn deserialize<'de, D: Deserializer<'de>>(
        deserializer: D,
    ) -> Result<Duration, D::Error> {
        Duration::try_from_secs_f64(f64::deserialize(deserializer)?)
            .map_err(D::Error::custom)
    }
}
