//! What the bot's games on a level add up to.

use super::{Attempt, Ending};

/// The counts and the times of some [`Attempt`]s.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Summary {
    /// How many games have ended.
    pub played: u32,
    /// How many of them were won.
    pub won: u32,
    /// How many were given up at the limit of ticks.
    pub given_up: u32,
    /// The fastest win. The earlier of two equal ones counts.
    pub fastest: Option<Attempt>,
    /// The median ticks of the wins.
    pub median_ticks: Option<u32>,
    /// In a battle, the rounds won from each start, in reading order.
    pub wins_by_start: Vec<u32>,
    /// In a battle, how many rounds were won before the walls closed in.
    pub won_before_closing: u32,
}

impl Summary {
    /// Adds up `attempts`.
    pub(super) fn of(attempts: &[Attempt]) -> Self {
        let ended =
            |ending| attempts.iter().filter(move |it| it.ending == ending);
        let mut wins: Vec<&Attempt> = ended(Ending::Won).collect();
        wins.sort_by_key(|win| win.ticks);
        let count = |test: &dyn Fn(&Attempt) -> bool| {
            wins.iter().filter(|win| test(win)).count() as u32
        };
        let starts = attempts.first().map_or(0, |first| first.winners.len());
        Self {
            played: attempts.len() as u32,
            won: wins.len() as u32,
            given_up: ended(Ending::GivenUp).count() as u32,
            fastest: wins.first().map(|&win| win.clone()),
            median_ticks: wins.get(wins.len() / 2).map(|win| win.ticks),
            wins_by_start: (0..starts)
                .map(|start| count(&|win| win.winners[start]))
                .collect(),
            won_before_closing: count(&|win| !win.needed_closing_walls),
        }
    }
}
