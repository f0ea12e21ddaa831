//! A match on a client: the confirmed game, and the prediction that is shown.
//!
//! Three ticks matter at any moment. The *confirmed* tick is the last that the
//! server has sent. The *input* tick is the one that a key pressed now is meant
//! for, and it is a round trip later. The *shown* tick is just before that, so
//! a player sees his own move at once, however slow the network is.

use laberinto_play::Session;
use laberinto_rules::replay::Replay;
use laberinto_rules::{Input, MAX_PLAYERS, TICKS_PER_SECOND};

use super::Ending;
use super::confirmed::{Confirmed, Diverged};
use crate::protocol::{MatchStart, MemberId, PackedInput, Progress, Ticks};
use crate::queue::InputQueue;

/// The most ticks that are predicted. On a slower network, a player's own moves
/// are shown later instead, and in a stall the picture stops.
const MAX_PREDICTION: u32 = 24;
/// A client that is farther behind than this catches up without showing it.
const MAX_SHOWN_BACKLOG: u32 = TICKS_PER_SECOND;
/// The most ticks that are played in one update, so that a window which catches
/// up with a long match stays responsive.
const MAX_TICKS_PER_UPDATE: u32 = 3000;
/// How many ticks a spectator keeps in reserve, to hide the network's jitter.
const SPECTATOR_RESERVE: u32 = 8;
/// How many ticks too early the inputs may be before the client slows down.
const MAX_EARLINESS: u32 = 3;
/// While it slows down in play, it waits in one update out of this many.
const WAIT_INTERVAL: u32 = 6;

/// A step of the game that a client has just played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// Its tick is shown for the first time, with guessed inputs.
    Predicted,
    /// Its tick is shown for the first time, and is already final.
    Confirmed,
    /// It is the final version of a tick that was predicted earlier.
    ConfirmedLate,
}

/// One of the member's own seats.
struct OwnSeat {
    /// Its number.
    seat: usize,
    /// Its inputs for the ticks that are not confirmed yet.
    queue: InputQueue,
    /// The directions that the server takes it to hold, if that is known.
    sent: Option<PackedInput>,
}

/// A match as one client has it.
pub struct Timeline {
    start: MatchStart,
    confirmed: Confirmed,
    /// The game at the shown tick, if that is after the confirmed one.
    predicted: Option<Session>,
    /// How many ticks have been shown. It never goes back.
    shown_ticks: u32,
    /// The tick that the latest inputs were meant for.
    input_tick: u32,
    own_seats: Vec<OwnSeat>,
    /// The updates since it last waited for the server's clock.
    updates_since_wait: u32,
    /// For how many updates in a row it has had too few ticks to go on.
    stalled_for: u32,
    /// Whether ticks were played without being shown in the last update.
    has_jumped: bool,
}

impl Timeline {
    /// The match of this `start`, for the client that is `member`.
    pub(super) fn new(
        start: MatchStart,
        member: MemberId,
    ) -> Result<Self, Ending> {
        let own =
            |seat| OwnSeat { seat, queue: Default::default(), sent: None };
        Ok(Self {
            confirmed: Confirmed::new(&start)?,
            own_seats: start.seats_of(member).map(own).collect(),
            start,
            predicted: None,
            shown_ticks: 0,
            input_tick: 0,
            updates_since_wait: 0,
            stalled_for: 0,
            has_jumped: false,
        })
    }

    /// How the match started, and who plays it.
    pub fn start(&self) -> &MatchStart {
        &self.start
    }

    /// The game to show now.
    pub fn shown(&self) -> &Session {
        self.predicted.as_ref().unwrap_or(&self.confirmed.session)
    }

    /// The game as far as it is certain.
    pub fn confirmed(&self) -> &Session {
        &self.confirmed.session
    }

    /// How many ticks of the match's clock have been shown, pauses included.
    pub fn shown_ticks(&self) -> u32 {
        self.shown_ticks
    }

    /// How many of them are certain.
    pub fn confirmed_ticks(&self) -> u32 {
        self.confirmed.ticks
    }

    /// For how many updates in a row the picture has stood still, because
    /// nothing has come from the server.
    pub fn stalled_for(&self) -> u32 {
        self.stalled_for
    }

    /// Whether the last update played ticks that it did not report as steps.
    pub fn has_jumped(&self) -> bool {
        self.has_jumped
    }

    /// Whether the match has ended, and all of it has been played here.
    pub fn is_over(&self) -> bool {
        self.confirmed.is_complete && self.confirmed.waiting() == 0
    }

    /// The replay of the confirmed game.
    pub fn replay(&mut self) -> Option<Replay> {
        self.confirmed.session.replay()
    }

    /// How much of the match has arrived.
    pub(super) fn progress(&self) -> Progress {
        let ticks = self.confirmed.ticks + self.confirmed.waiting();
        Progress { number: self.start.number, ticks }
    }

