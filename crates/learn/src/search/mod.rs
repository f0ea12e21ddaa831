//! A game as a graph of states, for search.
//!
//! A [`State`] never changes: [`State::successor`] returns a new one. It holds
//! the whole game, but its methods show only what a player sees.

mod actors;
mod distances;
mod drawing;
mod ghosts;
mod key;
mod map;
mod objects;
mod saving;

use std::hash::{Hash, Hasher};
use std::sync::{Arc, OnceLock};

use laberinto_play::{Mode, Seat, Session};
use laberinto_rules::bomberman::battle::{self, Battle};
use laberinto_rules::{Checksum, Input, MAX_PLAYERS, Outcome};

pub use actors::{Enemy, Player};
pub use ghosts::GhostError;
pub use map::Map;
pub use saving::RestoreError;

use crate::episode::{Episode, Move, Pace};
use crate::game::{Action, ActionSet, AnyGame, battle_actions, round_outcome};
use crate::observation::Observer;
use distances::Distances;

/// One moment of a game, for the player in one seat.
///
/// Two states are equal if they are the same in every way, even in the tick and
/// in the random numbers to come. [`State::key`] is a looser test.
#[derive(Clone)]
pub struct State {
    /// No bot plays in it, so that equal states have equal successors.
    session: Session,
    seat: usize,
    /// Whether the step that led here ended a round of a battle. The rules may
    /// have begun another, but a search stops here.
    has_round_ended: bool,
    /// The cache that it shares with the states that it came from.
    distances: Distances,
    /// Where the player can walk. It is worked out when it is first needed.
    map: OnceLock<Arc<Map>>,
    /// The checksum of the game, once it has been needed.
    checksum: OnceLock<Checksum>,
}

impl State {
    /// The state of `session`, for the player in `seat`.
    ///
    /// # Panics
    /// If the session has no such seat.
    pub fn of(mut session: Session, seat: usize) -> Self {
        let players = session.seats().len();
        assert!(seat < players, "the game has no seat {seat}");
        (0..players).for_each(|player| session.set_seat(player, Seat::Local));
        session.skip_all_pauses();
        Self {
            session,
            seat,
            has_round_ended: false,
            distances: Distances::default(),
            map: OnceLock::new(),
            checksum: OnceLock::new(),
        }
    }

    /// The state that `episode` has reached, for the player in `seat`.
    ///
    /// # Panics
    /// If the episode has no such seat.
    pub fn of_episode(episode: &Episode, seat: usize) -> Self {
        Self {
            has_round_ended: episode.game().has_round_ended(),
            ..Self::of(episode.session().clone(), seat)
        }
    }

    /// The same state, which reuses the distances that `other` has worked out.
    /// They need not be states of one game.
    #[must_use]
    pub fn with_distances_of(self, other: &Self) -> Self {
        Self { distances: other.distances.clone(), ..self }
    }

    /// The game in progress.
    pub fn session(&self) -> &Session {
        &self.session
    }

