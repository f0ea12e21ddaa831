//! How a game stands.

use laberinto_rules::bomberman::Bomber;
use laberinto_rules::bomberman::battle::{self, Battle};
use laberinto_rules::{Game, Outcome, Status};

use super::AnyGame;

impl AnyGame<'_> {
    /// The numbers that every game keeps.
    pub fn status(self) -> Status {
        match self {
            Self::PacMan(game) => game.status(),
            Self::Arcade(game) => game.status(),
            Self::Story(game) => game.status(),
            Self::Adventure(game) => game.status(),
            Self::Battle(game) => game.status(),
            Self::Chase(game) => game.status(),
        }
    }

    /// Whether it is a battle in which a round has ended. That ends an episode.
    pub fn has_round_ended(self) -> bool {
        matches!(self, Self::Battle(battle) if battle.ended_round().is_some())
    }

    /// How an episode has gone for the player in `seat`. In a battle he plays
    /// on while anybody of his side stands or rides, and a draw is lost by all.
    pub fn outcome(self, seat: usize) -> Outcome {
        let Self::Battle(battle) = self else {
            return self.status().outcome;
        };
        round_outcome(episode_round(battle), seat, self.has_round_ended())
    }
}

/// The one round that an episode of `battle` plays. After a draw that is not
/// the battle's current round, because the rules have already begun another.
pub fn episode_round(battle: &Battle) -> &battle::Round {
    battle.ended_round().unwrap_or(battle.round())
}

/// How one `round` of a battle has gone for the player in `seat`.
pub(crate) fn round_outcome(
    round: &battle::Round,
    seat: usize,
    has_ended: bool,
) -> Outcome {
    let can_still_win = |(number, bomber): (usize, &Bomber)| {
        let is_in = bomber.is_alive || round.rider(number).is_some();
        is_in && !round.are_rivals(seat, number)
    };
    if has_ended && round.is_winner(seat) {
        Outcome::Won
    } else if !has_ended
        && round.bombers().iter().enumerate().any(can_still_win)
    {
        Outcome::Playing
    } else {
        Outcome::Lost
    }
}
