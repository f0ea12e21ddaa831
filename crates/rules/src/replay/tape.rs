//! A game's past, in memory.

use super::CHECKSUM_INTERVAL;
use super::keyframes::Keyframes;
use crate::{Checksum, Game, Input, MAX_PLAYERS, TICKS_PER_SECOND};

/// The longest game that is recorded: twelve hours.
pub const MOST_TICKS: u32 = 12 * 3600 * TICKS_PER_SECOND;

/// Every input of a game, and enough of its states to go back to any tick.
///
/// It keeps a state every ten seconds, or less often if those would take more
/// than 128 MiB.
#[derive(Clone, Debug)]
pub struct Tape<G> {
    /// For each player, the input of each tick. All are equally long.
    pub(super) tracks: Vec<Vec<Input>>,
    /// The game's checksum at tick 0, and after each [`CHECKSUM_INTERVAL`].
    pub(super) checksums: Vec<Checksum>,
    keyframes: Keyframes<G>,
}

impl<G: Game> Tape<G> {
    /// An empty tape of `game`, which must not have been stepped yet.
    pub fn new(game: &G) -> Self {
        Self {
            tracks: vec![Vec::new()],
            checksums: vec![game.checksum()],
            keyframes: Keyframes::new(game),
        }
    }

    /// How many ticks it holds.
    pub fn ticks(&self) -> u32 {
        self.tracks[0].len() as u32
    }

    /// Plays a tick of `game`, and records it. If the game had been rewound,
    /// what followed is overwritten.
    pub fn step(&mut self, game: &mut G, inputs: &[Input]) {
        let before = game.status().tick;
        game.step(inputs);
        if game.status().tick == before || before >= MOST_TICKS {
            return;
        }
        self.cut(before);
        let players = self.tracks.len().max(inputs.len());
        self.tracks.resize_with(players, || vec![Input::NONE; before as usize]);
        for (player, track) in self.tracks.iter_mut().enumerate() {
            track.push(Input::of(inputs, player));
        }
        if self.ticks().is_multiple_of(CHECKSUM_INTERVAL) {
            self.mark(game);
        }
    }

    /// Plays the next recorded tick of `game`. Returns whether there was one.
    pub fn play(&self, game: &mut G) -> bool {
        let tick = game.status().tick as usize;
        if tick >= self.ticks() as usize {
            return false;
        }
        let mut inputs = [Input::NONE; MAX_PLAYERS];
        for (input, track) in inputs.iter_mut().zip(&self.tracks) {
            *input = track.get(tick).copied().unwrap_or(Input::NONE);
        }
        game.step(&inputs);
        true
    }

    /// The game as it stood at `tick`, or at the tape's end if that is sooner.
    pub fn seek(&self, tick: u32) -> G {
        let tick = tick.min(self.ticks());
        let mut game = self.keyframe_before(tick).clone();
        for _ in game.status().tick..tick {
            self.play(&mut game);
        }
        game
    }

    /// The last state that it keeps at or before `tick`.
    #[doc(hidden)]
    pub fn keyframe_before(&self, tick: u32) -> &G {
        self.keyframes.before(tick)
    }

    /// The ticks from one state that it keeps to the next.
    #[doc(hidden)]
    pub fn keyframe_interval(&self) -> u32 {
        self.keyframes.interval()
    }

    /// Drops all that follows `tick`.
    pub fn cut(&mut self, tick: u32) {
        self.tracks.iter_mut().for_each(|track| track.truncate(tick as usize));
        self.checksums.truncate((tick / CHECKSUM_INTERVAL) as usize + 1);
        self.keyframes.cut(tick);
    }

    /// Records the checksum of `game`, which is due at this tick, and a
    /// keyframe if that is due too. Returns the checksum.
    pub(super) fn mark(&mut self, game: &G) -> Checksum {
        let checksum = game.checksum();
        self.checksums.push(checksum);
        self.keyframes.offer(game);
        checksum
    }
}
