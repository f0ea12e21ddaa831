//! `laberinto sim`: a game with no window, and its states as JSON.

use std::io::{self, BufWriter, Write};
use std::iter;

use laberinto_agents::process::Limits;
use laberinto_arcade::{Arguments, Simulation, Texts};
use laberinto_play::Seat;
use laberinto_rules::replay::MOST_TICKS;
use laberinto_rules::{Input, MAX_PLAYERS, Outcome, TICKS_PER_SECOND};

use super::Flags;
use super::agents::{self, AgentArgument, Player, Players};
use crate::error::{self, CommandError};
use crate::output::Output;

/// How long a bot or an agent plays a game that does not end: three hours.
const BOT_TICKS: u64 = 3 * 3600 * TICKS_PER_SECOND as u64;

/// A simulation, with its source of inputs and its time limit.
struct Run<I> {
    simulation: Simulation,
    /// The inputs of `--keys` that are still to come.
    script: I,
    /// Whether the bot plays after the script ends. Otherwise there is no
    /// input.
    has_bot: bool,
    /// The agents, if `--agent` gives the seats. Then there is no script.
    agents: Option<Players>,
    /// The tick to stop at.
    last: u64,
}

/// Plays the game that the flags describe.
pub(super) fn run(flags: &Flags) -> Result<(), CommandError> {
    let (texts, script, has_bot) =
        (flags.texts, flags.script()?, flags.is_on("bot"));
    let (seats, limits) = (seats(flags)?, flags.limits()?);
    let default = if has_bot || !seats.is_empty() {
        BOT_TICKS
    } else {
        script.ticks().min(u32::MAX.into())
    };
    let last = flags.number("ticks", 0..=u32::MAX.into())?.unwrap_or(default);
    let every = flags.number("every", 1..=u32::MAX.into())?;
    let mut simulation = Simulation::new(&flags.choice_for(seats.len())?);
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

    let agents = start_agents(&seats, limits, &mut simulation);
    agents.iter().try_for_each(|agents| agents.check_started(texts))?;

    let script = script.inputs();
    let mut run = Run { simulation, script, has_bot, agents, last };
    error::check_output(
        run.print(every, &mut BufWriter::new(io::stdout().lock())),
        texts,
    )?;
    // The files show the end of the game, even if standard output closed early.
    while (screenshot.is_some() || record.is_some()) && run.step() {}
    let mut errors = run.end_agents(texts);
    errors.extend(save(&mut run.simulation, record, screenshot, texts).err());
    error::report_all(errors, texts)
}

/// What each `--agent` says, if that fits the other flags.
fn seats(flags: &Flags) -> Result<Vec<AgentArgument>, CommandError> {
    let (texts, seats) = (flags.texts, flags.agents()?);
    let other = [("--keys", flags.has("keys")), ("--bot", flags.is_on("bot"))]
        .into_iter()
        .find(|&(_, is_given)| is_given && !seats.is_empty());
    if let Some((flag, _)) = other {
        let advice = texts.get("agent.seat-for-bot");
        return Err(flags.conflict("--agent", flag).with_more_help(&advice));
    }
    if seats.iter().any(|it| it.player == Player::Person) {
        return Err(agents::no_person(texts));
    }
    Ok(seats)
}

/// Gives the first seats of `simulation` to the players of `seats`, if there
/// are any, and starts their programs.
fn start_agents(
    seats: &[AgentArgument],
    limits: Limits,
    simulation: &mut Simulation,
) -> Option<Players> {
    for (number, written) in seats.iter().enumerate() {
        let seat = match written.player {
            Player::Bot(strength) => Seat::Bot(strength),
            _ => Seat::Local,
        };
        simulation.set_seat(number, seat);
    }
    let session = simulation.session();
    (!seats.is_empty()).then(|| Players::start(seats, limits, session))
}

/// Writes the replay and the last frame of `simulation`, if they are wanted.
fn save(
    simulation: &mut Simulation,
    record: Option<Output>,
    screenshot: Option<Output>,
    texts: &Texts,
) -> Result<(), CommandError> {
    if let Some((output, replay)) = record.zip(simulation.replay()) {
        output.save(&replay.to_bytes(), texts)?;
    }
    let Some(output) = screenshot else { return Ok(()) };
    let picture = simulation.screenshot(texts.language()).to_png();
    output.save(&picture.map_err(|it| output.explain(&it, texts))?, texts)
}

/// Plays a tick with the moves of `agents`, unless all of them have failed.
/// Returns whether it did.
fn step_with(agents: &mut Players, simulation: &mut Simulation) -> bool {
    let mut is_ready = false;
    while !is_ready {
        is_ready = agents.wait_briefly(simulation.session());
        show(&agents.take_errors());
    }
    if agents.have_all_failed() {
        return false;
    }
    let mut inputs = [Input::NONE; MAX_PLAYERS];
    agents.set_inputs(&mut inputs);
    simulation.step_seated(&inputs);
    agents.follow(simulation.session());
    true
}

/// Passes on the `lines` that agents have written to their standard error.
fn show(lines: &str) {
    // If standard error is closed, there is nowhere to report that.
    let _ = io::stderr().write_all(lines.as_bytes());
}

impl<I: Iterator<Item = Input>> Run<I> {
    /// Plays a tick, unless the game or the time is over. Returns whether it
    /// did.
    fn step(&mut self) -> bool {
        let status = self.simulation.status();
        let goes_on = status.outcome == Outcome::Playing
            && u64::from(status.tick) < self.last;
        if !goes_on {
            return false;
        }
        if let Some(agents) = &mut self.agents {
            return step_with(agents, &mut self.simulation);
        }
        let idle = (!self.has_bot).then_some(Input::NONE);
        self.simulation.step(self.script.next().or(idle).as_slice());
        true
    }

    /// Ends the agents, and returns the warnings and then the errors about
    /// them.
    fn end_agents(&mut self, texts: &Texts) -> Vec<CommandError> {
        let mut agents = self.agents.take().unwrap_or_default();
        agents.end(self.simulation.session());
        let mut errors = agents.warnings(texts);
        let failures = iter::from_fn(|| agents.take_failure(texts));
        errors.extend(failures.map(CommandError::new));
        show(&agents.close());
        errors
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
