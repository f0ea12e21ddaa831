//! The order in which the sides of a battle finish.

use std::collections::BTreeSet;

use laberinto_learn::game::{AnyGame, episode_round};
use laberinto_play::Session;
use laberinto_rules::MAX_PLAYERS;
use laberinto_rules::bomberman::battle::Round;

use super::SeatRecord;
use crate::protocol::Outcome;

/// The last tick in which each bomber of a battle was alive.
#[derive(Debug, Default)]
pub(super) struct Survival([u32; MAX_PLAYERS]);

impl Survival {
    /// Takes note of the tick that `session` has just played.
    pub(super) fn follow(&mut self, session: &Session) {
        let Some((round, _)) = first_round(session) else { return };
        for (last, bomber) in self.0.iter_mut().zip(round.bombers()) {
            if bomber.is_alive {
                *last = session.status().tick;
            }
        }
    }

    /// Gives each of `seats` its side, its place and its outcome, if `session`
    /// is a battle. A side lasts as long as any of its bombers. An agent that
    /// has failed comes last, whatever became of its bomber or of its team.
    pub(super) fn rank(&self, session: &Session, seats: &mut [SeatRecord]) {
        let Some((round, has_ended)) = first_round(session) else { return };
        let everybody = 0..seats.len();
        let team = |seat: usize| {
            everybody.clone().filter(move |&it| !round.are_rivals(seat, it))
        };
        let side = |seat| team(seat).next().unwrap_or(seat);
        let lasted = Vec::from_iter(everybody.clone().map(|seat| {
            let last = team(seat).map(|member| self.0[member]).max();
            last.filter(|_| seats[seat].failure.is_none())
        }));
        for (seat, record) in seats.iter_mut().enumerate() {
            let rivals =
                everybody.clone().filter(|&it| round.are_rivals(seat, it));
            let ahead = rivals.clone().filter(|&it| lasted[it] > lasted[seat]);
            let ahead = BTreeSet::from_iter(ahead.map(side)).len();
            let is_tied = rivals.clone().any(|it| lasted[it] == lasted[seat]);
            record.side = side(seat);
            record.place = Some(ahead + 1);
            record.outcome = match (is_tied, has_ended) {
                _ if ahead > 0 || record.failure.is_some() => Outcome::Lost,
                (false, _) => Outcome::Won,
                (true, true) => Outcome::Draw,
                (true, false) => Outcome::Unfinished,
            };
        }
    }
}

/// The first round of `session` and whether it has ended, if it is a battle.
fn first_round(session: &Session) -> Option<(&Round, bool)> {
    let game = AnyGame::of(session);
    let AnyGame::Battle(battle) = game else { return None };
    Some((episode_round(battle), game.has_round_ended()))
}
