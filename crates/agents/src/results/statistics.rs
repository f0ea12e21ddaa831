//! Means and shares, with their 95% confidence intervals.

use serde::Serialize;

/// The 97.5th percentile of the normal distribution.
pub(super) const Z: f64 = 1.959_964;
/// The 97.5th percentile of Student's t, with one to five degrees of freedom.
const FIRST_T: [f64; 5] =
    [12.706_205, 4.302_653, 3.182_446, 2.776_445, 2.570_582];

/// A measured value, and its 95% confidence interval if it has one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct Estimate {
    /// The best guess.
    pub value: f64,
    /// The lower end of the interval.
    pub low: Option<f64>,
    /// The upper end of the interval.
    pub high: Option<f64>,
}

impl Estimate {
    /// A `value` with an interval from `low` to `high`.
    pub(super) const fn between(value: f64, low: f64, high: f64) -> Self {
        Self { value, low: Some(low), high: Some(high) }
    }
}

/// The mean of `scores`, with Student's interval. One score gives no interval,
/// and the interval does not go below zero, since no score does.
pub(super) fn mean(scores: &[f64]) -> Estimate {
    if scores.len() < 2 {
        let value = scores.first().copied().unwrap_or(0.0);
        return Estimate { value, ..Estimate::default() };
    }
    let count = scores.len() as f64;
    let mean = scores.iter().sum::<f64>() / count;
    let squares: f64 = scores.iter().map(|score| (score - mean).powi(2)).sum();
    let standard_error = (squares / (count - 1.0) / count).sqrt();
    let margin = student_t(scores.len() - 1) * standard_error;
    Estimate::between(mean, (mean - margin).max(0.0), mean + margin)
}

/// The share of `games` that are `wins`, with Wilson's interval. Unlike the
/// usual one, that makes sense when all or none are.
pub(super) fn share(wins: usize, games: usize) -> Estimate {
    if games == 0 {
        return Estimate::default();
    }
    let (wins, games) = (wins as f64, games as f64);
    let (share, total) = (wins / games, games + Z * Z);
    let centre = (wins + Z * Z / 2.0) / total;
    let margin = Z * (wins * (1.0 - share) + Z * Z / 4.0).sqrt() / total;
    let low = (centre - margin).clamp(0.0, share);
    Estimate::between(share, low, (centre + margin).clamp(share, 1.0))
}

/// The 97.5th percentile of Student's t with this many degrees of `freedom`.
/// Beyond the table, the Cornish-Fisher series is right to three figures.
fn student_t(freedom: usize) -> f64 {
    let terms = [
        Z,
        (Z.powi(3) + Z) / 4.0,
        (5.0 * Z.powi(5) + 16.0 * Z.powi(3) + 3.0 * Z) / 96.0,
        (3.0 * Z.powi(7) + 19.0 * Z.powi(5) + 17.0 * Z.powi(3) - 15.0 * Z)
            / 384.0,
    ];
    let series = terms.iter().rfold(0.0, |sum, it| sum / freedom as f64 + it);
    FIRST_T.get(freedom - 1).copied().unwrap_or(series)
}
