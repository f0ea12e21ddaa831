//! Ticks a second with no window, on one core.

use std::process::Command;

use anyhow::{Context, Result};

use super::Mode;
use super::table::Column;
use crate::command::{cargo, output};
use crate::files;

/// What is measured.
pub(super) const COLUMNS: [Column; 2] =
    [("Ticks a second", 0), ("With the frame drawn", 0)];
/// Each column's group of benchmarks, and the ticks in one of its iterations.
const GROUPS: [(&str, f64); 2] = [("ticks", 20_000.0), ("frames", 900.0)];
/// Has criterion run those briefly, and print a line for each.
const BENCH: &str = "bench --locked --package laberinto-arcade --bench speed \
    -- ^(ticks|frames)/ --output-format bencher --discard-baseline \
    --warm-up-time 0.5 --measurement-time 2";
/// What to do if ale-py is missing.
const INSTALL: &str = "ale-py is missing. To install it:\n  \
    python3 -m venv target/peers && target/peers/bin/pip install ale-py";

/// The figures of each of `modes`, from the project's own benchmarks.
pub(super) fn laberinto(modes: &[Mode]) -> Result<Vec<[f64; 2]>> {
    eprintln!("Running the benchmarks");
    let report = output(&mut cargo(BENCH))?;
    let rates = |mode: &Mode| {
        let [bare, drawn] = GROUPS.map(|(group, ticks)| {
            let name = format!("{group}/{}-{}", mode.game, mode.name);
            let taken = nanoseconds(&report, &name);
            Ok::<_, anyhow::Error>(ticks * 1e9 / taken.context(name)?)
        });
        Ok([bare?, drawn?])
    };
    modes.iter().map(rates).collect()
}

/// ale-py's figures, if it is installed.
pub(super) fn ale() -> Result<Option<[f64; 2]>> {
    let python = files::root()?.join("target/peers/bin/python");
    let run = |code| output(Command::new(&python).args(["-c", code]));
    if run("import ale_py").is_err() {
        eprintln!("{INSTALL}");
        return Ok(None);
    }
    eprintln!("Measuring ale-py");
    let line = run(include_str!("ale.py"))?;
    let (bare, drawn) = line.trim().split_once(' ').context("two figures")?;
    Ok(Some([bare.parse()?, drawn.parse()?]))
}

/// How long an iteration of the benchmark `name` took, by criterion's `report`.
fn nanoseconds(report: &str, name: &str) -> Option<f64> {
    let (_, rest) = report.split_once(&format!("test {name} ..."))?;
    let (_, rest) = rest.split_once("bench:")?;
    rest.split_whitespace().next()?.replace(',', "").parse().ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_time_is_read_from_the_line_with_just_that_name() {
        let report = "test a/bc ... bench:  7 ns/iter (+/- 1)\n\
            test a/b ... bench:   1,234 ns/iter (+/- 5)\n";
        assert_eq!(nanoseconds(report, "a/b"), Some(1234.0));
        assert_eq!(nanoseconds(report, "a/c"), None);
    }
}
