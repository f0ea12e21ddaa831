//! Plays one game of a tournament.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use laberinto_learn::episode::{Episode, Pace};
use laberinto_play::Seat;
use laberinto_rules::Outcome::{Lost, Playing, Won};

use super::places::Survival;
use super::{
    Game, Player, Record, SeatRecord, Tournament, TournamentError, replays,
};
use crate::failure::Failure;
use crate::process::Agent;
use crate::protocol::Outcome;
use crate::sight;

/// What plays one seat.
#[derive(Debug)]
pub(super) enum Occupant {
    /// One of the game's own bots.
    Bot,
    /// An entrant's program.
    Agent(Box<Agent>),
    /// Nobody, since the entrant's program has kept failing in this way.
    Absent(Failure),
}

impl Occupant {
    /// Its agent, if it has one.
    fn agent(&mut self) -> Option<&mut Agent> {
        match self {
            Self::Agent(agent) => Some(agent),
            Self::Bot | Self::Absent(_) => None,
        }
    }

    /// What has ended its game, if anything has.
    fn failure(&self) -> Option<&Failure> {
        match self {
            Self::Bot => None,
            Self::Agent(agent) => agent.failure(),
            Self::Absent(failure) => Some(failure),
        }
    }
}

/// A game in progress, with those who play it.
struct RunningGame<'a> {
    tournament: &'a Tournament,
    episode: Episode,
    occupants: &'a mut [Occupant],
    survival: Survival,
    /// Whether the tournament is to stop.
    is_stopping: &'a AtomicBool,
}

/// Plays `game` with these `occupants`, one for each seat. It gives up as soon
/// as the tournament `is_stopping`.
pub(super) fn play(
    tournament: &Tournament,
    game: &Game,
    occupants: &mut [Occupant],
    is_stopping: &AtomicBool,
) -> Result<Record, TournamentError> {
    let episode = start(tournament, game)?;
    let survival = Survival::default();
    let mut running =
        RunningGame { tournament, episode, occupants, survival, is_stopping };
    running.play()?;
    let seats = running.end(game);
    let mut replay = None;
    if let Some(folder) = &tournament.plan().replays
        && let Some(tape) = running.episode.replay(tournament.scenario())
    {
        replay = Some(replays::write(tournament, game, &tape, folder)?);
    }
    let ticks = running.episode.session().status().tick;
    Ok(Record { number: game.number, seed: game.seed, ticks, replay, seats })
}

/// The episode of `game`, before its first tick.
fn start(
    tournament: &Tournament,
    game: &Game,
) -> Result<Episode, TournamentError> {
    let plan = tournament.plan();
    let seats = Vec::from_iter(game.seats.iter().map(|entrant| {
        match entrant.map(|index| &plan.entrants[index].player) {
            Some(Player::Program(_)) => Seat::Local,
            Some(&Player::Bot(strength)) => Seat::Bot(strength),
            None => Seat::Bot(plan.bots),
        }
    }));
    Episode::new(tournament.scenario(), game.seed, &seats, Pace::Cell)
        .map_err(|_| TournamentError::Level { seed: game.seed })
}

impl RunningGame<'_> {
    /// Plays until the game is over, or has reached the limit of steps.
    fn play(&mut self) -> Result<(), TournamentError> {
        for (seat, occupant) in self.occupants.iter_mut().enumerate() {
            if let Some(agent) = occupant.agent() {
                agent.begin(self.episode.session(), seat);
            }
        }
        while !self.episode.is_over() && !self.has_reached_limit() {
            self.take_turns()?;
            if self.is_forfeited() {
                break;
            }
            self.episode.advance(|session| self.survival.follow(session));
        }
        // An agent that hung in the last turns fails this game, not the next.
        while agents(self.occupants).fold(false, |any, it| it.is_behind() | any)
        {
            self.check_not_stopping()?;
            Agent::wait(agents(self.occupants), Duration::MAX);
        }
        Ok(())
    }

    /// Asks every agent whose move has ended, and begins their actions.
    fn take_turns(&mut self) -> Result<(), TournamentError> {
        let episode = &self.episode;
        for agent in agents(self.occupants) {
            if episode.needs_action(agent.seat()) {
                agent.ask(episode.session());
            }
        }
        loop {
            self.check_not_stopping()?;
            let mut is_waiting = false;
            for agent in agents(self.occupants) {
                if self.episode.needs_action(agent.seat()) {
                    match agent.answer(self.episode.session()) {
                        Some(action) => self.episode.act(agent.seat(), action),
                        None => is_waiting = true,
                    }
                }
            }
            if !is_waiting {
                return Ok(());
            }
            Agent::wait(agents(self.occupants), Duration::MAX);
        }
    }

    /// Whether an agent is due a turn beyond the limit. A bot has no turns, so
    /// one that plays alone gets the time to cross as many cells.
    fn has_reached_limit(&self) -> bool {
        let (episode, plan) = (&self.episode, self.tournament.plan());
        let max_steps = plan.limits.max_steps;
        self.occupants.iter().enumerate().any(|occupied| match occupied {
            (seat, Occupant::Agent(agent)) => {
                agent.turns() >= max_steps
                    && agent.failure().is_none()
                    && episode.needs_action(seat)
            }
            (0, Occupant::Bot) if !self.tournament.is_battle() => {
                let ticks = episode.session().status().tick;
                ticks / episode.game().cell_ticks(0) >= max_steps
            }
            _ => false,
        })
    }

    /// Whether the only entrant has failed. A battle goes on for the others.
    fn is_forfeited(&self) -> bool {
        !self.tournament.is_battle() && self.occupants[0].failure().is_some()
    }

    /// Fails if the tournament is to stop.
    fn check_not_stopping(&self) -> Result<(), TournamentError> {
        if self.is_stopping.load(Ordering::Relaxed) {
            return Err(TournamentError::Cancelled);
        }
        Ok(())
    }

    /// Tells the agents how `game` has ended, and returns each seat's record.
    fn end(&mut self, game: &Game) -> Vec<SeatRecord> {
        let session = self.episode.session();
        let mut records = Vec::new();
        for (seat, occupant) in self.occupants.iter_mut().enumerate() {
            let failure = occupant.failure().cloned();
            let counts = occupant.agent().map(|it| (it.turns(), it.late()));
            let (turns, late) = counts.unwrap_or_default();
            records.push(SeatRecord {
                entrant: game.seats[seat],
                side: 0,
                outcome: match (&failure, self.episode.outcome(seat)) {
                    (Some(_), _) | (_, Lost) => Outcome::Lost,
                    (None, Won) => Outcome::Won,
                    (None, Playing) => Outcome::Unfinished,
                },
                score: sight::score(session, seat),
                place: None,
                turns,
                late,
                failure,
            });
        }
        self.survival.rank(session, &mut records);
        for agent in agents(self.occupants) {
            agent.end(session, records[agent.seat()].outcome);
        }
        records
    }
}

/// The agents among `occupants`.
fn agents(occupants: &mut [Occupant]) -> impl Iterator<Item = &mut Agent> {
    occupants.iter_mut().filter_map(Occupant::agent)
}
