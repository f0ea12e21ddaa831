//! Reads level files from the disk, and detects their changes.

use std::cell::Cell;
use std::path::{Path, PathBuf};
use std::time::SystemTime;
use std::{fs, io};

use laberinto_arcade::{LevelFile, Mode, Texts, Title};
use laberinto_rules::level::{self, Level};
use laberinto_rules::replay;

use crate::error::CommandError;
use crate::files::{check_regular, read_up_to};

/// Reads the level at `path` for `mode` of `title`, and prints its warnings. If
/// it was made for another mode, the error or the first warning says which.
pub(crate) fn load(
    path: &Path,
    title: &Title,
    mode: &Mode,
    texts: &Texts,
) -> Result<Level, CommandError> {
    let bytes =
        read_up_to(path, level::MOST_BYTES as u64).map_err(|error| {
            CommandError::file("failure.read", path, &error, texts)
        })?;
    let explain = |diagnostic| {
        let error = CommandError::level(path, diagnostic, texts);
        match title.mode_for(&bytes) {
            Some(other) => error.with_more_help(
                &texts.with("failure.other-mode", &[("mode", &other.name())]),
            ),
            None => error,
        }
    };
    let reading = Level::read(&bytes, mode.legend()).map_err(explain)?;
    let mut warnings = reading.warnings.into_iter();
    if let Some(first) = warnings.next() {
        explain(first).report(texts);
    }
    for warning in warnings {
        CommandError::level(path, warning, texts).report(texts);
    }
    Ok(reading.level)
}

/// A file's modification time and length, or `None` while it does not exist.
type Stamp = Option<(SystemTime, u64)>;

/// A file that is watched by polling its [`Stamp`]. Unlike the system's change
/// notifications, polling still works when an editor saves by renaming.
#[derive(Debug)]
pub(crate) struct Watched {
    path: PathBuf,
    /// The stamp when the file was last read.
    read: Cell<Stamp>,
    /// The stamp when the file was last polled.
    seen: Cell<Stamp>,
}

impl Watched {
    /// Starts watching the file at `path`.
    pub(crate) fn new(path: PathBuf) -> Self {
        let stamp = stamp(&path);
        Self { path, read: Cell::new(stamp), seen: Cell::new(stamp) }
    }
}

impl LevelFile for Watched {
    fn name(&self) -> String {
        self.path
            .file_name()
            .unwrap_or(self.path.as_os_str())
            .to_string_lossy()
            .into_owned()
    }

    fn read(&self) -> io::Result<Vec<u8>> {
        self.read.set(stamp(&self.path));
        // Waiting on a pipe would freeze the window.
        check_regular(&self.path)?;
        read_up_to(&self.path, replay::MOST_BYTES.max(level::MOST_BYTES) as u64)
    }

    /// A change counts once it is the same in two polls in a row, so that a
    /// file is not read while an editor is halfway through saving it.
    fn has_changed(&self) -> bool {
        let now = stamp(&self.path);
        let previous = self.seen.get();
        self.seen.set(now);
        previous == now && now.is_some() && now != self.read.get()
    }
}

/// The current stamp of the regular file at `path`.
fn stamp(path: &Path) -> Stamp {
    let found = fs::metadata(path).ok().filter(fs::Metadata::is_file)?;
    Some((found.modified().ok()?, found.len()))
}
