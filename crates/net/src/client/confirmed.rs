//! The game as the server has fixed it, and the ticks that wait to be played.

use std::collections::VecDeque;

use laberinto_play::{Seat, Session};
use laberinto_rules::{Input, MAX_PLAYERS};

use super::Ending;
use crate::limits::MAX_MATCH_TICKS;
use crate::protocol::{MatchStart, PackedInput, Ticks};

/// The game has another checksum than the server's.
pub(super) struct Diverged;

/// A match up to the last tick that is certain.
pub(super) struct Confirmed {
    /// The game, with a tape for its replay.
    pub(super) session: Session,
    /// How many ticks it has played.
    pub(super) ticks: u32,
    /// The inputs of the last of them, by seat.
    pub(super) last_inputs: [PackedInput; MAX_PLAYERS],
    /// The inputs of the ticks that have arrived and have not been played.
    backlog: VecDeque<PackedInput>,
    /// The checksums to compare, each with the number of ticks that it follows.
    checksums: VecDeque<(u32, u64)>,
    /// Whether the last tick of the match has arrived.
    pub(super) is_complete: bool,
}

impl Confirmed {
    /// The game at the `start` of a match.
    pub(super) fn new(start: &MatchStart) -> Result<Self, Ending> {
        let (mode, setup) = start.setup.read().map_err(|_| Ending::Garbled)?;
        let mut session = mode.start(&setup).map_err(|_| Ending::Garbled)?;
        if session.seats().len() != start.owners.len() {
            return Err(Ending::Diverged);
        }
        // The server plays the bots, so their inputs arrive like any others.
        for seat in 0..start.owners.len() {
            session.set_seat(seat, Seat::Remote);
        }
        session.start_tape();
        Ok(Self {
            session,
            ticks: 0,
            last_inputs: Default::default(),
            backlog: VecDeque::new(),
            checksums: VecDeque::new(),
            is_complete: false,
        })
    }

    /// How many ticks have arrived and have not been played.
    pub(super) fn waiting(&self) -> u32 {
        (self.backlog.len() / self.session.seats().len()) as u32
    }

    /// Keeps the `ticks` that have arrived.
    pub(super) fn receive(&mut self, ticks: Ticks) -> Result<(), Ending> {
        let is_whole =
            ticks.inputs.len().is_multiple_of(self.session.seats().len());
        self.backlog.extend(ticks.inputs);
        let end = self.ticks + self.waiting();
        if !is_whole || end > MAX_MATCH_TICKS {
            return Err(Ending::Garbled);
        }
        // The end of a match repeats the last checksum if no tick follows it.
        self.checksums.pop_back_if(|last| last.0 == end);
        self.checksums.extend(ticks.checksum.map(|checksum| (end, checksum)));
        self.is_complete = ticks.is_last;
        Ok(())
    }

    /// Plays the next tick, which must have arrived. Returns whether the game
    /// was stepped, and not kept waiting by a pause.
    pub(super) fn play(&mut self) -> bool {
        let seats = self.session.seats().len();
        let arrived = self.backlog.drain(..seats);
        for (last, input) in self.last_inputs.iter_mut().zip(arrived) {
            *last = input;
        }
        if self.last_inputs[0].skips() {
            self.session.skip_pause();
        }
        self.ticks += 1;
        let inputs: [Input; _] = self.last_inputs.map(PackedInput::unpack);
        self.session.tick(&inputs).stepped
    }

    /// Compares the game with the server's, if a checksum of this tick has
    /// arrived.
    pub(super) fn verify(&mut self) -> Result<(), Diverged> {
        match self.checksums.pop_front_if(|next| next.0 <= self.ticks) {
            Some((_, expected))
                if expected != self.session.checksum().number() =>
            {
                // A wrong game has no result to show.
                self.is_complete = false;
                Err(Diverged)
            }
            _ => Ok(()),
        }
    }
}
