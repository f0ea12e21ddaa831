//! The part of a session that depends on the type of its game, behind a trait
//! that hides that type.

mod snapshots;

use std::any::Any;
use std::io::{self, Write};

use laberinto_bots::{Bot, Strength};
use laberinto_rules::replay::{Replay, Tape};
use laberinto_rules::{
    Button, Checksum, Input, MAX_PLAYERS, Outcome, Record, Report, Setup,
    Status,
};

use crate::modes::{Playable, RoundResult};
use crate::pauses::{Pauses, Wait};
use crate::seat::Seat;
use snapshots::Snapshots;

/// One input for each possible player.
pub(crate) type Inputs = [Input; MAX_PLAYERS];

/// A game of any mode, with its bots and its tape.
pub(crate) trait Engine: Send + Sync {
    /// A clone of the game, the bots and the tape.
    fn boxed_clone(&self) -> Box<dyn Engine>;
    /// A clone of the game alone, whose steps are [`Playable::predict`].
    fn prediction(&self) -> Box<dyn Engine>;
    /// The state of the rules.
    fn game(&self) -> &dyn Any;
    /// The same state, to change it.
    fn game_mut(&mut self) -> &mut dyn Any;
    /// The checksum of that state.
    fn checksum(&self) -> Checksum;
    /// The current status of the game.
    fn status(&self) -> Status;
    /// The result that the Top 10 would rank.
    fn record(&self) -> Record;
    /// The number of players.
    fn players(&self) -> usize;
    /// More players may join, until there are this many.
    fn join_limit(&self) -> usize;
    /// Whether `player` can only watch until the round ends.
    fn is_out(&self, player: usize) -> bool;
    /// Writes the state as one line of JSON.
    fn write_json(&self, seed: u64, output: &mut dyn Write) -> io::Result<()>;
    /// See [`Playable::trial_outcome`].
    fn trial_outcome(&self, first_stage: u32) -> Outcome;
    /// See [`Playable::round_result`].
    fn round_result(&self) -> RoundResult;

    /// The pauses before the first tick.
    fn opening(&self) -> &'static [Wait];
    /// Adds the pauses that the last step calls for.
    fn add_pauses(&self, pauses: &mut Pauses);

    /// Plays a tick. The people in `seats` do as `inputs` say. Returns the
    /// input of every seat.
    fn step(&mut self, seats: &[Seat], inputs: &[Input]) -> Inputs;
    /// Drops the bot of `player`, so that a new one starts with no memory.
    fn dismiss_bot(&mut self, player: usize);
    /// What a `bot` that is kept elsewhere would do as `player`. If it is not
    /// one of this game's, a new one of this `strength` takes its place.
    fn ask_bot(
        &self,
        bot: &mut Option<Box<dyn Any + Send>>,
        player: usize,
        strength: Strength,
    ) -> Input;

    /// Starts a tape. The game must be at its first tick.
    fn start_tape(&mut self);
    /// Starts to keep [`Snapshots`].
    fn keep_snapshots(&mut self);
    /// How many ticks its [`Snapshots`] have played, if it keeps any.
    fn replayed_ticks(&self) -> Option<u64>;
    /// How many ticks are on the tape, if there is one.
    fn taped_ticks(&self) -> Option<u32>;
    /// Plays the tick that the tape has next.
    fn play_tape(&mut self);
    /// Goes to `tick` of the tape.
    fn seek(&mut self, tick: u32);
    /// Prepares to continue backwards, by `ticks` at a time.
    fn prepare_rewind(&mut self, ticks: u32);
    /// The replay of the tape up to the current tick. It cuts the tape there.
    fn replay(&mut self, setup: &Setup) -> Option<Replay>;
}

impl Clone for Box<dyn Engine> {
    fn clone(&self) -> Self {
        self.boxed_clone()
    }
}

/// The one implementation of [`Engine`].
#[derive(Clone)]
pub(crate) struct EngineOf<G: Playable> {
    game: G,
    /// Each player's bot. It is created when it is first asked for an input.
    bots: [Option<G::Bot>; MAX_PLAYERS],
    /// The game's past, and in a replay its future.
    tape: Option<Tape<G>>,
    snapshots: Option<Snapshots<G>>,
    /// Whether its inputs are only guesses.
    is_prediction: bool,
}

impl<G: Playable> EngineOf<G> {
    /// Creates an engine for a `game`. If it has a `tape`, the game must be at
    /// its first tick.
    pub(crate) fn boxed(game: G, tape: Option<Tape<G>>) -> Box<dyn Engine> {
        Box::new(Self { tape, ..Self::new(game) })
    }

    /// Creates an engine that has nothing but `game`.
    fn new(game: G) -> Self {
        Self {
            game,
            bots: Default::default(),
            tape: None,
            snapshots: None,
            is_prediction: false,
        }
    }

