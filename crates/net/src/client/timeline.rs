//! A match on a client: the confirmed game, and the prediction that is shown.
//!
//! Three ticks matter at any moment. The *confirmed* tick is the last that the
//! server has sent. The *input* tick is the one that a key pressed now is meant
//! for, and it is a round trip later. The *shown* tick is just before that, so
//! a player sees his own move at once, however slow the network is.

use laberinto_play::Session;
use laberinto_rules::replay::Replay;
use laberinto_rules::{Certainty, Input, MAX_PLAYERS, TICKS_PER_SECOND};

use super::Ending;
use super::confirmed::{Confirmed, Diverged};
use super::steering::Steering;
use crate::protocol::{MatchStart, MemberId, PackedInput, Progress, Ticks};

/// The most ticks that are predicted. On a slower network, a player's own moves
/// are shown later instead, and in a stall the picture stops.
const MAX_PREDICTION: u32 = 24;
/// A client that is farther behind than this catches up without showing it.
const MAX_SHOWN_BACKLOG: u32 = TICKS_PER_SECOND;
/// The most ticks that are played in one update, so that a window which catches
/// up with a long match stays responsive.
const MAX_TICKS_PER_UPDATE: u32 = 3000;
/// How many ticks may be kept in reserve to hide the network's jitter, by a
/// spectator and by a player whose prediction is at its limit.
const MAX_RESERVE: u32 = 8;
/// For how many updates a player keeps that reserve after he last needed it.
const RESERVE_UPDATES: u32 = TICKS_PER_SECOND / 2;
/// A client that is more ticks than this behind the server's clock has nothing
/// useful to predict.
pub(super) const MAX_LAG: u32 = 3 * TICKS_PER_SECOND / 2;

