//! Laberinto beside its peers, measured in one run on one machine.
//!
//! The peers are Granatier, KDE's Bomberman, for what a window costs, and
//! ale-py's Ms. Pac-Man for ticks a second. `docs/performance.md` has the
//! method.

mod headless;
mod table;
mod windowed;

use std::path::PathBuf;

use anyhow::Result;

use crate::command;
use windowed::{Bench, Stretch};

/// Each of Laberinto's games, and a mode of it.
const MODES: [Mode; 5] = [
    Mode {
        stretch: Stretch::SHORT,
        ..Mode::new("Pac-Man", "pacman", "standard")
    },
    Mode::new("Pac-Man, arcade", "pacman", "arcade"),
    Mode {
        has_prelude: true,
        ..Mode::new("Bomberman", "bomberman", "standard")
    },
    Mode {
        has_prelude: true,
        ..Mode::new("Bomberman, battle", "bomberman", "battle")
    },
    Mode::new("Tom & Jerry", "tomjerry", "standard"),
];

/// One row of each table.
struct Mode {
    /// What the row is headed.
    label: &'static str,
    /// The game's name on the command line.
    game: &'static str,
    /// The mode's.
    name: &'static str,
    /// Whether a lobby or an opening lies between its start page and its play.
    has_prelude: bool,
    /// How much of its play is measured in a window.
    stretch: Stretch,
}

impl Mode {
    /// With no lobby or opening, and the usual stretch.
    const fn new(
        label: &'static str,
        game: &'static str,
        name: &'static str,
    ) -> Self {
        Self { label, game, name, has_prelude: false, stretch: Stretch::USUAL }
    }
}

/// What to measure.
#[derive(clap::Args)]
pub(crate) struct Options {
    /// Make only this table [default: both].
    table: Option<Table>,
    /// Open this binary's window, in place of a new release build's.
    #[arg(long, value_name = "PATH")]
    program: Option<PathBuf>,
    /// Give every window a sound server to play to.
    #[arg(long)]
    sound: bool,
}

/// A half of the comparison.
#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Table {
    /// Launch time, memory and CPU, beside Granatier's.
    Window,
    /// Ticks a second, beside ale-py's frames.
    Ticks,
}

/// Prints the tables in Markdown, and its progress to standard error.
pub(crate) fn run(options: &Options) -> Result<()> {
    if options.table != Some(Table::Ticks) {
        compare_windows(options)?;
    }
    if options.table != Some(Table::Window) {
        let ours = headless::laberinto(&MODES)?;
        let labels = MODES.iter().map(|mode| mode.label);
        let rows: Vec<_> = labels.zip(ours).collect();
        let peer = headless::ale()?.map(|rates| ("ale-py, Ms. Pac-Man", rates));
        println!("{}", table::render(headless::COLUMNS, peer, &rows));
    }
    Ok(())
}

/// Prints the table of what each window costs.
fn compare_windows(options: &Options) -> Result<()> {
    let program = command::program(options.program.as_deref())?;
    let bench = Bench::start(options.sound)?;
    let peer = bench.granatier()?.map(|costs| ("Granatier", costs));
    let row = |mode: &Mode| Ok((mode.label, bench.laberinto(&program, mode)?));
    let rows = MODES.iter().map(row).collect::<Result<Vec<_>>>()?;
    println!("{}", table::render(windowed::COLUMNS, peer, &rows));
    Ok(())
}