    /// Offers the state after a step to the snapshots.
    fn follow_step(&mut self) {
        if let (Some(snapshots), Some(tape)) = (&mut self.snapshots, &self.tape)
        {
            snapshots.follow(&self.game, tape);
        }
    }
}

impl<G: Playable> Engine for EngineOf<G> {
    fn boxed_clone(&self) -> Box<dyn Engine> {
        Box::new(self.clone())
    }

    fn prediction(&self) -> Box<dyn Engine> {
        Box::new(Self { is_prediction: true, ..Self::new(self.game.clone()) })
    }

    fn game(&self) -> &dyn Any {
        &self.game
    }

    fn game_mut(&mut self) -> &mut dyn Any {
        &mut self.game
    }

    fn checksum(&self) -> Checksum {
        self.game.checksum()
    }

    fn status(&self) -> Status {
        self.game.status()
    }

    fn record(&self) -> Record {
        self.game.record()
    }

    fn players(&self) -> usize {
        self.game.players()
    }

    fn join_limit(&self) -> usize {
        G::JOIN_LIMIT
    }

    fn is_out(&self, player: usize) -> bool {
        self.game.is_out(player)
    }

    fn write_json(&self, seed: u64, output: &mut dyn Write) -> io::Result<()> {
        serde_json::to_writer(&mut *output, &Report::new(&self.game, seed))?;
        output.write_all(b"\n")
    }

    fn trial_outcome(&self, first_stage: u32) -> Outcome {
        self.game.trial_outcome(first_stage)
    }

    fn round_result(&self) -> RoundResult {
        self.game.round_result()
    }

    fn opening(&self) -> &'static [Wait] {
        G::OPENING
    }

    fn add_pauses(&self, pauses: &mut Pauses) {
        self.game.add_pauses(pauses);
    }

    fn step(&mut self, seats: &[Seat], inputs: &[Input]) -> Inputs {
        let mut all = [Input::NONE; MAX_PLAYERS];
        for (player, &seat) in seats.iter().enumerate() {
            all[player] = match seat {
                _ if player >= self.game.players() => {
                    Input::NONE.pressing(Button::Join)
                }
                Seat::Bot(strength) => self.bots[player]
                    .get_or_insert_with(|| G::bot(strength))
                    .choose(&self.game.sight_of(player)),
                _ => Input::of(inputs, player),
            };
        }
        match &mut self.tape {
            Some(tape) => tape.step(&mut self.game, &all[..seats.len()]),
            None if self.is_prediction => {
                self.game.predict(&all[..seats.len()])
            }
            None => self.game.step(&all[..seats.len()]),
        }
        self.follow_step();
        all
    }

    fn dismiss_bot(&mut self, player: usize) {
        self.bots[player] = None;
    }

    fn ask_bot(
        &self,
        bot: &mut Option<Box<dyn Any + Send>>,
        player: usize,
        strength: Strength,
    ) -> Input {
        bot.take_if(|bot| !bot.is::<G::Bot>());
        let bot = bot.get_or_insert_with(|| Box::new(G::bot(strength)));
        match bot.downcast_mut::<G::Bot>() {
            Some(bot) if player < self.game.players() => {
                bot.choose(&self.game.sight_of(player))
            }
            _ => Input::NONE,
        }
    }

    fn start_tape(&mut self) {
        self.tape = Some(Tape::new(&self.game));
    }

    fn keep_snapshots(&mut self) {
        self.snapshots.get_or_insert_with(Snapshots::new);
    }

    fn replayed_ticks(&self) -> Option<u64> {
        self.snapshots.as_ref().map(Snapshots::work)
    }

    fn taped_ticks(&self) -> Option<u32> {
        self.tape.as_ref().map(Tape::ticks)
    }

    fn play_tape(&mut self) {
        if self.tape.as_ref().is_some_and(|tape| tape.play(&mut self.game)) {
            self.follow_step();
        }
    }

    fn seek(&mut self, tick: u32) {
        let Some(tape) = &self.tape else { return };
        self.game = match &mut self.snapshots {
            Some(snapshots) => snapshots.seek(tick, tape),
            None => tape.seek(tick),
        };
        self.bots = Default::default();
    }

    fn prepare_rewind(&mut self, ticks: u32) {
        if let (Some(snapshots), Some(tape)) = (&mut self.snapshots, &self.tape)
        {
            snapshots.prepare(self.game.status().tick, ticks, tape);
        }
    }

    fn replay(&mut self, setup: &Setup) -> Option<Replay> {
        let (tape, now) = (self.tape.as_mut()?, self.game.status().tick);
        tape.cut(now);
        // A game of more than twelve hours has gone past the end of its tape.
        Some(if now == tape.ticks() {
            Replay::ending_in(&self.game, setup, tape)
        } else {
            Replay::new(setup, tape)
        })
    }
}
