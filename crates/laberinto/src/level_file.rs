//! Level files, from the disk.

use std::path::Path;

use laberinto_arcade::Texts;
use laberinto_rules::level::{Legend, Level, MOST_BYTES};

use crate::failure::Failure;
use crate::files::read_up_to;

/// Reads the level at `path`, and prints its warnings.
pub(crate) fn load(
    path: &Path,
    legend: &Legend,
    texts: &Texts,
) -> Result<Level, Failure> {
    let bytes = read_up_to(path, MOST_BYTES as u64)
        .map_err(|error| Failure::file("failure.read", path, &error, texts))?;
    let reading = Level::read(&bytes, legend)
        .map_err(|problem| Failure::level(path, problem, texts))?;
    for warning in reading.warnings {
        Failure::level(path, warning, texts).report(texts);
    }
    Ok(reading.level)
}
