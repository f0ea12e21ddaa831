//! A game in progress.

use std::any::Any;
use std::io::{self, Write};
use std::sync::Arc;

use laberinto_bots::Strength;
use laberinto_rules::replay::Replay;
use laberinto_rules::{
    Checksum, Input, Outcome, Pause, PauseKind, Record, Setup, Status,
};

use crate::engine::{Engine, Inputs};
use crate::pauses::Pauses;
use crate::seat::Seat;

/// For how many ticks people watch bots at the usual speed, once they are out.
const TICKS_BEFORE_HURRY: u32 = 100;
/// How many times faster the bots then play.
const HURRIED_SPEED: u32 = 4;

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

/// What happened in one [`Session::tick`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tick {
    /// Whether the game was stepped, and so has new events.
    pub stepped: bool,
    /// The pause that had its first tick, if one did.
    pub pause_began: Option<PauseKind>,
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

    /// Turns a replay into a game that is played on from the end of its tape,
    /// with a person in the first seat and bots in the others.
    #[must_use]
    pub fn continued(mut self) -> Self {
        // Players may have joined on the way, so the seats are counted last.
        self.seek(self.taped_ticks());
        let mut session =
            Self::live(self.engine, Arc::unwrap_or_clone(self.setup));
        session.skip_all_pauses();
        session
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

    /// The state of the rules, such as a `bomberman::Story`. Downcast it to
    /// read more than its [`Status`].
    pub fn game(&self) -> &dyn Any {
        self.engine.game()
    }

    /// The state of the rules, for a search to step in a way of its own. The
    /// tape, the bots and the pauses learn nothing of such a step.
    #[doc(hidden)]
    pub fn game_mut(&mut self) -> &mut dyn Any {
        self.engine.game_mut()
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

    /// The result that the Top 10 would rank, if the game ended now.
    pub fn record(&self) -> Record {
        self.engine.record()
    }

    /// Whether nothing is left to step: the game is over, or the replay is.
    /// Pauses may still be left.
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

    /// Lets a sixtieth of a second pass. It steps the game with `inputs`,
    /// unless a pause keeps it waiting.
    pub fn tick(&mut self, inputs: &[Input]) -> Tick {
        let stepped = self.pause().is_none() && self.step(inputs);
        Tick { stepped, pause_began: self.pauses.advance() }
    }

    /// Ends any pauses and steps the game, unless it has ended. Returns whether
    /// it was stepped.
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
        if self.are_all_people_out() {
            self.ticks_without_people += 1;
        } else {
            self.ticks_without_people = 0;
        }
        true
    }

    /// The pause that keeps the game waiting, if any.
    pub fn pause(&self) -> Option<Pause> {
        self.pauses.current()
    }

    /// Ends the current pause, if a player may skip it and its first few ticks
    /// have passed. Returns whether it was ended.
    pub fn skip_pause(&mut self) -> bool {
        self.pauses.skip()
    }

    /// Ends every pause. Returns whether any was a long one, which a player
    /// could have skipped.
    pub fn skip_all_pauses(&mut self) -> bool {
        self.pauses.clear()
    }

    /// How many ticks should pass in each sixtieth of a second. It is more than
    /// one when the people can only watch bots finish a round.
    pub fn speed(&self) -> u32 {
        let is_hurried = self.ticks_without_people > TICKS_BEFORE_HURRY;
        if is_hurried { HURRIED_SPEED } else { 1 }
    }

    /// Records the game, so that it has a [`Session::replay`] and can go back.
    /// It does nothing after the first step.
    pub fn start_tape(&mut self) {
        if self.status().tick == 0 && self.engine.taped_ticks().is_none() {
            self.engine.start_tape();
        }
    }

    /// Keeps some recent states from now on. That slows each step a little, and
    /// makes [`Session::rewind`] and short seeks fast on any board.
    pub fn keep_snapshots(&mut self) {
        self.engine.keep_snapshots();
    }

    /// How many ticks seeks and rewinds have played again, which measures their
    /// cost. It is `None` until [`Session::keep_snapshots`] is called.
    pub fn replayed_ticks(&self) -> Option<u64> {
        self.engine.replayed_ticks()
    }

    /// How many ticks are on its tape.
    pub fn taped_ticks(&self) -> u32 {
        self.engine.taped_ticks().unwrap_or(0)
    }

    /// Goes to `tick` of the tape, or to its end if that is sooner, and drops
    /// any pauses. It does nothing if there is no tape.
    pub fn seek(&mut self, tick: u32) {
        if self.engine.taped_ticks().is_some() {
            self.engine.seek(tick);
            self.pauses.clear();
            self.ticks_without_people = 0;
        }
    }

    /// Goes back by `ticks`, and gets ready to do the same in the next frame.
    pub fn rewind(&mut self, ticks: u32) {
        self.seek(self.status().tick.saturating_sub(ticks));
        self.engine.prepare_rewind(ticks);
    }

    /// The game up to the current tick, if it has a tape. Whatever was on the
    /// tape after that tick is dropped.
    pub fn replay(&mut self) -> Option<Replay> {
        self.engine.replay(&self.setup)
    }

    /// Whether the game goes on, and has people, who are all out of the round.
    fn are_all_people_out(&self) -> bool {
        let mut people = (0..self.seats.len())
            .filter(|&player| self.seats[player].is_person())
            .peekable();
        people.peek().is_some()
            && people.all(|player| self.engine.is_out(player))
            && !self.has_ended()
    }
}
