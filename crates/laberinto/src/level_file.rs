//! Level files, from the disk.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use laberinto_arcade::Texts;
use laberinto_rules::level::{Legend, Level, MOST_BYTES};

use crate::failure::Failure;

/// Reads the level at `path`, and prints its warnings.
pub(crate) fn load(
    path: &Path,
    legend: &Legend,
    texts: &Texts,
) -> Result<Level, Failure> {
    let mut bytes = Vec::new();
    // One byte past the limit is enough to refuse it, even if it never ends.
    let read = File::open(path).and_then(|file| {
        file.take(MOST_BYTES as u64 + 1).read_to_end(&mut bytes)
    });
    read.map_err(|error| Failure::file("failure.read", path, &error, texts))?;
    let reading = Level::read(&bytes, legend)
        .map_err(|problem| Failure::level(path, problem, texts))?;
    for warning in reading.warnings {
        Failure::level(path, warning, texts).report(texts);
    }
    Ok(reading.level)
}
