//! A game in progress: its state, its seats and its steps.

mod pacing;
mod tape;

use std::any::Any;
use std::io::{self, Write};
use std::sync::Arc;

use laberinto_bots::Strength;
use laberinto_rules::{Checksum, Input, Outcome, Record, Setup, Status};

use crate::engine::{Engine, Inputs};
use crate::pauses::Pauses;
use crate::seat::Seat;
pub use pacing::Tick;

/// A game of any mode that is being played, or played back from a replay.
///
/// A clone is a saved game, bots and all.
#[derive(Clone)]
pub struct Session {
    engine: Box<dyn Engine>,
    /// Clones share it, since it may hold a large level.
    setup: Arc<Setup>,
    /// One for each player. A replay has none, since its tape steers everybody.
    seats: Vec<Seat>,
    /// What each seat did in the last step.
    last_inputs: Inputs,
    pauses: Pauses,
    /// For how many ticks in a row all the people have been out of the round.
    ticks_without_people: u32,
}

impl Session {
    /// Starts a game, with a person in the first seat and bots in the others.
    pub(crate) fn live(engine: Box<dyn Engine>, setup: Setup) -> Self {
        let mut seats = vec![Seat::Bot(Strength::Strong); engine.players()];
        seats[0] = Seat::Local;
        Self { seats, ..Self::playback(engine, setup) }
    }

    /// Starts a game that is played back from the tape of `engine`.
    pub(crate) fn playback(engine: Box<dyn Engine>, setup: Setup) -> Self {
        let mut pauses = Pauses::default();
        pauses.add(engine.opening());
        Self {
            engine,
            setup: Arc::new(setup),
            seats: Vec::new(),
            last_inputs: Inputs::default(),
            pauses,
            ticks_without_people: 0,
        }
    }

    /// Goes on with a game that has no past: no tape, no pauses and nothing of
    /// the setup that it began with. The seats are as in a new game.
    pub(crate) fn resumed(engine: Box<dyn Engine>) -> Self {
        let mut session = Self::live(engine, Setup::default());
        session.skip_all_pauses();
        session
    }

    /// The state of the rules, such as a `bomberman::Story`. Downcast it to
    /// read more than its [`Status`].
    pub fn game(&self) -> &dyn Any {
        self.engine.game()
    }

    /// The part of it that knows the type of the game.
    pub(crate) fn engine(&self) -> &dyn Engine {
        &*self.engine
    }

    /// What the game was started from.
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// The current status of the game.
    pub fn status(&self) -> Status {
        self.engine.status()
    }

    /// The checksum of the state of the rules.
    pub fn checksum(&self) -> Checksum {
        self.engine.checksum()
    }

    /// Whether nothing is left to step: the game is over, or the replay is.
    pub fn has_ended(&self) -> bool {
        let status = self.status();
        status.outcome != Outcome::Playing
            || self.seats.is_empty() && status.tick >= self.taped_ticks()
    }

    /// Writes the state as one line of JSON, as `laberinto sim` does.
    ///
    /// # Errors
    /// If `output` cannot be written to.
    pub fn write_json(&self, output: &mut dyn Write) -> io::Result<()> {
        self.engine.write_json(self.setup.seed, output)
    }

    /// Who steers each player. A replay has no seats.
    pub fn seats(&self) -> &[Seat] {
        &self.seats
    }

    /// What each seat did in the last step, the bots included.
    pub fn last_inputs(&self) -> &[Input] {
        &self.last_inputs[..self.seats.len()]
    }

    /// Gives `player` to somebody else from the next step on. It does nothing
    /// if there is no such seat.
    pub fn set_seat(&mut self, player: usize, seat: Seat) {
        if self.seats.get(player).is_some_and(|&old| old != seat) {
            self.seats[player] = seat;
            self.engine.dismiss_bot(player);
        }
    }

    /// Steps the game by one tick, unless it has ended. Returns whether it was
    /// stepped. It never waits for a pause, such as that after a death.
    ///
    /// `inputs` are in the order of the seats. A person who has none does
    /// nothing, and a bot or a replay ignores them.
    pub fn step(&mut self, inputs: &[Input]) -> bool {
        if self.has_ended() {
            return false;
        }
        self.pauses.clear();
        if self.seats.is_empty() {
            self.engine.play_tape();
        } else {
            self.last_inputs = self.engine.step(&self.seats, inputs);
        }
        self.engine.add_pauses(&mut self.pauses);
        self.count_tick_without_people();
        true
    }
}

// These are for the arcade's screens, the netcode and the searches.
#[doc(hidden)]
impl Session {
    /// Adds a `seat`, and returns the number of its player. Returns `None` if
    /// the mode cannot be joined or is full, or if this is a replay.
    ///
    /// The seat asks to join in every step, until the rules let it in. The
    /// adventure does that at the start of a stage.
    pub fn add_seat(&mut self, seat: Seat) -> Option<usize> {
        let player = self.seats.len();
        let has_room = (1..self.engine.join_limit()).contains(&player);
        has_room.then(|| self.seats.push(seat))?;
        Some(player)
    }

    /// Removes the last seat, if the rules have not let it in yet.
    pub fn remove_waiting_seat(&mut self) {
        if self.seats.len() > self.engine.players() {
            self.seats.pop();
        }
    }

    /// The result that the Top 10 would rank, if the game ended now.
    pub fn record(&self) -> Record {
        self.engine.record()
    }

    /// A copy in which to play ahead with guessed inputs. It has no tape, so
    /// it is cheap to make. In a multiplayer mode none of its players dies and
    /// none of its rounds ends, because a guess may be wrong.
    #[must_use]
    pub fn prediction(&self) -> Self {
        Self {
            engine: self.engine.prediction(),
            setup: self.setup.clone(),
            seats: self.seats.clone(),
            pauses: self.pauses.clone(),
            ..*self
        }
    }

    /// The state of the rules, for a search to step in a way of its own. The
    /// tape, the bots and the pauses learn nothing of such a step.
    pub fn game_mut(&mut self) -> &mut dyn Any {
        self.engine.game_mut()
    }
}
