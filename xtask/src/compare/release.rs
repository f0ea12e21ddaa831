//! The source of one release, and the programs that are built from it.

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use serde_json::Value;

use crate::command::{cargo, output};

/// Builds the program as players get it.
const BUILD_PROGRAM: &str = "build --release --package laberinto";
/// Builds the benchmarks of ticks and frames.
const BUILD_BENCHMARKS: &str =
    "bench --no-run --package laberinto-arcade --bench speed";

/// A copy of the repository. It is built in its own `target` folder.
pub(super) struct Release {
    folder: PathBuf,
    /// Its version, such as `0.1.0`.
    pub(super) version: String,
}

impl Release {
    /// The release whose source is in `folder`.
    pub(super) fn in_folder(folder: &Path) -> Result<Self> {
        ensure!(
            folder.join("crates/laberinto/Cargo.toml").is_file(),
            "{} does not hold the source of Laberinto",
            folder.display()
        );
        let folder = folder.canonicalize()?;
        let id = output(cargo("pkgid laberinto").current_dir(&folder))?;
        let (_, version) = id.rsplit_once(['#', '@']).context(id.clone())?;
        Ok(Self { version: version.to_owned(), folder })
    }

    /// Builds its program, and returns the path.
    pub(super) fn program(&self) -> Result<PathBuf> {
        self.build(cargo(BUILD_PROGRAM))
    }

    /// Builds its benchmarks, and returns the path of their program.
    pub(super) fn benchmarks(&self) -> Result<PathBuf> {
        self.build(cargo(BUILD_BENCHMARKS))
    }

    /// Runs a `build`, and returns the path of the program that it makes.
    fn build(&self, mut build: Command) -> Result<PathBuf> {
        build.args(["--locked", "--target-dir", "target"]);
        build.arg("--message-format=json-render-diagnostics");
        let messages = output(build.current_dir(&self.folder))?;
        let program = messages.lines().rev().find_map(|line| {
            let message: Value = serde_json::from_str(line).ok()?;
            message["executable"].as_str().map(PathBuf::from)
        });
        program.with_context(|| format!("{build:?} made no program"))
    }
}
