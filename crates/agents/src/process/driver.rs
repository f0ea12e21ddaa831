//! Steers one seat of a game that somebody else steps.

use std::time::Duration;

use laberinto_learn::episode::{Move, Pace};
use laberinto_learn::game::AnyGame;
use laberinto_play::Session;
use laberinto_rules::Input;

use super::{Agent, Limits, Program};
use crate::protocol::Outcome;

/// An agent, and the move that it is carrying out.
///
/// Call [`Driver::begin`] for each game. Before each step of the game, call
/// [`Driver::poll`] or [`Driver::wait_briefly`] until it returns `true`, and
/// step with [`Driver::input`]. After the step, call [`Driver::follow`].
#[derive(Debug)]
pub struct Driver {
    agent: Agent,
    current: Option<Move>,
}

impl Driver {
    /// The driver that `program` plays for. No process is started yet.
    pub fn new(program: Program, limits: Limits) -> Self {
        Self { agent: Agent::new(program, limits), current: None }
    }

    /// Its agent, which knows its seat, its late answers and its failure.
    pub const fn agent(&self) -> &Agent {
        &self.agent
    }

    /// Gives it a `seat` in a new game, and starts its process if need be.
    pub fn begin(&mut self, session: &Session, seat: usize) {
        self.current = None;
        self.agent.begin(session, seat);
    }

    /// Asks the agent for a move if it needs one, and returns whether it has
    /// one. This never waits. An agent that is late or has failed presses no
    /// key for one move.
    pub fn poll(&mut self, session: &Session) -> bool {
        Agent::wait([&mut self.agent], Duration::ZERO);
        self.find_move(session)
    }

    /// Like [`Driver::poll`] for several `drivers`, which think at the same
    /// time. If one has no move yet, this waits for a twentieth of a second at
    /// most. Returns whether each has a move.
    pub fn wait_briefly(drivers: &mut [Self], session: &Session) -> bool {
        let find_moves = |drivers: &mut [Self]| {
            let each = drivers.iter_mut();
            each.fold(true, |all, driver| driver.find_move(session) & all)
        };
        find_moves(drivers) || {
            let agents = drivers.iter_mut().map(|driver| &mut driver.agent);
            Agent::wait(agents, Duration::MAX);
            find_moves(drivers)
        }
    }

    /// The keys of its seat in the next step. There are none while the agent is
    /// thinking.
    pub fn input(&self) -> Input {
        self.current.as_ref().map_or(Input::NONE, Move::input)
    }

    /// Takes note of the step that `session` has just played.
    pub fn follow(&mut self, session: &Session) {
        self.current.take_if(|it| it.follow(AnyGame::of(session)));
    }

    /// Tells the agent that its game has ended, or has been left.
    pub fn end(&mut self, session: &Session) {
        use laberinto_rules::Outcome::{Lost, Playing, Won};
        let outcome = match (session.status().outcome, AnyGame::of(session)) {
            (Playing, _) => Outcome::Unfinished,
            (_, AnyGame::Battle(battle)) => match battle.winner() {
                None => Outcome::Draw,
                _ if battle.is_winner(self.agent.seat()) => Outcome::Won,
                _ => Outcome::Lost,
            },
            (Won, _) => Outcome::Won,
            (Lost, _) => Outcome::Lost,
        };
        self.current = None;
        self.agent.end(session, outcome);
    }

    /// As [`Agent::take_errors`].
    pub fn take_errors(&mut self) -> String {
        self.agent.take_errors()
    }

    /// As [`Agent::close`].
    pub fn close(self) -> String {
        self.agent.close()
    }

    /// Begins the agent's move, if it has chosen one. Returns whether it has a
    /// move, or needs none.
    fn find_move(&mut self, session: &Session) -> bool {
        if self.current.is_none() && !session.has_ended() {
            self.agent.ask(session);
            let Some(action) = self.agent.answer(session) else { return false };
            let (game, seat) = (AnyGame::of(session), self.agent.seat());
            self.current = Some(Move::new(game, seat, action, Pace::Cell));
        }
        true
    }
}
