//! An agent that plays one game after another.

use std::time::{Duration, Instant};

use laberinto_learn::game::{Action, AnyGame};
use laberinto_play::Session;

use super::child::Child;
use super::conversation::{Conversation, Reply, Turn};
use super::{Limits, Program};
use crate::failure::{Cause, Failure};
use crate::protocol::{Messages, Outcome};

/// The longest that [`Agent::wait`] sleeps, so that its caller can give up.
const MAX_SLEEP: Duration = Duration::from_millis(50);

/// A program that chooses the actions of one seat.
///
/// For each game, call [`Agent::begin`]. For each turn, call [`Agent::ask`],
/// and then [`Agent::answer`] and [`Agent::wait`] by turns until there is an
/// action. Dropping it kills its processes.
#[derive(Debug)]
pub struct Agent {
    program: Program,
    limits: Limits,
    /// It is `None` before the first game, and after a failure.
    conversation: Option<Conversation>,
    game: Game,
}

/// What an agent has done in its present game.
#[derive(Debug, Default)]
struct Game {
    messages: Messages,
    /// The turn that it has been asked, until that has an action.
    turn: Option<Turn>,
    turns: u32,
    late: u32,
    failure: Option<Failure>,
    /// Whether its process has played an earlier game.
    is_process_reused: bool,
    /// Whether it failed before it had written a valid first line.
    has_failed_to_start: bool,
    /// Whether it has answered any turn in time.
    has_answered: bool,
}

impl Agent {
    /// The agent that `program` plays for. No process is started yet.
    pub fn new(program: Program, limits: Limits) -> Self {
        Self { program, limits, conversation: None, game: Game::default() }
    }

    /// Gives it a `seat` in a new game. It keeps its process, unless that has
    /// failed or is still thinking about the last game.
    pub fn begin(&mut self, session: &Session, seat: usize) {
        self.conversation.take_if(|it| it.owes_answer() || it.is_in_game());
        self.game = Game {
            messages: Messages::new(session, seat),
            is_process_reused: self.conversation.is_some(),
            ..Game::default()
        };
        match &mut self.conversation {
            // A failure quotes only what was written during its own game.
            Some(talk) => _ = talk.child.streams().take_errors(),
            None => self.start_process(),
        }
    }

    /// Its seat in the present game.
    pub const fn seat(&self) -> usize {
        self.game.messages.seat()
    }

    /// Begins a turn, unless one is in progress. A bomber who is out of a
    /// battle has no turns, and neither has an agent that has failed.
    pub fn ask(&mut self, session: &Session) {
        let is_out = matches!(AnyGame::of(session), AnyGame::Battle(battle)
            if !battle.round().bombers()[self.seat()].is_alive
                && battle.round().rider(self.seat()).is_none());
        let game = &mut self.game;
        if game.turn.is_none() && game.failure.is_none() && !is_out {
            game.turns += 1;
            game.turn =
                Some(Turn { number: game.turns, since: Instant::now() });
        }
    }

    /// Takes the action of the turn, or returns `None` while the agent is still
    /// thinking. It is [`Action::Wait`] if the agent is late, has failed or has
    /// no turn. This never waits, and only [`Agent::wait`] reads the pipes.
    pub fn answer(&mut self, session: &Session) -> Option<Action> {
        let game = &mut self.game;
        let (Some(turn), Some(talk)) = (&mut game.turn, &mut self.conversation)
        else {
            return Some(Action::Wait);
        };
        let action = match talk.advance(turn, &game.messages, session) {
            Ok(None) => return None,
            Ok(Some(Reply::Action(action))) => {
                game.has_answered = true;
                action
            }
            Ok(Some(Reply::Late)) => {
                game.late += 1;
                Action::Wait
            }
            // The last game may be to blame: some agents exit after each one.
            Err(_) if game.is_process_reused && turn.number == 1 => {
                game.is_process_reused = false;
                self.start_process();
                return self.answer(session);
            }
            Err(cause) => {
                self.fail(cause);
                Action::Wait
            }
        };
        self.game.turn = None;
        Some(action)
    }

    /// Reads what `agents` have written. If there is nothing, it first sleeps
    /// until there is, or a turn's time runs out, or `timeout` or a twentieth
    /// of a second has passed.
    pub fn wait<'a>(
        agents: impl IntoIterator<Item = &'a mut Self>,
        timeout: Duration,
    ) {
        let (mut timeout, mut children) = (timeout.min(MAX_SLEEP), Vec::new());
        for agent in agents {
            let Some(talk) = &mut agent.conversation else { continue };
            if let Some(turn) = &agent.game.turn {
                timeout = timeout.min(talk.time_left(turn));
            }
            children.push(&mut talk.child);
        }
        Child::exchange(children.into_iter(), timeout);
    }

    /// Whether a late answer is still to come. Calling this and [`Agent::wait`]
    /// by turns after a game tells a slow agent from one that has hung.
    pub(crate) fn is_behind(&mut self) -> bool {
        let Some(talk) = &mut self.conversation else { return false };
        if talk.owes_answer()
            && let Err(cause) = talk.receive(&self.game.messages)
        {
            self.fail(cause);
        }
        self.conversation.as_ref().is_some_and(Conversation::owes_answer)
    }

    /// Tells it that its game has ended with this `outcome`.
    pub fn end(&mut self, session: &Session, outcome: Outcome) {
        self.game.turn = None;
        if let Some(talk) = &mut self.conversation {
            let messages = &self.game.messages;
            talk.end_game(|line| messages.write_end(session, outcome, line));
        }
    }

    /// Ends its input, and gives it a second to exit before it is killed.
    /// Returns the rest of its standard error, as [`Agent::take_errors`] does.
    pub fn close(mut self) -> String {
        if let Some(talk) = &mut self.conversation {
            talk.child.close();
        }
        self.take_errors()
    }

    /// How many turns it has had in the present game.
    pub const fn turns(&self) -> u32 {
        self.game.turns
    }

    /// How many of those it did not answer in time.
    pub const fn late(&self) -> u32 {
        self.game.late
    }

    /// What has ended its present game, if anything has.
    pub const fn failure(&self) -> Option<&Failure> {
        self.game.failure.as_ref()
    }

    /// Takes the new lines of its standard error, as text that is safe to
    /// print. A failure does not quote lines that have been taken.
    pub fn take_errors(&mut self) -> String {
        let talk = self.conversation.as_mut();
        talk.map(|it| it.child.streams().take_errors()).unwrap_or_default()
    }

    /// Whether it has answered any turn of the present game in time.
    pub(crate) const fn has_answered(&self) -> bool {
        self.game.has_answered
    }

    /// Whether it failed before it could be told anything of the present game.
    pub(crate) const fn has_failed_to_start(&self) -> bool {
        self.game.has_failed_to_start
    }

    /// Starts a process, in place of any that it has.
    fn start_process(&mut self) {
        self.conversation = None;
        match Conversation::start(&self.program, self.limits) {
            Ok(conversation) => self.conversation = Some(conversation),
            Err(cause) => self.fail(cause),
        }
    }

    /// Ends its game for this `cause`, and kills its processes.
    fn fail(&mut self, cause: Cause) {
        let (game, talk) = (&mut self.game, self.conversation.take());
        game.turn = None;
        if !talk.as_ref().is_some_and(Conversation::has_greeted) {
            (game.has_failed_to_start, game.turns) = (true, 0);
        }
        game.failure = Some(match talk {
            Some(talk) => talk.child.fail(cause),
            None => Failure { cause, stderr: String::new() },
        });
    }
}
