//! `laberinto sim`: a game with no window, and its states as JSON.

use std::io::{self, BufWriter, Write};
use std::{fs, iter};

use laberinto_arcade::Simulation;
use laberinto_rules::{Input, Outcome};

use super::Flags;
use crate::failure::{self, Failure};

/// Plays the game that the flags describe.
pub(super) fn run(flags: &Flags) -> Result<(), Failure> {
    let script = flags.script()?;
    let most = u32::MAX.into();
    let ticks =
        flags.number("ticks", 0..=most)?.unwrap_or(script.ticks().min(most));
    let every = flags.number("every", 1..=most)?;
    let screenshot = flags.path("screenshot");
    let mut simulation = Simulation::new(&flags.choice()?);
    if screenshot.is_some() {
        simulation = simulation.watched();
    }

    let mut inputs =
        script.inputs().chain(iter::repeat(Input::NONE)).take(ticks as usize);
    let mut output = BufWriter::new(io::stdout().lock());
    failure::printed(
        play(&mut simulation, &mut inputs, every, &mut output),
        flags.texts,
    )?;

    let Some(path) = screenshot else { return Ok(()) };
    // The picture is of the end, also if the states' reader left early.
    let finished = play(&mut simulation, &mut inputs, None, &mut io::sink());
    let picture = finished
        .and_then(|()| simulation.screenshot(flags.texts.language()).to_png());
    let saved = picture.and_then(|bytes| fs::write(path, bytes));
    saved.map_err(|error| {
        Failure::file("failure.write", path, &error, flags.texts)
    })
}

/// Plays until the inputs or the game end. Prints the state after `every` so
/// many ticks, and the final state once.
fn play(
    simulation: &mut Simulation,
    inputs: &mut impl Iterator<Item = Input>,
    every: Option<u64>,
    output: &mut impl Write,
) -> io::Result<()> {
    let mut is_printed = false;
    while simulation.status().outcome == Outcome::Playing
        && let Some(input) = inputs.next()
    {
        simulation.step(&[input]);
        is_printed = every.is_some_and(|every| {
            u64::from(simulation.status().tick) % every == 0
        });
        if is_printed {
            simulation.write_json(output)?;
        }
    }
    if !is_printed {
        simulation.write_json(output)?;
    }
    output.flush()
}
