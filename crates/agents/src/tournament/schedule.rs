//! Which games a tournament has, and who sits where.
//!
//! For each seed of a battle, the entrants stand in a circle. Each begins one
//! game, whose other seats go to those who follow in the circle. So everybody
//! plays every seed once from every seat, whatever the number of entrants.

use laberinto_rules::Random;
use serde::{Deserialize, Serialize};

/// How many circles are drawn for each seed. The one that repeats the fewest
/// meetings is used.
const CIRCLES_TRIED: usize = 16;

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
    // The circles owe nothing to the seeds, and so tell nothing about them.
    let mut random = Random::new(0);
    let mut games = Vec::new();
    for &seed in seeds {
        let repeats = |circle: &Vec<usize>| -> usize {
            let pairs = pairs(circle, seats);
            pairs
                .map(|(one, other, weight)| meetings[one][other] * weight)
                .sum()
        };
        let circles = (0..CIRCLES_TRIED).map(|_| shuffled(size, &mut random));
        let circle = circles.min_by_key(repeats).unwrap_or_default();
        for (one, other, weight) in pairs(&circle, seats) {
            meetings[one][other] += weight;
            meetings[other][one] += weight;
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

/// Each two members of `circle` who meet, and in how many games.
fn pairs(
    circle: &[usize],
    seats: usize,
) -> impl Iterator<Item = (usize, usize, usize)> {
    circle.iter().enumerate().flat_map(move |(index, &one)| {
        (1..seats).map(move |distance| {
            (one, circle[(index + distance) % circle.len()], seats - distance)
        })
    })
}

/// The numbers below `size`, in a random order.
fn shuffled(size: usize, random: &mut Random) -> Vec<usize> {
    let mut numbers = Vec::from_iter(0..size);
    for last in 1..size {
        numbers.swap(last, random.below(last as u32 + 1) as usize);
    }
    numbers
}
