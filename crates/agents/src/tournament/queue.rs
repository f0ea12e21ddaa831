//! Hands out a tournament's games, and the processes that play them.
//!
//! Starting an agent costs far more than a game, so its process is kept for its
//! next game. A job prefers a game whose entrants are not playing, because then
//! none needs a second process.

use std::collections::VecDeque;

use super::game::Occupant;
use super::{Game, Plan, Player};
use crate::failure::{Cause, Failure};
use crate::process::Agent;

/// The most processes that wait for their next game. Each holds memory, and
/// four of the 256 files that macOS lets the host open by default.
const MAX_IDLE: usize = 40;
/// How often a program may fail to start, if it has never started.
const START_ATTEMPTS: u32 = 2;
/// How often a program may hang, if it has never given an answer.
const HANG_ATTEMPTS: u32 = 3;

/// The games that have not begun, and the agents that are waiting for them.
#[derive(Debug)]
pub(super) struct Queue<'a> {
    plan: &'a Plan,
    /// There is one for each entrant of the plan.
    entries: Vec<Entry<'a>>,
    /// The agents that are between games, with their entrants' indices. The one
    /// that has waited longest is first.
    idle: VecDeque<(usize, Box<Agent>)>,
}

/// How far one entrant has got.
#[derive(Clone, Debug, Default)]
struct Entry<'a> {
    /// The games not yet begun in which it is the first entrant.
    games: VecDeque<&'a Game>,
    /// How many of the games not yet begun it has a seat in.
    games_left: usize,
    /// How many games its program is playing now.
    games_playing: usize,
    health: Health,
}

/// Whether an entrant's program is worth starting again.
#[derive(Clone, Debug, Default)]
struct Health {
    has_started: bool,
    has_answered: bool,
    /// How often it has failed to start, or hung, without ever answering.
    attempts: u32,
    /// The failure of all its remaining games, once it has been given up.
    final_failure: Option<Failure>,
}

impl<'a> Queue<'a> {
    /// The queue of `games`, which are among those of `plan`.
    pub(super) fn new(plan: &'a Plan, games: &'a [Game]) -> Self {
        let mut entries = vec![Entry::default(); plan.entrants.len()];
        for game in games {
            entries[game.entrants().next().unwrap_or(0)].games.push_back(game);
            game.entrants().for_each(|index| entries[index].games_left += 1);
        }
        Self { plan, entries, idle: VecDeque::new() }
    }

    /// Takes a game that has not begun, with an occupant for each seat.
    pub(super) fn take(&mut self) -> Option<(&'a Game, Vec<Occupant>)> {
        let entries = &self.entries;
        let is_free = |index: usize| entries[index].games_playing == 0;
        let can_begin = |entry: &Entry| {
            entry.games.front().is_some_and(|it| it.entrants().all(is_free))
        };
        let longest =
            || (0..entries.len()).max_by_key(|&i| entries[i].games.len());
        let index = entries.iter().position(can_begin).or_else(longest)?;
        let game = self.entries[index].games.pop_front()?;
        let occupants = game.seats.iter().map(|seat| match *seat {
            Some(entrant) => self.occupant(entrant),
            None => Occupant::Bot,
        });
        Some((game, occupants.collect()))
    }

    /// Takes back the `occupants` of a `game` that has ended. Returns the
    /// agents that are no longer wanted, which the caller should close.
    pub(super) fn give_back(
        &mut self,
        game: &Game,
        occupants: Vec<Occupant>,
    ) -> Vec<Agent> {
        for (&seat, occupant) in game.seats.iter().zip(occupants) {
            if let (Some(index), Occupant::Agent(agent)) = (seat, occupant) {
                self.entries[index].games_playing -= 1;
                self.entries[index].health.note(&agent);
                self.idle.push_back((index, agent));
            }
        }
        let (mut unwanted, mut kept) = (Vec::new(), VecDeque::new());
        for (index, agent) in self.idle.drain(..).rev() {
            if self.entries[index].games_left > 0 && kept.len() < MAX_IDLE {
                kept.push_front((index, agent));
            } else {
                unwanted.push(*agent);
            }
        }
        self.idle = kept;
        unwanted
    }

    /// What plays the next game of the entrant with this `index`.
    fn occupant(&mut self, index: usize) -> Occupant {
        let entry = &mut self.entries[index];
        entry.games_left -= 1;
        let Player::Program(program) = &self.plan.entrants[index].player else {
            return Occupant::Bot;
        };
        if let Some(failure) = &entry.health.final_failure {
            return Occupant::Absent(failure.clone());
        }
        entry.games_playing += 1;
        let waiting = self.idle.iter().rposition(|idle| idle.0 == index);
        Occupant::Agent(match waiting.and_then(|at| self.idle.remove(at)) {
            Some((_, agent)) => agent,
            None => Box::new(Agent::new(program.clone(), self.plan.limits)),
        })
    }
}

impl Health {
    /// Takes note of the game that `agent` has just played. A failure counts
    /// only if it is slow or certain to recur, and the agent has never got
    /// further.
    fn note(&mut self, agent: &Agent) {
        self.has_started |= !agent.has_failed_to_start();
        self.has_answered |= agent.has_answered();
        let Some(failure) = agent.failure() else { return };
        let allowed = match failure.cause {
            _ if !self.has_started => START_ATTEMPTS,
            Cause::Hung if !self.has_answered => HANG_ATTEMPTS,
            _ => return,
        };
        self.attempts += 1;
        if self.attempts >= allowed {
            self.final_failure = Some(failure.clone());
        }
    }
}