    /// Keeps the `ticks` that have arrived.
    pub(super) fn receive(&mut self, ticks: Ticks) -> Result<(), Ending> {
        self.confirmed.receive(ticks)
    }

    /// Makes the next inputs be sent even if they have not changed, since the
    /// last ones may have been lost with a connection.
    pub(super) fn forget_sent_inputs(&mut self) {
        self.own_seats.iter_mut().for_each(|own| own.sent = None);
    }

    /// Plays the ticks that have arrived. Their steps are reported to `watch`
    /// if the game `is_watched` and they are few.
    pub(super) fn confirm(
        &mut self,
        is_watched: bool,
        watch: &mut dyn FnMut(&Session, Step),
    ) -> Result<(), Diverged> {
        let waiting = self.confirmed.waiting();
        self.predicted = None;
        self.has_jumped = !is_watched || waiting > MAX_SHOWN_BACKLOG;
        let count = match waiting {
            _ if self.has_jumped => waiting.min(MAX_TICKS_PER_UPDATE),
            0 => 0,
            _ if !self.own_seats.is_empty() => waiting,
            _ => 1 + waiting.saturating_sub(SPECTATOR_RESERVE),
        };
        if self.own_seats.is_empty() {
            self.note_stall(count == 0 && !self.is_over());
        }
        self.confirmed.verify()?;
        for _ in 0..count {
            let tick = self.confirmed.ticks;
            self.own_seats.iter_mut().for_each(|own| _ = own.queue.take(tick));
            let is_new = tick >= self.shown_ticks;
            if self.confirmed.play() && !self.has_jumped {
                let step =
                    if is_new { Step::Confirmed } else { Step::ConfirmedLate };
                watch(&self.confirmed.session, step);
            }
            self.confirmed.verify()?;
        }
        self.shown_ticks = self.shown_ticks.max(self.confirmed.ticks);
        Ok(())
    }

    /// Whether the member has seats in which he can still do something.
    pub(super) fn is_steerable(&self) -> bool {
        !self.own_seats.is_empty() && !self.confirmed.is_complete
    }

    /// Moves the input tick on, so that it stays at the `target` or just after
    /// it, and queues the `inputs` of the own seats for it. Returns that tick
    /// and the inputs that the server must be told.
    pub(super) fn steer(
        &mut self,
        target: u32,
        inputs: &[Input],
    ) -> (u32, Vec<(u8, PackedInput)>) {
        self.updates_since_wait += 1;
        // Nobody notices a wait during a pause.
        let (slack, interval) = match self.confirmed.session.pause() {
            Some(_) => (1, 2),
            None => (MAX_EARLINESS, WAIT_INTERVAL),
        };
        let earliness = self.input_tick.saturating_sub(target);
        if earliness >= slack && self.updates_since_wait >= interval
            || earliness >= MAX_PREDICTION
        {
            self.updates_since_wait = 0;
        } else {
            self.input_tick = self.input_tick.saturating_add(1).max(target);
        }
        let mut changes = Vec::new();
        for own in &mut self.own_seats {
            let input = PackedInput::new(Input::of(inputs, own.seat));
            if own.sent != Some(input) {
                own.sent = Some(input.held());
                own.queue.push(self.input_tick, input);
                changes.push((own.seat as u8, input));
            }
        }
        (self.input_tick, changes)
    }

    /// Plays a copy of the confirmed game up to the input tick, and reports the
    /// steps that have not been shown before to `watch`. The other players are
    /// guessed to hold what they last held.
    pub(super) fn predict(&mut self, watch: &mut dyn FnMut(&Session, Step)) {
        let first = self.confirmed.ticks;
        let limit = first + MAX_PREDICTION;
        let end = self.input_tick.min(limit).max(self.shown_ticks);
        self.note_stall(end == self.shown_ticks && self.input_tick > limit);
        if end == first || self.has_jumped {
            return;
        }
        let mut session = self.confirmed.session.prediction();
        let mut inputs: [Input; MAX_PLAYERS] =
            self.confirmed.last_inputs.map(|input| input.held().unpack());
        let mut queues: Vec<_> = self
            .own_seats
            .iter()
            .map(|it| (it.seat, it.queue.clone()))
            .collect();
        for tick in first..end {
            for (seat, queue) in &mut queues {
                inputs[*seat] = queue.take(tick).unpack();
            }
            if session.tick(&inputs).stepped && tick >= self.shown_ticks {
                watch(&session, Step::Predicted);
            }
        }
        (self.predicted, self.shown_ticks) = (Some(session), end);
    }

    /// Counts this update as a stall if it `is_stalled`.
    fn note_stall(&mut self, is_stalled: bool) {
        self.stalled_for = if is_stalled { self.stalled_for + 1 } else { 0 };
    }
}
