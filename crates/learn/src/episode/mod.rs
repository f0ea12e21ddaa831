//! A game that agents play, one decision at a time.

mod log;
mod moves;

use laberinto_play::{Seat, Session};
use laberinto_rules::replay::Replay;
use laberinto_rules::{Input, MAX_PLAYERS, Outcome};

pub(crate) use log::Entry;
pub use log::Log;
pub use moves::{Move, Pace};

use crate::game::{Action, ActionSet, AnyGame, battle_actions, episode_round};
use crate::scenario::{Scenario, ScenarioError};

/// One game of a [`Scenario`], or one round of a battle.
///
/// Give each agent's action to [`Episode::act`], and then call
/// [`Episode::advance`]. A clone goes on as the original would, bots and all.
#[derive(Clone)]
pub struct Episode {
    session: Session,
    /// The move that each agent is carrying out.
    moves: [Option<Move>; MAX_PLAYERS],
    log: Log,
}

impl Episode {
    /// Starts the game of `seed`. Agents play the `seats` that are
    /// [`Seat::Local`], and the strongest bots play any that are not listed.
    ///
    /// # Errors
    /// If the scenario's generator can draw no level for this seed.
    pub fn new(
        scenario: &Scenario,
        seed: u64,
        seats: &[Seat],
        pace: Pace,
    ) -> Result<Self, ScenarioError> {
        let mut session = scenario.start(seed)?;
        for (player, &seat) in seats.iter().enumerate() {
            session.set_seat(player, seat);
        }
        Ok(Self {
            session,
            moves: [None; MAX_PLAYERS],
            log: Log::new(seed, pace),
        })
    }

    /// Plays again the episode that `log` was taken from. The `scenario` and
    /// the `seats` must be those that it began with.
    ///
    /// # Errors
    /// As [`Episode::new`].
    pub fn restore(
        scenario: &Scenario,
        seats: &[Seat],
        log: &Log,
    ) -> Result<Self, ScenarioError> {
        let mut episode = Self::new(scenario, log.seed(), seats, log.pace())?;
        episode.play(log);
        Ok(episode)
    }

    /// The game in progress.
    pub fn session(&self) -> &Session {
        &self.session
    }

    /// The state of the rules.
    pub fn game(&self) -> AnyGame<'_> {
        AnyGame::of(&self.session)
    }

    /// All that the agents have done.
    pub fn log(&self) -> &Log {
        &self.log
    }

    /// The seats that agents play.
    pub fn agents(&self) -> impl Iterator<Item = usize> + Clone {
        let seats = self.session.seats();
        (0..seats.len()).filter(|&seat| seats[seat].is_person())
    }

    /// The actions of the agent in `seat` that would have an effect.
    pub fn legal_actions(&self, seat: usize) -> ActionSet {
        match self.game() {
            AnyGame::Battle(game) => battle_actions(episode_round(game), seat),
            game => game.legal_actions(seat),
        }
    }

    /// Whether the agent in `seat` has ended its last move, and is still in
    /// the game.
    pub fn needs_action(&self, seat: usize) -> bool {
        self.moves[seat].is_none() && !self.is_over_for(seat)
    }

    /// Begins an `action` of the agent in `seat`. It replaces a move that has
    /// not ended. It does nothing if the game has no such seat.
    pub fn act(&mut self, seat: usize, action: Action) {
        if seat < self.session.seats().len() {
            self.moves[seat] =
                Some(Move::new(self.game(), seat, action, self.log.pace()));
            self.log.push(Entry::Act(seat, action));
        }
    }

    /// Plays until the move of some agent ends, or the episode does. If no
    /// agent is moving, it plays one tick. `on_tick` is shown the game after
    /// each tick.
    pub fn advance(&mut self, mut on_tick: impl FnMut(&Session)) {
        if self.is_over() {
            return;
        }
        self.log.push(Entry::Advance);
        let players = self.session.seats().len();
        let mut inputs = [Input::NONE; MAX_PLAYERS];
        let mut goes_on = true;
        while goes_on {
            let moves = &mut self.moves[..players];
            for (input, the_move) in inputs.iter_mut().zip(&*moves) {
                *input = the_move.as_ref().map_or(Input::NONE, Move::input);
            }
            self.session.step(&inputs[..players]);
            on_tick(&self.session);
            let game = AnyGame::of(&self.session);
            goes_on = moves.iter().any(Option::is_some);
            for the_move in moves {
                goes_on &= the_move.take_if(|it| it.follow(game)).is_none();
            }
            goes_on &= !self.session.has_ended() && !game.has_round_ended();
        }
    }

    /// Whether the game has ended, or the round of a battle.
    pub fn is_over(&self) -> bool {
        self.session.has_ended() || self.game().has_round_ended()
    }

    /// Whether the episode is over for the player in `seat`.
    pub fn is_over_for(&self, seat: usize) -> bool {
        self.outcome(seat) != Outcome::Playing
    }

    /// How it has gone for the player in `seat`. In a battle he plays on while
    /// anybody of his side stands or rides, and a draw is lost by all.
    pub fn outcome(&self, seat: usize) -> Outcome {
        self.game().outcome(seat)
    }

    /// The episode so far, as a replay that the arcade plays. It is made by
    /// playing the episode again, so nothing is recorded for the many episodes
    /// that nobody saves.
    pub fn replay(&self, scenario: &Scenario) -> Option<Replay> {
        let (seats, log) = (self.session.seats(), &self.log);
        let mut copy =
            Self::new(scenario, log.seed(), seats, log.pace()).ok()?;
        copy.session.start_tape();
        copy.play(log);
        copy.session.replay()
    }

    /// Does all that `log` holds.
    fn play(&mut self, log: &Log) {
        for entry in log.entries() {
            match entry {
                Entry::Act(seat, action) => self.act(seat, action),
                Entry::Advance => self.advance(|_| {}),
            }
        }
    }
}
