//! Reads what a tournament plays, and on which seeds.

use std::collections::BTreeMap;
use std::path::Path;

use laberinto_agents::tournament::{self, MAX_GAMES, MAX_JOBS, Plan, Strength};
use laberinto_arcade::{Arguments, Simulation};
use laberinto_learn::scenario::{LevelGenerator, Scenario};
use laberinto_play::Mode;

use super::{entrants, explain};
use crate::commands::agents::STRENGTHS;
use crate::commands::{Flags, generate};
use crate::error::CommandError;

/// How many seeds are played, unless `--seeds` says otherwise.
const DEFAULT_SEEDS: u64 = 10;

/// All that the flags decide, except the scenario.
pub(super) fn read(flags: &Flags) -> Result<Plan, CommandError> {
    let mut limits = flags.limits()?;
    if let Some(steps) = flags.number("max-steps", 1..=u32::MAX.into())? {
        limits.max_steps = steps as u32;
    }
    Ok(Plan {
        entrants: entrants::read(flags)?,
        seeds: seeds(flags)?,
        limits,
        bots: flags.one_of("bots", &STRENGTHS)?.unwrap_or(Strength::Strong),
        jobs: flags.number("jobs", 1..=MAX_JOBS as u64)?.map(|it| it as usize),
        replays: flags.path("replays").map(Path::to_owned),
    })
}

/// The game, its mode and its setup.
pub(super) fn scenario(flags: &Flags) -> Result<Scenario, CommandError> {
    let mode = flags.playable_mode()?;
    let generator = flags
        .is_on("new-levels")
        .then(|| generator(mode, flags))
        .transpose()?;
    // Any one of the generated levels shows whether the other flags fit them.
    let level = match &generator {
        Some(generator) => Some(
            generator
                .generate(0)
                .map_err(|it| generate::explain(&it, flags))?,
        ),
        None => flags.level()?,
    };
    let game = Simulation::new(&flags.choice_on(level)?);
    let scenario = Scenario::of(mode, game.session().setup().clone())
        .expect("a choice has a stage that exists");
    Ok(match generator {
        Some(generator) => scenario.generating(generator),
        None => scenario,
    })
}

/// What makes a level of `mode` for each seed.
fn generator(
    mode: &'static Mode,
    flags: &Flags,
) -> Result<LevelGenerator, CommandError> {
    if flags.has("level") {
        return Err(flags.conflict("--new-levels", "--level"));
    }
    let size = generate::size(mode.generator(), flags)?;
    let own = |(name, value): (&str, &str)| (name.into(), value.into());
    let options = BTreeMap::from_iter(flags.settings("generator").map(own));
    LevelGenerator::new(mode, Some((size.width, size.height)), &options)
        .map_err(|error| generate::explain(&error, flags))
}

/// The seeds that `--seed` lists or begins, or else secret ones.
fn seeds(flags: &Flags) -> Result<Vec<u64>, CommandError> {
    let count = flags.number("seeds", 1..=MAX_GAMES as u64)?;
    let list = |word: &str| -> Option<Vec<u64>> {
        word.split(',').map(|seed| seed.trim().parse().ok()).collect()
    };
    let help = flags.texts.get("tournament.seed-form");
    let given =
        flags.parsed("given-seeds", list, help.clone())?.unwrap_or_default();
    let wanted = count.unwrap_or(DEFAULT_SEEDS);
    match given[..] {
        [] => tournament::secret_seeds(wanted as usize)
            .map_err(|error| explain(&error, flags.texts)),
        [first] => Ok((0..wanted).map(|it| first.wrapping_add(it)).collect()),
        _ if count.is_some() => {
            Err(flags.bad_value("given-seeds", help).into())
        }
        _ => Ok(given),
    }
}
