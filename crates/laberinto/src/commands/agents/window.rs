//! `laberinto play --agent`: agents play in the window.

use std::cell::RefCell;
use std::io::{self, Write};
use std::rc::Rc;
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::time::Duration;
use std::{mem, thread};

use laberinto_agents::process::Limits;
use laberinto_arcade::{Agents, App, Arguments, Occupant, Texts};
use laberinto_play::Session;
use laberinto_rules::Input;

use super::{AgentArgument, Player, Players};
use crate::commands::{Flags, launch, open};
use crate::error::{self, CommandError};
use crate::window::ReplayFiles;

/// The most people who can share the keyboard.
const MAX_PEOPLE: usize = 2;
/// How many pieces of text may be waiting for the standard error.
const LOG_CAPACITY: usize = 256;
/// How long the program waits, at its end, for those to be written.
const LOG_TIMEOUT: Duration = Duration::from_secs(1);

/// The agents, as the arcade sees them. The command keeps a clone, with which
/// it ends them after the window has closed.
#[derive(Clone)]
struct Handle(Rc<RefCell<State>>);

/// The agents of the present game, and what lasts from game to game.
struct State {
    seats: Vec<AgentArgument>,
    limits: Limits,
    players: Players,
    /// The message of each failure so far.
    failures: Vec<String>,
    /// Takes what the agents write to their standard error.
    log: SyncSender<String>,
}

/// Opens the window on a game in which the agents of `--agent` play.
pub(in crate::commands) fn play(flags: &Flags) -> Result<(), CommandError> {
    let (texts, seats, limits) =
        (flags.texts, flags.agents()?, flags.limits()?);
    let people = seats.iter().filter(|it| it.player == Player::Person);
    if people.count() > MAX_PEOPLE {
        return Err(CommandError::usage(
            texts.get("agent.too-many-people"),
            texts.get("usage.see-help"),
        ));
    }
    let choice = flags.for_play(flags.choice_for(seats.len())?);
    let (recorded, mut launch) = (flags.record()?, launch(flags)?);
    launch.records = recorded.is_some();

    let occupants = seats.iter().map(occupant).collect();
    let (log, log_end) = start_log();
    let (players, failures) = Default::default();
    let state = State { seats, limits, players, failures, log };
    let handle = Handle(Rc::new(RefCell::new(state)));
    let app =
        App::with_agents(choice, occupants, Box::new(handle.clone()), launch);
    handle.0.borrow().players.check_started(texts)?;
    let ended =
        open(app, ReplayFiles { watched: None, recorded }, flags, |_| {});

    let errors = handle.finish(texts);
    let _ = log_end.recv_timeout(LOG_TIMEOUT);
    error::report_all(errors.into_iter().chain(ended.err()), texts)
}

/// How the arcade knows the player that an `--agent` stands for.
fn occupant(argument: &AgentArgument) -> Occupant {
    match argument.player {
        Player::Person => Occupant::Person,
        Player::Bot(strength) => Occupant::Bot(strength),
        Player::Program(_) => Occupant::Agent(argument.name.clone()),
    }
}

/// Starts a thread that writes to the standard error, so that a slow terminal
/// does not freeze the window. The receiver is told when it has written an
/// empty text, which marks the end.
fn start_log() -> (SyncSender<String>, Receiver<()>) {
    let (log, queue) = mpsc::sync_channel::<String>(LOG_CAPACITY);
    let (done, end) = mpsc::channel();
    thread::spawn(move || {
        for text in queue.iter().take_while(|text| !text.is_empty()) {
            let _ = io::stderr().write_all(text.as_bytes());
        }
        let _ = done.send(());
    });
    (log, end)
}

impl Handle {
    /// Ends the agents and the log, and returns what the user must be told.
    fn finish(&self, texts: &Texts) -> Vec<CommandError> {
        let state = &mut *self.0.borrow_mut();
        let mut errors = state.players.warnings(texts);
        errors.extend(state.failures.drain(..).map(CommandError::new));
        let last_lines = mem::take(&mut state.players).close();
        state.write(last_lines);
        let _ = state.log.try_send(String::new());
        errors
    }
}

impl State {
    /// Asks for the next moves, and returns whether every agent has one.
    fn poll(&mut self, session: &Session) -> bool {
        let is_ready = self.players.poll(session);
        let lines = self.players.take_errors();
        self.write(lines);
        is_ready
    }

    /// Queues `lines` for the standard error, unless that is far behind.
    fn write(&self, lines: String) {
        if !lines.is_empty() {
            let _ = self.log.try_send(lines);
        }
    }
}

impl Agents for Handle {
    /// Runs the commands again, so that a restart plays an edited agent.
    fn begin(&mut self, session: &Session) {
        let state = &mut *self.0.borrow_mut();
        state.players = Players::start(&state.seats, state.limits, session);
    }

    fn poll(&mut self, session: &Session, inputs: &mut [Input]) -> bool {
        let mut state = self.0.borrow_mut();
        let is_ready = state.poll(session);
        state.players.set_inputs(inputs);
        is_ready
    }

    fn follow(&mut self, session: &Session) {
        let mut state = self.0.borrow_mut();
        state.players.follow(session);
        if session.has_ended() {
            state.players.end(session);
        }
        // An agent that is asked now has usually answered by the next frame.
        state.poll(session);
    }

    fn leave(&mut self, session: &Session) {
        self.0.borrow_mut().players.end(session);
    }

    fn take_failure(&mut self, texts: &Texts) -> Option<String> {
        let mut state = self.0.borrow_mut();
        let message = state.players.take_failure(texts)?;
        if !state.failures.contains(&message) {
            state.failures.push(message.clone());
        }
        Some(as_notice(&message))
    }
}

/// A `message` for a terminal, written as the window's notices are: with a
/// capital letter, and with no backticks.
fn as_notice(message: &str) -> String {
    let mut letters =
        message.chars().map(|it| if it == '`' { '"' } else { it });
    let capital = letters.next().into_iter().flat_map(char::to_uppercase);
    capital.chain(letters).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_notice_begins_with_a_capital_and_has_no_backticks() {
        let notice = as_notice("el agente `ana` falló");
        assert_eq!(notice, "El agente \"ana\" falló");
    }
}
