//! Which side must write next in the protocol, and how long the agent has left.
//!
//! An agent owes at most one line: its greeting, or the answer to one turn. A
//! turn that falls due meanwhile is held back, so a slow agent misses turns and
//! then goes on from the present.

use std::time::{Duration, Instant};

use laberinto_learn::game::Action;
use laberinto_play::Session;

use super::child::Child;
use super::{Limits, Program};
use crate::failure::Cause;
use crate::protocol::{self, Messages, View};

/// After this long a silence, the host looks whether the agent has exited. Its
/// output does not end then, if a process that it started keeps that open.
const SUSPICIOUS_SILENCE: Duration = Duration::from_millis(40);

/// The exchange of lines with one process.
#[derive(Debug)]
pub(super) struct Conversation {
    /// The process.
    pub(super) child: Child,
    limits: Limits,
    /// The view that the agent has asked for. It is `None` before its greeting.
    view: Option<View>,
    /// The line that the agent owes, if any.
    owed: Option<Owed>,
    /// Whether it has been sent the `start` message of the present game.
    is_in_game: bool,
}

/// A line that an agent has yet to write.
#[derive(Clone, Copy, Debug)]
struct Owed {
    /// The turn that it answers, or `None` for the greeting.
    turn: Option<u32>,
    /// When the host began to wait for it.
    since: Instant,
}

/// A turn for which the game needs an action.
#[derive(Clone, Copy, Debug)]
pub(super) struct Turn {
    /// Its number in the game, counted from 1.
    pub(super) number: u32,
    /// When its time began to run.
    pub(super) since: Instant,
}

/// What has come of a turn.
#[derive(Clone, Copy, Debug)]
pub(super) enum Reply {
    /// The agent chose this action in time.
    Action(Action),
    /// The time ran out.
    Late,
}

impl Conversation {
    /// Starts `program`, which then owes its greeting.
    pub(super) fn start(
        program: &Program,
        limits: Limits,
    ) -> Result<Self, Cause> {
        let child = Child::start(program)?;
        let owed = Some(Owed { turn: None, since: Instant::now() });
        Ok(Self { child, limits, view: None, owed, is_in_game: false })
    }

    /// Whether the agent has written a valid first line.
    pub(super) const fn has_greeted(&self) -> bool {
        self.view.is_some()
    }

    /// Whether the agent has yet to answer a turn that it was sent.
    pub(super) fn owes_answer(&self) -> bool {
        self.owed.is_some_and(|owed| owed.turn.is_some())
    }

    /// Takes `turn` as far as it can go without waiting. Returns `None` while
    /// the agent still has time.
    pub(super) fn advance(
        &mut self,
        turn: &mut Turn,
        messages: &Messages,
        session: &Session,
    ) -> Result<Option<Reply>, Cause> {
        if let Some((number, action)) = self.receive(messages)?
            && number == turn.number
        {
            return Ok(Some(Reply::Action(action)));
        }
        if self.owed.is_none() {
            self.send(turn, messages, session)?;
            // The answer may be in the buffer already, and would wake nobody.
            let answer = self.receive(messages)?;
            return Ok(answer.map(|(_, action)| Reply::Action(action)));
        }
        let is_late = self.has_greeted()
            && !self.child.is_closed()
            && self.waited(turn.since) > self.limits.for_turn(turn.number);
        Ok(is_late.then_some(Reply::Late))
    }

    /// Reads the line that the agent owes, if it has come. For an answer, it
    /// returns the number of the turn and the action.
    pub(super) fn receive(
        &mut self,
        messages: &Messages,
    ) -> Result<Option<(u32, Action)>, Cause> {
        let Some(owed) = self.owed else { return Ok(None) };
        let Some(line) = self.child.streams().take_line()? else {
            return self.check_silence(owed).map(|()| None);
        };
        self.owed = None;
        let Some(number) = owed.turn else {
            self.view = Some(protocol::read_greeting(&line)?);
            return Ok(None);
        };
        Ok(Some((number, messages.read_answer(&line, number)?)))
    }

    /// How long the host may sleep before the time of `turn` runs out.
    pub(super) fn time_left(&self, turn: &Turn) -> Duration {
        if !self.has_greeted() || self.child.is_closed() {
            return Duration::MAX;
        }
        self.limits.for_turn(turn.number).saturating_sub(turn.since.elapsed())
    }

    /// Sends the `end` message that `write` adds to a buffer, unless the agent
    /// was never told of the game.
    pub(super) fn end_game(&mut self, write: impl FnOnce(&mut Vec<u8>)) {
        if self.is_in_game {
            self.child.send(write);
        }
        self.is_in_game = false;
    }

    /// Whether it has been told of a game that has not ended.
    pub(super) const fn is_in_game(&self) -> bool {
        self.is_in_game
    }

    /// Sends `turn`, and starts its time again.
    fn send(
        &mut self,
        turn: &mut Turn,
        messages: &Messages,
        session: &Session,
    ) -> Result<(), Cause> {
        self.child.streams().begin_turn()?;
        self.child.send(|output| {
            if !self.is_in_game {
                let seconds = self.limits.move_time.as_secs_f64();
                messages.write_start(session, seconds, output);
            }
            let view = self.view.unwrap_or_default();
            messages.write_turn(session, turn.number, view, output);
        });
        self.is_in_game = true;
        turn.since = Instant::now();
        self.owed = Some(Owed { turn: Some(turn.number), since: turn.since });
        Ok(())
    }

    /// Fails if the `owed` line will never come.
    fn check_silence(&mut self, owed: Owed) -> Result<(), Cause> {
        let limits = &self.limits;
        let (limit, cause) = match owed.turn {
            None => (limits.start_time, Cause::NoGreeting),
            Some(number) => {
                let time = limits.for_turn(number);
                (time.saturating_add(limits.hang_time), Cause::Hung)
            }
        };
        let waited = self.waited(owed.since);
        if self.child.is_closed() {
            return self.child.check_running();
        }
        if waited > SUSPICIOUS_SILENCE {
            self.child.check_running()?;
        }
        if waited > limit { Err(cause) } else { Ok(()) }
    }

    /// For how long after `since` the agent is known to have kept silent.
    fn waited(&self, since: Instant) -> Duration {
        self.child.read_at.saturating_duration_since(since)
    }
}
