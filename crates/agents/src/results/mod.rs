//! Ranks the entrants of a tournament, and writes its results.
//!
//! The results depend only on which records there are, and not on their order.

mod files;
mod ratings;
mod statistics;
mod table;

use std::cmp::Ordering;

use serde::Serialize;

pub use statistics::Estimate;

use crate::protocol::Outcome;
use crate::tournament::{Record, SeatRecord, Tournament, TournamentError};

/// The records of a tournament's games, and its entrants from best to worst.
#[derive(Clone, Debug)]
pub struct Results {
    tournament: Tournament,
    /// They are in the order of their numbers.
    records: Vec<Record>,
    standings: Vec<Standing>,
}

/// How one entrant has done over all its games.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Standing {
    /// Its rank, counted from 1. Entrants who have done equally well share one.
    pub rank: usize,
    /// Its index in the plan.
    pub entrant: usize,
    /// Its name, which no other entrant has.
    pub name: String,
    /// How many games it has played.
    pub games: usize,
    /// Its rating on the Elo scale. Only the entrants of a battle have one.
    pub rating: Option<Estimate>,
    /// Its mean score, which in a battle counts kills.
    pub score: Estimate,
    /// How many games it has won.
    pub wins: usize,
    /// The share of its games that it has won, from 0 to 1.
    pub win_rate: Estimate,
    /// How many turns it has had.
    pub turns: u64,
    /// How many of those it did not answer in time.
    pub late: u64,
    /// How many games it has lost by a failure.
    pub failures: usize,
}

/// One entrant's part in one game.
type Appearance<'a> = (&'a Record, &'a SeatRecord);

impl Results {
    /// Ranks the entrants of `tournament` by the `records` of all or some of
    /// its games.
    ///
    /// # Errors
    /// If a record is given twice, or is not of one of those games.
    pub fn new(
        tournament: &Tournament,
        mut records: Vec<Record>,
    ) -> Result<Self, TournamentError> {
        records.sort_by_key(|record| record.number);
        check(tournament, &records)?;
        let tournament = tournament.clone();
        let mut results = Self { tournament, records, standings: Vec::new() };
        results.standings = results.rank();
        Ok(results)
    }

    /// The entrants, with the best first.
    pub fn standings(&self) -> &[Standing] {
        &self.standings
    }

    /// The records of the games, in the order of their numbers.
    pub fn records(&self) -> &[Record] {
        &self.records
    }

    /// The games of each entrant, in the order of the plan.
    fn appearances(&self) -> Vec<Vec<Appearance<'_>>> {
        let mut all = vec![Vec::new(); self.tournament.plan().entrants.len()];
        for record in &self.records {
            for seat in &record.seats {
                if let Some(entrant) = seat.entrant {
                    all[entrant].push((record, seat));
                }
            }
        }
        all
    }

    /// Works out the standings.
    fn rank(&self) -> Vec<Standing> {
        let entrants = &self.tournament.plan().entrants;
        let mut standings = Vec::new();
        for (index, games) in self.appearances().iter().enumerate() {
            standings.push(Standing::new(index, &entrants[index].name, games));
        }
        if self.tournament.is_battle() {
            let ratings = ratings::fit(entrants.len(), &self.records);
            for (standing, rating) in standings.iter_mut().zip(ratings) {
                standing.rating = Some(rating);
            }
        }
        standings.sort_by(|one, other| other.compare(one));
        for index in 0..standings.len() {
            let above = index.checked_sub(1).map(|above| &standings[above]);
            let equal =
                above.filter(|it| it.compare(&standings[index]).is_eq());
            standings[index].rank = equal.map_or(index + 1, |it| it.rank);
        }
        standings
    }
}

impl Standing {
    /// Sums up the `games` of an `entrant`. It has no rank or rating yet.
    fn new(entrant: usize, name: &str, games: &[Appearance]) -> Self {
        let seats = || games.iter().map(|&(_, seat)| seat);
        let scores = Vec::from_iter(seats().map(|it| f64::from(it.score)));
        let wins = seats().filter(|it| it.outcome == Outcome::Won).count();
        Self {
            rank: 0,
            entrant,
            name: name.to_owned(),
            games: games.len(),
            rating: None,
            score: statistics::mean(&scores),
            wins,
            win_rate: statistics::share(wins, games.len()),
            turns: seats().map(|seat| u64::from(seat.turns)).sum(),
            late: seats().map(|seat| u64::from(seat.late)).sum(),
            failures: seats().filter(|seat| seat.failure.is_some()).count(),
        }
    }

    /// Which has done better: by the rating in a battle, or else by the mean
    /// score. The share of wins breaks a tie.
    fn compare(&self, other: &Self) -> Ordering {
        let merit = |it: &Self| it.rating.unwrap_or(it.score).value;
        let by_merit = merit(self).total_cmp(&merit(other));
        by_merit.then(self.win_rate.value.total_cmp(&other.win_rate.value))
    }
}

/// Checks that each of the sorted `records` is of a different game of
/// `tournament`.
fn check(
    tournament: &Tournament,
    records: &[Record],
) -> Result<(), TournamentError> {
    let mut last = 0;
    for Record { number, seed, seats, .. } in records {
        let fits = tournament.game(*number).is_some_and(|game| {
            let entrants = seats.iter().map(|seat| &seat.entrant);
            game.seed == *seed && entrants.eq(&game.seats)
        });
        if !fits || *number == last {
            return Err(TournamentError::WrongRecord { number: *number });
        }
        last = *number;
    }
    Ok(())
}
