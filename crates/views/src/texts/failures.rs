//! The messages for errors with files.

use std::io::{self, ErrorKind};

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
}
