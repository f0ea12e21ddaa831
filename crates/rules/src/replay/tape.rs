//! A game's past, in memory.

use crate::{Game, Input, MOST_PLAYERS, TICKS_PER_SECOND};

/// The most that is recorded: twelve hours.
pub const MOST_TICKS: u32 = 12 * 3600 * TICKS_PER_SECOND;
/// How many ticks lie between two kept states, and so between two of a
/// replay's checksums. Any other tick is at most this many steps from one.
pub(super) const SPACING: u32 = 10 * TICKS_PER_SECOND;

/// Every input of a game, and its state every ten seconds.
#[derive(Clone, Debug)]
pub struct Tape<G> {
    /// For each player, the input of each tick. All are equally long.
    pub(super) tracks: Vec<Vec<Input>>,
    /// The game at tick 0, at [`SPACING`], at twice that, and so on.
    pub(super) keyframes: Vec<G>,
}

impl<G: Game> Tape<G> {
    /// An empty tape of `game`, which must not have been stepped yet.
    pub fn new(game: &G) -> Self {
        Self { tracks: vec![Vec::new()], keyframes: vec![game.clone()] }
    }

    /// How many ticks it holds.
    pub fn ticks(&self) -> u32 {
        self.tracks[0].len() as u32
    }

    /// Plays a tick of `game`, and records it. If the game had been taken back,
    /// what followed is recorded over.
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
        if self.ticks().is_multiple_of(SPACING) {
            self.keyframes.push(game.clone());
        }
    }

    /// Plays the tick of `game` that the tape has next. Says whether it had
    /// one.
    pub fn play(&self, game: &mut G) -> bool {
        let tick = game.status().tick as usize;
        if tick >= self.ticks() as usize {
            return false;
        }
        let mut inputs = [Input::NONE; MOST_PLAYERS];
        for (input, track) in inputs.iter_mut().zip(&self.tracks) {
            *input = track.get(tick).copied().unwrap_or(Input::NONE);
        }
        game.step(&inputs);
        true
    }

    /// The game as it stood at `tick`, or at the tape's end if that is sooner.
    pub fn seek(&self, tick: u32) -> G {
        let tick = tick.min(self.ticks());
        let mut game = self.keyframes[(tick / SPACING) as usize].clone();
        for _ in 0..tick % SPACING {
            self.play(&mut game);
        }
        game
    }

    /// Drops all that follows `tick`.
    pub fn cut(&mut self, tick: u32) {
        self.tracks.iter_mut().for_each(|track| track.truncate(tick as usize));
        self.keyframes.truncate((tick / SPACING) as usize + 1);
    }
}
