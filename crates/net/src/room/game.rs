//! A match on the server: its clock, its game, and the log of its inputs.

use std::time::Duration;

use laberinto_play::{Seat, Session};
use laberinto_rules::{Input, MAX_PLAYERS, TICKS_PER_SECOND};

use crate::limits::{MAX_INPUTS_PER_MESSAGE, MAX_MATCH_TICKS};
use crate::protocol::{
    MatchStart, Member, MemberId, PackedInput, Refusal, Ticks,
};
use crate::queue::InputQueue;
use crate::time::{self, PARTS_PER_TICK, TICK};

/// The ticks from one checksum to the next.
const CHECKSUM_INTERVAL: u32 = TICKS_PER_SECOND / 2;
/// An input that is meant for a later tick counts after this many.
const MAX_TICKS_AHEAD: u32 = 2 * TICKS_PER_SECOND;
/// A press that is more ticks late than this would only surprise its player.
const MAX_TICKS_LATE: u32 = 3 * TICKS_PER_SECOND / 2;
/// If the server has stalled for longer than this, that time is dropped. The
/// players could not control a game that raced to catch up.
pub(super) const MAX_LATENESS: Duration = Duration::from_millis(250);

/// A running match, or one that has ended and may still have to be sent.
pub(super) struct Game {
    /// How it started.
    pub(super) start: MatchStart,
    /// The true game. It has no tape, because each client makes its own.
    pub(super) session: Session,
    /// For each tick that has been closed, the input of each seat.
    log: Vec<PackedInput>,
    /// The inputs that wait for their ticks, by seat.
    queues: Vec<InputQueue>,
    /// The members who want to skip the current pause.
    skippers: Vec<MemberId>,
    /// The last checksum, with the number of ticks that it follows.
    checksum: (u32, u64),
    /// When the next tick is closed, or `None` once the match has ended.
    pub(super) due: Option<Duration>,
}

impl Game {
    /// Begins a match `now`. The `session` must have its bots in their seats.
    pub(super) fn new(
        start: MatchStart,
        session: Session,
        now: Duration,
    ) -> Self {
        Self {
            queues: vec![InputQueue::default(); start.owners.len()],
            log: Vec::new(),
            skippers: Vec::new(),
            checksum: (0, session.checksum().number()),
            due: Some(now + TICK),
            start,
            session,
        }
    }

    /// How many ticks have been closed.
    pub(super) fn ticks(&self) -> u32 {
        (self.log.len() / self.queues.len()) as u32
    }

    /// Its clock `now`, in parts of a tick, if it is running.
    pub(super) fn clock(&self, now: Duration) -> Option<i64> {
        let until_next = time::parts(self.due?) - time::parts(now);
        Some(i64::from(self.ticks()) * PARTS_PER_TICK - until_next)
    }

    /// Queues the `inputs` of `member`, which are meant for `tick`.
    pub(super) fn queue(
        &mut self,
        member: MemberId,
        tick: u32,
        inputs: &[(u8, PackedInput)],
    ) -> Result<(), Refusal> {
        let tick = tick.min(self.ticks() + MAX_TICKS_AHEAD);
        let is_stale = tick + MAX_TICKS_LATE < self.ticks();
        for &(seat, input) in inputs {
            if self.start.owner_of(seat.into()) != Some(member) {
                return Err(Refusal::NotYourSeat);
            }
            let input = if is_stale { input.held() } else { input };
            self.queues[usize::from(seat)].push(tick, input);
        }
        Ok(())
    }

    /// Notes that `member` wants to skip the current pause.
    pub(super) fn ask_to_skip(&mut self, member: MemberId) {
        if !self.skippers.contains(&member) {
            self.skippers.push(member);
        }
    }

    /// Closes the ticks that are due by `now`. Bots play for the members who
    /// are away, and for those whom `find` does not find because they have
    /// left.
    pub(super) fn advance<'a>(
        &mut self,
        now: Duration,
        find: impl Fn(MemberId) -> Option<&'a Member>,
    ) {
        let mut is_anybody_away = false;
        for seat in 0..self.queues.len() {
            let Some(owner) = self.start.owner_of(seat) else { continue };
            let is_away = find(owner).map(|member| member.is_away);
            let player = match is_away {
                Some(false) => Seat::Remote,
                _ => Seat::Bot(Member::SUBSTITUTE),
            };
            self.session.set_seat(seat, player);
            is_anybody_away |= is_away == Some(true);
        }
        while let Some(due) = self.due.filter(|&due| due <= now) {
            let due = if now - due > MAX_LATENESS { now } else { due };
            self.due = Some(due + TICK);
            // Somebody who is away may be about to come back to his bomber.
            let speed = if is_anybody_away { 1 } else { self.session.speed() };
            // Hurried ticks are closed together, so they need one message.
            for _ in 0..speed {
                self.close_tick();
                if self.is_finished() {
                    return self.stop();
                }
            }
        }
        if self.ticks() >= self.checksum.0 + CHECKSUM_INTERVAL {
            self.note_checksum();
        }
    }

    /// Ends the match.
    pub(super) fn stop(&mut self) {
        self.due = None;
        self.note_checksum();
    }

    /// The message with the ticks that follow the first `sent`, and the number
    /// of ticks that have been sent with it.
    pub(super) fn ticks_after(&self, sent: u32) -> (Ticks, u32) {
        let seats = self.queues.len();
        let most = (MAX_INPUTS_PER_MESSAGE / seats) as u32;
        let end = self.ticks().min(sent + most);
        let ticks = Ticks {
            inputs: self.log[sent as usize * seats..end as usize * seats]
                .into(),
            checksum: (end == self.checksum.0).then_some(self.checksum.1),
            is_last: self.due.is_none() && end == self.ticks(),
        };
        (ticks, end)
    }

    /// Fixes the input of every seat for the next tick, and plays that tick.
    fn close_tick(&mut self) {
        let (tick, first) = (self.ticks(), self.log.len());
        let mut inputs = [Input::NONE; MAX_PLAYERS];
        for (input, queue) in inputs.iter_mut().zip(&mut self.queues) {
            *input = queue.take(tick).unpack();
        }
        let is_skipped = self.do_all_skip() && self.session.skip_pause();
        let result = self.session.tick(&inputs);
        let used = if result.stepped {
            self.session.last_inputs()
        } else {
            &inputs[..self.queues.len()]
        };
        self.log.extend(used.iter().copied().map(PackedInput::new));
        if is_skipped {
            self.log[first] = self.log[first].skipping();
        }
        if result.stepped || result.pause_began.is_some() {
            self.skippers.clear();
        }
    }

    /// Whether nothing is left to play, or the match has lasted too long.
    fn is_finished(&self) -> bool {
        self.session.has_ended() && self.session.pause().is_none()
            || self.ticks() >= MAX_MATCH_TICKS
    }

    /// Whether all the people who are present want to skip the current pause.
    fn do_all_skip(&self) -> bool {
        let seats = self.session.seats().iter().enumerate();
        let mut people = seats
            .filter(|(_, seat)| seat.is_person())
            .filter_map(|(number, _)| self.start.owner_of(number))
            .peekable();
        people.peek().is_some() && people.all(|id| self.skippers.contains(&id))
    }

    /// Keeps the current checksum, to be sent with the last tick.
    fn note_checksum(&mut self) {
        self.checksum = (self.ticks(), self.session.checksum().number());
    }
}
