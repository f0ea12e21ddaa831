//! Laberinto beside Granatier, KDE's Bomberman, and beside an earlier release
//! of its own, measured in one run on one machine.
//!
//! It prints the section "Figures" of `docs/performance.md`, which also has the
//! method.

mod headless;
mod modes;
mod release;
mod rounds;
mod subject;
mod table;
mod usage;
mod windowed;

use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::thread;

use anyhow::Result;

use crate::{command, files};
pub(crate) use modes::MODES;
use release::Release;
use rounds::Rounds;
pub(crate) use subject::Subject;
use table::{Baseline, Row};
pub(crate) use windowed::Bench;

/// What to measure.
#[derive(clap::Args)]
pub(crate) struct Options {
    /// Measure only this [default: both].
    part: Option<Part>,
    /// Also build and measure the earlier release whose source is here.
    #[arg(long, value_name = "FOLDER")]
    earlier: Option<PathBuf>,
    /// Open this binary's window, in place of a new release build's.
    #[arg(long, value_name = "PATH")]
    program: Option<PathBuf>,
    /// How many times to measure everything. The median counts.
    #[arg(long, value_name = "N", default_value = "3")]
    rounds: NonZeroUsize,
    /// Give every window a sound server to play to.
    #[arg(long)]
    sound: bool,
}

/// A half of the comparison.
#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Part {
    /// Launch time, memory and CPU in a window.
    Window,
    /// Ticks and frames a second, with no window.
    Ticks,
}

/// Prints the tables in Markdown, and its progress to standard error.
pub(crate) fn run(options: &Options) -> Result<()> {
    let mut releases = vec![Release::in_folder(&files::root()?)?];
    if let Some(folder) = &options.earlier {
        releases.push(Release::in_folder(folder)?);
    }
    // Everything is built first, so that no build fails after a long wait.
    let (mut programs, mut benchmarks) = (Vec::new(), Vec::new());
    if options.part != Some(Part::Ticks) {
        programs.push(command::program(options.program.as_deref())?);
        programs.extend(releases.get(1).map(Release::program).transpose()?);
    }
    if options.part != Some(Part::Window) {
        let built = releases.iter().map(Release::benchmarks);
        benchmarks = built.collect::<Result<_>>()?;
    }
    println!(
        "Laberinto {} on {} cores of {}, with{} a sound server. Each figure is \
        the median of {} rounds.\n",
        releases[0].version,
        thread::available_parallelism()?,
        usage::processor()?,
        if options.sound { "" } else { "out" },
        options.rounds,
    );
    if !programs.is_empty() {
        compare_windows(options, &releases, &programs)?;
    }
    if !benchmarks.is_empty() {
        compare_ticks(options, &releases, &benchmarks)?;
    }
    Ok(())
}

/// Prints what a window costs, given the program of each of the `releases`.
fn compare_windows(
    options: &Options,
    releases: &[Release],
    programs: &[PathBuf],
) -> Result<()> {
    let (bench, granatier) =
        (Bench::start(options.sound)?, Subject::granatier());
    let (mut ours, mut theirs) = (Rounds::new(), Vec::new());
    for number in 1..=options.rounds.get() {
        if let Some(granatier) = granatier {
            eprintln!("Round {number}: Granatier");
            theirs.push(bench.measure(granatier)?);
        }
        ours.add(number, releases, |index, mode| {
            bench.measure(Subject::Laberinto(&programs[index], mode)).map(Some)
        })?;
    }
    let peer = table::medians(&theirs);
    let baseline = || peer.map_or(Baseline::None, Baseline::Peer);
    let first = peer.map(|figures| Row {
        label: "Granatier",
        figures,
        baseline: Baseline::None,
    });
    let rest = ours.rows().map(|row| Row { baseline: baseline(), ..row });
    let table = table::render(windowed::COLUMNS, first.into_iter().chain(rest));
    println!("### A window\n\n{table}");
    if let Some(earlier) = releases.get(1) {
        let rows =
            ours.rows().filter(|it| !matches!(it.baseline, Baseline::None));
        let table = table::render(windowed::COLUMNS, rows);
        println!("### A window, beside {}\n\n{table}", earlier.version);
    }
    Ok(())
}

/// Prints the rates with no window, given the benchmarks of each of the
/// `releases`.
fn compare_ticks(
    options: &Options,
    releases: &[Release],
    benchmarks: &[PathBuf],
) -> Result<()> {
    let mut rounds = Rounds::new();
    for number in 1..=options.rounds.get() {
        rounds.add(number, releases, |index, mode| {
            let measure =
                |name: String| headless::measure(&benchmarks[index], &name);
            mode.benchmark().map(measure).transpose()
        })?;
    }
    let beside = releases.get(1).map(|it| format!(", beside {}", it.version));
    let table = table::render(headless::COLUMNS, rounds.rows());
    println!("### With no window{}\n\n{table}", beside.unwrap_or_default());
    Ok(())
}
