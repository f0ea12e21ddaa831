//! Ticks and frames a second with no window, on one core.

use std::path::Path;

use anyhow::{Context, Result};

use super::table::Column;
use crate::command::output;
use crate::e2e::process;

/// What is measured.
pub(super) const COLUMNS: [Column; 2] =
    [("Millions of ticks a second", 1), ("Thousands of frames a second", 1)];
/// Each column's group of benchmarks, and how many of the column's units one of
/// its iterations does.
const GROUPS: [(&str, f64); 2] = [("ticks", 0.02), ("frames", 0.9)];
/// Has criterion run briefly, and print a line for each benchmark.
const BRIEFLY: &str = "--bench --noplot --output-format bencher \
    --discard-baseline --nresamples 1001 \
    --warm-up-time 0.1 --measurement-time 0.3";

/// Runs the benchmarks called `name` in `program`, and returns a figure for
/// each of the [`COLUMNS`].
pub(super) fn measure(program: &Path, name: &str) -> Result<[f64; 2]> {
    let home = process::scratch()?;
    let mut command = process::command(program, home.path());
    command.env("CRITERION_HOME", home.path());
    command.args(BRIEFLY.split(' ')).arg(format!("^(ticks|frames)/{name}$"));
    let report = output(&mut command)?;
    let [ticks, frames] = GROUPS.map(|(group, units)| {
        let name = format!("{group}/{name}");
        let taken = nanoseconds(&report, &name);
        let rate = taken.map(|taken| units * 1e9 / taken);
        rate.with_context(|| format!("no benchmark is called `{name}`"))
    });
    Ok([ticks?, frames?])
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
