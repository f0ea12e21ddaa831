//! The messages for errors with files.

use std::io::{self, ErrorKind};

use laberinto_rules::level::{
    Cause, MOST_BYTES, MOST_CELLS_A_SIDE, MOST_ENEMIES,
};
use laberinto_rules::replay::{self, ReplayError};

use super::Texts;

impl Texts {
    /// Describes an I/O error, in the user's language if it is a common one.
    /// A host reports a pipe or a device in place of a regular file as
    /// [`ErrorKind::NotSeekable`], with the file's name as the message.
    pub fn describe_io(&self, error: &io::Error) -> String {
        self.get(match error.kind() {
            ErrorKind::NotFound | ErrorKind::NotADirectory => {
                "reason.not-found"
            }
            ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => {
                "reason.denied"
            }
            ErrorKind::WouldBlock => "reason.busy",
            ErrorKind::FileTooLarge => "reason.too-large",
            ErrorKind::IsADirectory => "reason.folder",
            ErrorKind::StorageFull => "reason.full",
            ErrorKind::QuotaExceeded => "reason.quota",
            ErrorKind::TimedOut => "reason.timed-out",
            ErrorKind::NotSeekable if error.get_ref().is_some() => {
                return self.with("reason.irregular", &[("file", error)]);
            }
            _ => return error.to_string(),
        })
    }

    /// Why a replay cannot be played.
    pub fn describe_replay(&self, error: &ReplayError) -> String {
        match error {
            ReplayError::TooLarge => self.with(
                "refusal.too-large",
                &[("most", &(replay::MOST_BYTES >> 20))],
            ),
            ReplayError::NotAReplay => self.get("refusal.not-a-replay"),
            ReplayError::CutShort => self.get("refusal.cut-short"),
            ReplayError::Altered => self.get("refusal.altered"),
            ReplayError::Newer => self.get("refusal.newer"),
            ReplayError::Diverged(tick) => {
                self.with("refusal.diverged", &[("tick", tick)])
            }
            other => other.to_string(),
        }
    }

    /// What is wrong with a level file, and how to fix it.
    pub fn describe_level(&self, cause: &Cause) -> (String, String) {
        let both = |name: &str, values: &[(&str, &dyn ToString)]| {
            (
                self.with(name, values),
                self.with(&format!("{name}.mend"), values),
            )
        };
        match cause {
            Cause::TooLarge => {
                both("level-too-large", &[("most", &(MOST_BYTES >> 20))])
            }
            Cause::NotText => both("level-not-text", &[]),
            Cause::TooManyRows => {
                both("level-too-many-rows", &[("most", &MOST_CELLS_A_SIDE)])
            }
            Cause::TooManyColumns => {
                both("level-too-many-columns", &[("most", &MOST_CELLS_A_SIDE)])
            }
            Cause::BadValue { key, least, most } => both(
                "level-bad-value",
                &[("key", key), ("least", least), ("most", most)],
            ),
            Cause::NoPlayer => both("level-no-player", &[]),
            Cause::NothingToEat => both("level-nothing-to-eat", &[]),
            Cause::FoodOutOfReach => both("level-food-out-of-reach", &[]),
            Cause::NoDoor => both("level-no-door", &[]),
            Cause::NoRival => both("level-no-rival", &[]),
            Cause::NoGoal => both("level-no-goal", &[]),
            Cause::BossNeeds(symbol) => {
                both("level-boss-needs", &[("symbol", symbol)])
            }
            Cause::BossHasNoRoom => both("level-boss-has-no-room", &[]),
            Cause::ExtraBoss => both("level-extra-boss", &[]),
            Cause::NoBoss => both("level-no-boss", &[]),
            Cause::GoalShutIn(symbol) => {
                both("level-goal-shut-in", &[("symbol", symbol)])
            }
            Cause::DoorShutIn => both("level-door-shut-in", &[]),
            Cause::UnknownSymbol(symbol) => both(
                "level-unknown-symbol",
                &[("symbol", &symbol.escape_debug())],
            ),
            Cause::UnknownKey(key) => {
                both("level-unknown-key", &[("key", key)])
            }
            Cause::ExtraPlayer => both("level-extra-player", &[]),
            Cause::TooManyPlayers(most) => {
                both("level-too-many-players", &[("most", most)])
            }
            Cause::NotInBattle(symbol) => {
                both("level-not-in-battle", &[("symbol", symbol)])
            }
            Cause::UnpairedHole(symbol) => {
                both("level-unpaired-hole", &[("symbol", symbol)])
            }
            Cause::TooManyEnemies => {
                both("level-too-many-enemies", &[("most", &MOST_ENEMIES)])
            }
            Cause::MoreWarnings(count) => {
                both("level-more-warnings", &[("count", count)])
            }
            other => (other.to_string(), String::new()),
        }
    }
}
