//! Measures the generators: how many of their levels have no warning, and how
//! many the bot wins.
//!
//! `cargo run -p laberinto-play --example generated -- [ARGUMENTS]` prints a
//! Markdown table. The arguments may come in any order:
//!
//! | Argument | Meaning |
//! |---|---|
//! | `1000` | The number of levels, from seed 0 up. It is 100 if left out |
//! | `pacman`, `battle` | Only the modes of this game, or with this name |
//! | `41x21` | The size |
//! | `difficulty=hard` | An option of the generator |
//!
//! Each level is printed, read back, and played once by the [`Solver`]. The
//! exit status is 1 if a level has a warning, or if the bot wins under 90% of
//! the levels of a mode. A battle has no such minimum: its row counts the
//! rounds that somebody won, and then the wins from each start.

use std::process::ExitCode;

use laberinto_play::{Mode, Solver, Summary};
use laberinto_rules::board::Size;
use laberinto_rules::generate::GenerateError;
use laberinto_rules::level::Level;
use laberinto_rules::{Options, Setup, TICKS_PER_SECOND};

/// The least share of the levels that the bot should win, in a hundred.
const WANTED_PERCENT: u64 = 90;
/// How many of the seeds that were not won are listed.
const LISTED_SEEDS: usize = 12;

/// What the arguments ask for.
struct Trial {
    count: u64,
    /// The names of a game and of a mode, which a mode must have.
    names: Vec<String>,
    size: Option<Size>,
    /// The name and the value of each option.
    options: Vec<(String, String)>,
}

/// What the levels of one mode came to.
#[derive(Default)]
struct Tally {
    /// How many were read back unchanged, with no warning.
    clean: u64,
    /// How long each win took, in ticks.
    wins: Vec<u32>,
    /// The seeds of the levels that were not won.
    others: Vec<u64>,
    /// In a battle, the wins from each start, in reading order.
    wins_by_start: Vec<u32>,
}

/// Prints a row for each mode that is asked for.
fn main() -> ExitCode {
    let trial = Trial::parse(std::env::args().skip(1));
    let modes = Vec::from_iter(Mode::all().iter().filter(|it| trial.has(it)));
    if modes.is_empty() || trial.count == 0 {
        eprintln!(
            "usage: generated [COUNT] [GAME] [MODE] [WxH] [KEY=VALUE]..."
        );
        return ExitCode::from(2);
    }
    println!(
        "| Mode | Levels | No warning | Won | Median win \
        | Wins from each start | Seeds not won |"
    );
    println!("|---|--:|--:|--:|--:|---|---|");
    let mut all_passed = true;
    for mode in modes {
        match trial.play(mode) {
            Ok(mut tally) => all_passed &= tally.print(mode, trial.count),
            Err(error) => {
                eprintln!("{} {}: {error}", mode.game(), mode.name());
                all_passed = false;
            }
        }
    }
    ExitCode::from(u8::from(!all_passed))
}

impl Trial {
    /// Tells the `arguments` apart by their form.
    fn parse(arguments: impl Iterator<Item = String>) -> Self {
        let mut trial =
            Self { count: 100, names: vec![], size: None, options: vec![] };
        let size = |word: &str| {
            let (width, height) = word.split_once('x')?;
            Some(Size {
                width: width.parse().ok()?,
                height: height.parse().ok()?,
            })
        };
        for word in arguments {
            if let Ok(count) = word.parse() {
                trial.count = count;
            } else if let Some((name, value)) = word.split_once('=') {
                trial.options.push((name.to_owned(), value.to_owned()));
            } else if let Some(size) = size(&word) {
                trial.size = Some(size);
            } else {
                trial.names.push(word);
            }
        }
        trial
    }

    /// Whether `mode` is asked for.
    fn has(&self, mode: &Mode) -> bool {
        self.names.iter().all(|name| name == mode.game() || name == mode.name())
    }

    /// Generates, reads and plays the levels of `mode`.
    fn play(&self, mode: &'static Mode) -> Result<Tally, GenerateError> {
        let generator = mode.generator();
        let size = self.size.unwrap_or(generator.default_size());
        let mut options = Options::default();
        for (name, value) in &self.options {
            generator.set(&mut options, name, value)?;
        }
        let mut tally = Tally::default();
        for seed in 0..self.count {
            let level = generator.generate(seed, size, &options)?;
            let read = Level::read(level.to_string().as_bytes(), mode.legend());
            tally.clean +=
                u64::from(read.is_ok_and(|it| {
                    it.warnings.is_empty() && it.level == level
                }));
            let setup = Setup::default().seeded(seed).on(level);
            let mut solver = Solver::new(mode, &setup, 1).expect("a stage 1");
            while solver.step() {}
            tally.add(seed, &solver.summary());
        }
        Ok(tally)
    }
}

impl Tally {
    /// Counts the one game on the level of `seed`.
    fn add(&mut self, seed: u64, game: &Summary) {
        match game.median_ticks {
            Some(ticks) => self.wins.push(ticks),
            None => self.others.push(seed),
        }
        self.wins_by_start.resize(game.wins_by_start.len(), 0);
        for (all, wins) in
            self.wins_by_start.iter_mut().zip(&game.wins_by_start)
        {
            *all += wins;
        }
    }

    /// Prints the row of `count` levels. Returns whether they passed.
    fn print(&mut self, mode: &Mode, count: u64) -> bool {
        self.wins.sort_unstable();
        let median = self.wins.get(self.wins.len() / 2).copied().unwrap_or(0);
        let won = self.wins.len() as u64;
        println!(
            "| {} {} | {count} | {} | {won} | {} s | {} | {} |",
            mode.game(),
            mode.name(),
            self.clean,
            median / TICKS_PER_SECOND,
            list(&self.wins_by_start),
            list(&self.others[..self.others.len().min(LISTED_SEEDS)]),
        );
        let is_battle = !self.wins_by_start.is_empty();
        self.clean == count
            && (is_battle || won * 100 >= count * WANTED_PERCENT)
    }
}

/// `numbers`, with commas between them.
fn list(numbers: &[impl ToString]) -> String {
    Vec::from_iter(numbers.iter().map(ToString::to_string)).join(", ")
}
