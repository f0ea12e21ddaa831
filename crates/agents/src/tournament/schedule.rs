//! Which games a tournament has, and who sits where.
//!
//! For each seed of a battle, the entrants stand in a circle. Each begins one
//! game, whose other seats go to those who follow in the circle. So everybody
//! plays every seed once from every seat, whatever the number of entrants.

use laberinto_rules::Random;
use serde::{Deserialize, Serialize};

/// How many entrants are considered for each place in a circle. Considering all
/// would be slow in a very large tournament.
const CANDIDATES: usize = 32;

/// One game of a tournament.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Game {
    /// Its number, counted from 1.
    pub number: usize,
    /// The seed of its setup.
    pub seed: u64,
    /// The index in the plan of each seat's entrant. A bot that is no entrant
    /// plays a seat that has none.
    pub seats: Vec<Option<usize>>,
}

impl Game {
    /// The indices of its entrants.
    pub(super) fn entrants(&self) -> impl Iterator<Item = usize> {
        self.seats.iter().flatten().copied()
    }
}

/// A game for each entrant and seed. The entrant has the first of the `seats`.
pub(super) fn solo_games(
    entrants: usize,
    seats: usize,
    seeds: &[u64],
) -> Vec<Game> {
    let mut games = Vec::new();
    for entrant in 0..entrants {
        for &seed in seeds {
            let seats = (0..seats).map(|seat| (seat == 0).then_some(entrant));
            let number = games.len() + 1;
            games.push(Game { number, seed, seats: seats.collect() });
        }
    }
    games
}

/// The battles of each seed. If there are fewer entrants than `seats`, bots
/// fill the circle.
pub(super) fn battles(
    entrants: usize,
    seats: usize,
    seeds: &[u64],
) -> Vec<Game> {
    let size = entrants.max(seats);
    let mut meetings = vec![vec![0_usize; size]; size];
    // The circles do not depend on the seeds, so they tell nothing about them.
    let mut random = Random::new(0);
    let mut games = Vec::new();
    for &seed in seeds {
        let circle = draw_circle(&meetings, seats, &mut random);
        for (place, &one) in circle.iter().enumerate() {
            for (other, games) in preceding(&circle, place, seats) {
                meetings[one][other] += games;
                meetings[other][one] += games;
            }
        }
        for first in 0..size {
            let members = circle.iter().cycle().skip(first).take(seats);
            games.push(Game {
                number: games.len() + 1,
                seed,
                seats: members
                    .map(|&it| (it < entrants).then_some(it))
                    .collect(),
            });
        }
    }
    games
}

/// A random circle in which each place goes to somebody who has had few
/// `meetings` with those before it.
fn draw_circle(
    meetings: &[Vec<usize>],
    seats: usize,
    random: &mut Random,
) -> Vec<usize> {
    let size = meetings.len();
    let mut circle = Vec::from_iter(0..size);
    for last in 1..size {
        circle.swap(last, random.below(last as u32 + 1) as usize);
    }
    for place in 1..size {
        let repeats = |&candidate: &usize| -> usize {
            let met = &meetings[circle[candidate]];
            let placed = preceding(&circle, place, seats).take(place);
            placed.map(|(other, games)| met[other] * games).sum()
        };
        let best = (place..size).take(CANDIDATES).min_by_key(repeats);
        circle.swap(place, best.unwrap_or(place));
    }
    circle
}

/// Those before `place` in `circle` who play with it, nearest first. Each comes
/// with the number of games that they share.
fn preceding(
    circle: &[usize],
    place: usize,
    seats: usize,
) -> impl Iterator<Item = (usize, usize)> {
    (1..seats).map(move |distance| {
        let earlier = (place + circle.len() - distance) % circle.len();
        (circle[earlier], seats - distance)
    })
}
