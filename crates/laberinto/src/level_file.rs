//! Reads the level files that a command names.

mod watched;

use std::path::Path;

use laberinto_arcade::{Mode, Texts, Title};
use laberinto_rules::level::{self, Level};

use crate::error::CommandError;
use crate::files::read_up_to;
pub(crate) use watched::Watched;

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