    /// The state of the rules.
    pub fn game(&self) -> AnyGame<'_> {
        AnyGame::of(&self.session)
    }

    /// The mode that is played.
    pub fn mode(&self) -> &'static Mode {
        self.game().mode()
    }

    /// The seat of the player whose state it is.
    pub fn seat(&self) -> usize {
        self.seat
    }

    /// The number of players.
    pub fn player_count(&self) -> usize {
        self.session.seats().len()
    }

    /// The player's points. In a battle, they are the rounds that he has won.
    pub fn score(&self) -> u32 {
        match self.game() {
            AnyGame::Battle(battle) => battle.standings()[self.seat].wins,
            _ => self.session.status().score,
        }
    }

    /// How it has gone for the player. This is like [`AnyGame::outcome`], but a
    /// state may be in any round of a battle, and is judged by that round.
    pub fn outcome(&self) -> Outcome {
        let AnyGame::Battle(battle) = self.game() else {
            return self.session.status().outcome;
        };
        let has_ended = self.has_round_ended || self.session.has_ended();
        round_outcome(self.round_of(battle), self.seat, has_ended)
    }

    /// Whether the player has won or lost.
    pub fn is_over(&self) -> bool {
        self.outcome() != Outcome::Playing
    }

    /// The actions of the player in `seat` that would have an effect. There are
    /// none once this state [is over](State::is_over).
    pub fn legal_actions(&self, seat: usize) -> ActionSet {
        if self.is_over() {
            return ActionSet::default();
        }
        self.effective_actions(seat)
    }

    /// The state after the player has carried out `action`, as in one step of
    /// an episode. `others` gives the seats and the actions of other players,
    /// and any who is not in it presses no key.
    ///
    /// The step lasts as long as the player's own move. Another player whose
    /// move ends sooner then waits, and a slower one is left on his way.
    ///
    /// # Panics
    /// If `others` has a seat that the game lacks.
    #[must_use]
    pub fn successor(
        &self,
        action: Action,
        others: &[(usize, Action)],
    ) -> Self {
        let (game, players) = (self.game(), self.player_count());
        let mut moves = [None; MAX_PLAYERS];
        let moves = &mut moves[..players];
        for &(seat, action) in others.iter().chain([&(self.seat, action)]) {
            moves[seat] = Some(Move::new(game, seat, action, Pace::Cell));
        }
        let round = battle_round(game);
        let mut has_round_ended = self.has_round_ended;
        let mut session = self.session.clone();
        let mut inputs = [Input::NONE; MAX_PLAYERS];
        while moves[self.seat].is_some() && !has_round_ended {
            for (input, the_move) in inputs.iter_mut().zip(&*moves) {
                *input = the_move.as_ref().map_or(Input::NONE, Move::input);
            }
            session.step(&inputs[..players]);
            if session.has_ended() {
                break;
            }
            let game = AnyGame::of(&session);
            for the_move in &mut *moves {
                the_move.take_if(|it| it.follow(game));
            }
            has_round_ended = battle_round(game) != round;
        }
        Self { has_round_ended, ..self.followed_by(session) }
    }

    /// A state that no player can tell from this one, in which the future and
    /// all that is hidden are drawn again from `seed`.
    #[must_use]
    pub fn resample(&self, seed: u64) -> Self {
        self.followed_by(self.session.resample(seed))
    }

    /// The shape and the bytes of the `grid` that an environment would show.
    pub fn grid(&self) -> ([usize; 3], Vec<u8>) {
        let mut observer = Observer::of(&self.session);
        let shape = observer.grid_shape();
        let mut bytes = vec![0; shape.iter().product()];
        observer.write_grid(&self.session, self.seat, &mut bytes);
        (shape, bytes)
    }

    /// The `features` that an environment would show.
    pub fn features(&self) -> Vec<f32> {
        let mut observer = Observer::of(&self.session);
        let mut values = vec![0.0; observer.feature_names().len()];
        observer.write_features(&self.session, self.seat, &mut values);
        values
    }

    /// The actions that would have an effect on the board that it shows, even
    /// if it is over.
    fn effective_actions(&self, seat: usize) -> ActionSet {
        match self.game() {
            AnyGame::Battle(game) => battle_actions(self.round_of(game), seat),
            game => game.legal_actions(seat),
        }
    }

    /// The round of `battle` that it shows. Once that has ended, the rules may
    /// have begun another, in which everybody is alive again.
    fn round_of<'a>(&self, battle: &'a Battle) -> &'a battle::Round {
        let ended = battle.ended_round().filter(|_| self.has_round_ended);
        ended.unwrap_or(battle.round())
    }

    /// The state of `session`, which came from this state's.
    fn followed_by(&self, session: Session) -> Self {
        // In these modes no wall ever changes.
        let has_same_map =
            matches!(self.game(), AnyGame::PacMan(_) | AnyGame::Chase(_));
        Self {
            session,
            seat: self.seat,
            has_round_ended: self.has_round_ended,
            distances: self.distances.clone(),
            map: if has_same_map { self.map.clone() } else { OnceLock::new() },
            checksum: OnceLock::new(),
        }
    }

    /// All that decides whether two states are equal.
    fn identity(&self) -> (Checksum, usize, bool) {
        let checksum = self.checksum.get_or_init(|| self.session.checksum());
        (*checksum, self.seat, self.has_round_ended)
    }
}

impl PartialEq for State {
    fn eq(&self, other: &Self) -> bool {
        self.identity() == other.identity()
    }
}

impl Eq for State {}

impl Hash for State {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.identity().hash(hasher);
    }
}

/// The number of the round, if `game` is a battle.
fn battle_round(game: AnyGame) -> Option<u32> {
    match game {
        AnyGame::Battle(battle) => Some(battle.round().number()),
        _ => None,
    }
}