/// A match as one client has it.
pub struct Timeline {
    start: MatchStart,
    confirmed: Confirmed,
    /// The game at the shown tick, if that is after the confirmed one.
    predicted: Option<Session>,
    /// How many ticks have been shown. It never goes back.
    shown_ticks: u32,
    /// The game's own tick after the last step that was reported as new. Unlike
    /// the match's clock, it does not depend on how long a pause turns out to
    /// be.
    newest_step: u32,
    /// It catches up without showing it until so many ticks are confirmed.
    jump_end: u32,
    /// The member whose match it is.
    member: MemberId,
    steering: Steering,
    /// For how many more updates the prediction keeps a reserve.
    reserve_updates: u32,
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
        Ok(Self {
            confirmed: Confirmed::new(&start)?,
            steering: Steering::new(start.seats_of(member)),
            start,
            member,
            predicted: None,
            shown_ticks: 0,
            newest_step: 0,
            jump_end: 0,
            reserve_updates: 0,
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

    /// The member whose match it is.
    pub(super) fn member(&self) -> MemberId {
        self.member
    }

    /// Goes on with a new connection. If the client is now another `member`,
    /// the room sends no more of this timeline, so it ends here.
    pub(super) fn resume_as(&mut self, member: MemberId) {
        self.steering.forget_sent();
        self.confirmed.is_complete |= member != self.member;
    }

    /// Takes the place of an `older` timeline of the same match, so that no
    /// step is reported again.
    pub(super) fn take_over_from(&mut self, older: &Self) {
        self.jump_end = older.jump_end.max(older.shown_ticks);
    }

    /// Plays the ticks that have arrived. Their steps are reported to `watch`
    /// if the game `is_watched` and they are few.
    pub(super) fn confirm(
        &mut self,
        is_watched: bool,
        watch: &mut dyn FnMut(&Session, Certainty),
    ) -> Result<(), Diverged> {
        let waiting = self.confirmed.waiting();
        if !is_watched || waiting > MAX_SHOWN_BACKLOG {
            self.jump_end = self.jump_end.max(self.confirmed.ticks + waiting);
        }
        self.predicted = None;
        let is_behind = self.confirmed.ticks < self.jump_end && !self.is_over();
        self.has_jumped = !is_watched || is_behind;
        let count = match waiting {
            _ if self.has_jumped => waiting.min(MAX_TICKS_PER_UPDATE),
            0 => 0,
            _ if self.steering.has_seats() => waiting,
            _ => 1 + waiting.saturating_sub(MAX_RESERVE),
        };
        if !self.is_steerable() {
            self.note_stall(count == 0 && !self.is_over());
        }
        self.confirmed.verify()?;
        for _ in 0..count {
            self.confirm_tick(watch);
            self.confirmed.verify()?;
        }
        Ok(())
    }

    /// Whether the member has seats in which he can still do something.
    pub(super) fn is_steerable(&self) -> bool {
        self.steering.has_seats() && !self.confirmed.is_complete
    }

    /// Moves the input tick on towards the `target`, and queues the `inputs` of
    /// the own seats for it. Returns that tick and the inputs that the server
    /// must be told.
    pub(super) fn steer(
        &mut self,
        target: u32,
        inputs: &[Input],
    ) -> (u32, Vec<(u8, PackedInput)>) {
        let is_paused = self.confirmed.session.pause().is_some();
        self.steering.follow(target, self.shown_ticks, is_paused);
        (self.steering.tick, self.steering.press(inputs))
    }

    /// Plays a copy of the confirmed game up to the input tick, and reports the
    /// steps that have not been shown before to `watch`. The other players are
    /// guessed to hold what they last held.
    pub(super) fn predict(
        &mut self,
        watch: &mut dyn FnMut(&Session, Certainty),
    ) {
        let (first, end) = (self.confirmed.ticks, self.choose_shown_tick());
        if end == first || self.has_jumped {
            return;
        }
        let mut session = self.confirmed.session.prediction();
        let mut inputs: [Input; MAX_PLAYERS] =
            self.confirmed.last_inputs.map(|input| input.held().unpack());
        let mut steering = self.steering.clone();
        for tick in first..end {
            steering.take(tick, |seat, input| inputs[seat] = input);
            if session.tick(&inputs).stepped
                && session.status().tick > self.newest_step
            {
                self.newest_step = session.status().tick;
                watch(&session, Certainty::Predicted);
            }
        }
        (self.predicted, self.shown_ticks) = (Some(session), end);
    }

    /// How many ticks should have been shown after this update.
    fn choose_shown_tick(&mut self) -> u32 {
        let (first, wanted) = (self.confirmed.ticks, self.steering.tick);
        let limit = first + MAX_PREDICTION;
        self.reserve_updates = if wanted > limit {
            RESERVE_UPDATES
        } else {
            self.reserve_updates.saturating_sub(1)
        };
        let reach = if wanted > first + MAX_LAG {
            first
        } else if self.reserve_updates > 0 {
            // The limit moves as unevenly as the ticks arrive.
            (self.shown_ticks + 1).clamp(limit - MAX_RESERVE, limit)
        } else {
            limit
        };
        let end = wanted.min(reach).max(self.shown_ticks);
        self.note_stall(end == self.shown_ticks && wanted > limit);
        end
    }

    /// Plays the next tick that has arrived, and reports its step to `watch`
    /// unless it is catching up.
    fn confirm_tick(&mut self, watch: &mut dyn FnMut(&Session, Certainty)) {
        self.steering.take(self.confirmed.ticks, |_, _| {});
        let has_stepped = self.confirmed.play();
        self.shown_ticks = self.shown_ticks.max(self.confirmed.ticks);
        if !has_stepped {
            return;
        }
        let session = &self.confirmed.session;
        let step = session.status().tick;
        let is_new = step > self.newest_step;
        // What was predicted beyond the end of a round never happened.
        if is_new || session.pause().is_some() {
            self.newest_step = step;
        }
        if !self.has_jumped {
            let certainty = if is_new {
                Certainty::Confirmed
            } else {
                Certainty::ConfirmedLate
            };
            watch(session, certainty);
        }
    }

    /// Counts this update as a stall if it `is_stalled`.
    fn note_stall(&mut self, is_stalled: bool) {
        self.stalled_for = if is_stalled { self.stalled_for + 1 } else { 0 };
    }
}
