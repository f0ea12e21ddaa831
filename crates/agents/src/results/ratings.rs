//! Ratings for battles, by the Bradley-Terry model.
//!
//! Each game is read as a duel between every two sides, which the one with the
//! better place wins. The model gives each entrant a strength, and a side has
//! the mean of its members'. A side that is stronger by `d` wins a duel with
//! the probability `1 / (1 + exp(-d))`. The ratings are the strengths that make
//! all the duels likeliest. Unlike Elo's updates, that uses every game at once,
//! so their order does not matter.
//!
//! A weak prior pulls each strength towards zero, which keeps the rating of an
//! unbeaten entrant finite. Bots that only fill seats have the strength zero.

use std::collections::{BTreeMap, BTreeSet};
use std::f64::consts::LN_10;

use super::statistics::{Estimate, Z};
use crate::tournament::Record;

/// The rating of the strength zero.
const BASE_RATING: f64 = 1500.0;
/// The points for a unit of strength. So 400 points are odds of ten to one.
const POINTS: f64 = 400.0 / LN_10;
/// The prior's variance, which is a standard deviation of 400 points.
const PRIOR_VARIANCE: f64 = LN_10 * LN_10;
/// The most steps of Newton's method. About ten are needed.
const MAX_STEPS: usize = 100;
/// The fit ends when no strength changes by more than this.
const TOLERANCE: f64 = 1e-9;

/// A square matrix, as its rows.
type Matrix = Vec<Vec<f64>>;

/// The comparison of two sides in one game.
struct Duel {
    /// The entrants, each with its share of its side. The shares of the second
    /// side are negative.
    shares: Vec<(usize, f64)>,
    /// It is 1 if the first side won, 0 if it lost, and a half for a tie.
    result: f64,
    /// How much of an independent duel it is worth.
    weight: f64,
}

/// The rating of each of this many `entrants`, from the `records` of battles.
pub(super) fn fit(entrants: usize, records: &[Record]) -> Vec<Estimate> {
    let duels = Vec::from_iter(records.iter().flat_map(duels));
    let mut strengths = vec![0.0; entrants];
    let mut covariance = Matrix::new();
    for _ in 0..MAX_STEPS {
        let (slope, curvature) = derivatives(&duels, &strengths);
        covariance = inverse(curvature);
        let step = Vec::from_iter(covariance.iter().map(|it| dot(it, &slope)));
        let longest = step.iter().fold(0.0, |most, it| it.abs().max(most));
        // A long step of Newton's method may overshoot, so it is shortened.
        for (strength, change) in strengths.iter_mut().zip(step) {
            *strength += change / longest.max(1.0);
        }
        if longest < TOLERANCE {
            break;
        }
    }
    // With no bots to compare with, the games say nothing of the common level.
    // The mean rating is then the base, and its variance is left out.
    let mut seats = records.iter().flat_map(|record| &record.seats);
    let has_bots = seats.any(|seat| seat.entrant.is_none());
    let common = if has_bots { 0.0 } else { PRIOR_VARIANCE / entrants as f64 };
    let estimate = |(index, strength): (usize, &f64)| {
        let deviation = (covariance[index][index] - common).max(0.0).sqrt();
        // Rounding lets equal results give equal ratings.
        let [value, low, high] = [0.0, -Z, Z].map(|deviations| {
            let points = POINTS * (strength + deviations * deviation);
            ((BASE_RATING + points) * 10.0).round() / 10.0
        });
        Estimate::between(value, low, high)
    };
    strengths.iter().enumerate().map(estimate).collect()
}

/// The duels of one game. An agent that has failed has a place of its own, and
/// so is compared apart from its team.
fn duels(record: &Record) -> Vec<Duel> {
    let mut groups: BTreeMap<_, Vec<Option<usize>>> = BTreeMap::new();
    for seat in &record.seats {
        groups.entry((seat.side, seat.place)).or_default().push(seat.entrant);
    }
    // The duels of a game are not independent: whoever dies first loses them
    // all. With this weight, the wins of equal sides have their true variance.
    let sides = BTreeSet::from_iter(record.seats.iter().map(|seat| seat.side));
    let weight = 3.0 / (sides.len() + 1) as f64;
    let shares = |members: &[Option<usize>], sign: f64| {
        let share = sign / members.len() as f64;
        Vec::from_iter(members.iter().flatten().map(|&index| (index, share)))
    };
    let mut duels = Vec::new();
    for (&(side, place), members) in &groups {
        for (&(_, rival_place), rivals) in groups.range((side + 1, None)..) {
            duels.push(Duel {
                shares: [shares(members, 1.0), shares(rivals, -1.0)].concat(),
                result: f64::from(rival_place.cmp(&place) as i8 + 1) / 2.0,
                weight,
            });
        }
    }
    duels
}

/// The gradient of the log-posterior at `strengths`, and its negated Hessian.
fn derivatives(duels: &[Duel], strengths: &[f64]) -> (Vec<f64>, Matrix) {
    let mut slope =
        Vec::from_iter(strengths.iter().map(|it| -it / PRIOR_VARIANCE));
    let mut curvature = vec![vec![0.0; strengths.len()]; strengths.len()];
    for (index, row) in curvature.iter_mut().enumerate() {
        row[index] = 1.0 / PRIOR_VARIANCE;
    }
    for Duel { shares, result, weight } in duels {
        let lead: f64 =
            shares.iter().map(|&(index, share)| share * strengths[index]).sum();
        let expected = 1.0 / (1.0 + (-lead).exp());
        let information = weight * expected * (1.0 - expected);
        for &(one, share) in shares {
            slope[one] += weight * share * (result - expected);
            for &(other, other_share) in shares {
                curvature[one][other] += information * share * other_share;
            }
        }
    }
    (slope, curvature)
}

/// The inverse of a positive definite `matrix`, by Gauss-Jordan elimination.
/// Such a matrix needs no exchange of rows.
fn inverse(mut matrix: Matrix) -> Matrix {
    for index in 0..matrix.len() {
        let mut pivot_row = matrix[index].clone();
        let pivot = pivot_row[index];
        pivot_row[index] = 1.0;
        pivot_row.iter_mut().for_each(|value| *value /= pivot);
        for row in &mut matrix {
            let factor = row[index];
            row[index] = 0.0;
            for (value, pivot_value) in row.iter_mut().zip(&pivot_row) {
                *value -= factor * pivot_value;
            }
        }
        matrix[index] = pivot_row;
    }
    matrix
}

/// The dot product of two vectors.
fn dot(one: &[f64], other: &[f64]) -> f64 {
    one.iter().zip(other).map(|(left, right)| left * right).sum()
}
