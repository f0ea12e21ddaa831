//! End-to-end runs: the real program, with real keys, pixels and sound.
//!
//! It plays on a private X server (Xvfb) and a private sound server
//! (PulseAudio), so a run needs no devices and leaves the desktop alone. A
//! scenario gets a [`Rig`], launches an [`App`](app::App) on it, and waits for
//! what a player would see or hear. It never counts on how long a thing takes.
//! To add one, write a file under `scenarios` and list it there.

mod app;
pub(crate) mod display;
mod picture;
pub(crate) mod process;
mod rig;
mod scenarios;
pub(crate) mod sound;
mod stop;
pub(crate) mod wait;

use std::path::PathBuf;
use std::time::Instant;

use anyhow::{Result, ensure};

use crate::command;
use rig::{Devices, Rig};
use scenarios::Scenario;

/// What to run, and on which program.
#[derive(clap::Args)]
pub(crate) struct Options {
    /// Scenarios, or parts of their names [default: all].
    names: Vec<String>,
    /// Test this binary, and build nothing.
    #[arg(long, value_name = "PATH")]
    program: Option<PathBuf>,
}

/// Runs the scenarios, and ends the process with status 1 if any failed.
pub(crate) fn run(options: &Options) -> Result<()> {
    let chosen = choose(&options.names)?;
    let program = command::program(options.program.as_deref())?;
    let devices = Devices::start()?;
    let passes = |scenario: &&Scenario| {
        report(scenario.0, || {
            scenario.1(&Rig::new(scenario.0, &program, &devices)?)
        })
    };
    let passed = chosen.iter().filter(passes).count();
    // `exit` runs no destructors, and the servers must stop.
    drop(devices);
    println!("{passed} passed, {} failed", chosen.len() - passed);
    if passed < chosen.len() {
        std::process::exit(1);
    }
    Ok(())
}

/// The scenarios whose names hold one of `names`, each of which must fit one.
fn choose(names: &[String]) -> Result<Vec<Scenario>> {
    let all: Vec<&str> = scenarios::all().map(|(name, _)| name).collect();
    for part in names {
        ensure!(
            all.iter().any(|name| name.contains(part)),
            "no scenario is called `{part}`; there are: {}",
            all.join(", ")
        );
    }
    let is_wanted = |(name, _): &Scenario| {
        names.is_empty() || names.iter().any(|part| name.contains(part))
    };
    Ok(scenarios::all().filter(is_wanted).collect())
}

/// Runs one scenario, prints how it went, and says whether it passed.
fn report(name: &str, scenario: impl FnOnce() -> Result<()>) -> bool {
    let start = Instant::now();
    let result = scenario();
    let verdict = if result.is_ok() { "ok" } else { "FAILED" };
    println!("{verdict:6} {name} ({:.1} s)", start.elapsed().as_secs_f32());
    result.inspect_err(|error| println!("       {error:#}")).is_ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn part_of_a_name_chooses_the_scenarios_that_have_it() {
        let chosen = choose(&["no-".to_owned()]).unwrap();
        assert!(chosen.len() >= 2);
        assert!(chosen.iter().all(|(name, _)| name.contains("no-")));
    }

    #[test]
    fn a_mistyped_name_is_refused_and_does_not_pass_unnoticed() {
        assert!(choose(&["menu".to_owned(), "chess".to_owned()]).is_err());
    }
}
