//! `laberinto sim`: a game with no window, and its states as JSON.

use std::io::{self, BufWriter, Write};

use laberinto_arcade::{Arguments, Simulation};
use laberinto_rules::replay::MOST_TICKS;
use laberinto_rules::{Input, Outcome, TICKS_PER_SECOND};

use super::Flags;
use crate::error::{self, CommandError};
use crate::output::Output;

/// How long a bot plays a game that does not end: three hours.
const BOT_TICKS: u64 = 3 * 3600 * TICKS_PER_SECOND as u64;

/// A simulation, with its source of inputs and its time limit.
struct Run<I> {
    simulation: Simulation,
    /// The inputs of `--keys` that are still to come.
    script: I,
    /// Whether the bot plays after the script ends. Otherwise there is no
    /// input.
    has_bot: bool,
    /// The tick to stop at.
    last: u64,
}

/// Plays the game that the flags describe.
pub(super) fn run(flags: &Flags) -> Result<(), CommandError> {
    let (texts, script, has_bot) =
        (flags.texts, flags.script()?, flags.is_on("bot"));
    let default =
        if has_bot { BOT_TICKS } else { script.ticks().min(u32::MAX.into()) };
    let last = flags.number("ticks", 0..=u32::MAX.into())?.unwrap_or(default);
    let every = flags.number("every", 1..=u32::MAX.into())?;
    let mut simulation = Simulation::new(&flags.choice()?);
    let (screenshot, record) = (flags.output("screenshot"), flags.record()?);
    if screenshot.is_some() {
        simulation = simulation.watched();
    }
    if record.is_some() {
        if last > MOST_TICKS.into() {
            return Err(CommandError::usage(
                texts.with("usage.too-long", &[("most", &MOST_TICKS)]),
                texts.get("usage.see-help"),
            ));
        }
        simulation = simulation.recorded();
    }

    let mut run = Run { simulation, script: script.inputs(), has_bot, last };
    error::check_output(
        run.print(every, &mut BufWriter::new(io::stdout().lock())),
        texts,
    )?;
    // The files show the end of the game, even if standard output closed early.
    while (screenshot.is_some() || record.is_some()) && run.step() {}
    let save = |output: Output, bytes: io::Result<Vec<u8>>| {
        let saved = bytes.and_then(|bytes| output.write(&bytes));
        saved.map_err(|error| output.explain(&error, texts))
    };
    if let Some((output, replay)) = record.zip(run.simulation.replay()) {
        save(output, Ok(replay.to_bytes()))?;
    }
    screenshot.map_or(Ok(()), |output| {
        save(output, run.simulation.screenshot(texts.language()).to_png())
    })
}

impl<I: Iterator<Item = Input>> Run<I> {
    /// Plays a tick, unless the game or the time is over. Returns whether it
    /// did.
    fn step(&mut self) -> bool {
        let status = self.simulation.status();
        let goes_on = status.outcome == Outcome::Playing
            && u64::from(status.tick) < self.last;
        if goes_on {
            let idle = (!self.has_bot).then_some(Input::NONE);
            self.simulation.step(self.script.next().or(idle).as_slice());
        }
        goes_on
    }

    /// Plays to the end. Prints the state at intervals of `every` ticks, and
    /// the final state once.
    fn print(
        &mut self,
        every: Option<u64>,
        output: &mut impl Write,
    ) -> io::Result<()> {
        let mut is_printed = false;
        while self.step() {
            let tick = u64::from(self.simulation.status().tick);
            is_printed = every.is_some_and(|every| tick.is_multiple_of(every));
            if is_printed {
                self.simulation.write_json(output)?;
            }
        }
        if !is_printed {
            self.simulation.write_json(output)?;
        }
        output.flush()
    }
}
