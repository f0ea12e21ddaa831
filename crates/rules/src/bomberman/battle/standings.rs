//! Who is ahead in a match. The members of a team win and lose together.

use serde::{Deserialize, Serialize};

use super::{Event, Round};
use crate::checksum::hash_fields;

/// How one bomber has done so far. A greater standing ranks higher.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
)]
#[non_exhaustive]
pub struct Standing {
    /// The rounds that he, or his team, has won.
    pub wins: u32,
    /// How many rivals were killed by his flames and nobody else's.
    pub kills: u32,
}

hash_fields! { Standing: wins, kills; }

/// Counts the kills among `events`. Killing oneself or a team-mate is no kill.
pub(super) fn credit_kills(
    standings: &mut [Standing],
    round: &Round,
    events: &[Event],
) {
    for &event in events {
        if let Event::Died { bomber, killer: Some(killer) } = event {
            standings[killer].kills +=
                u32::from(round.are_rivals(killer, bomber));
        }
    }
}

/// Whether the side of bomber `number` is ahead of every other: by its wins,
/// and then by the kills of all its members.
pub(super) fn leads(
    standings: &[Standing],
    round: &Round,
    number: usize,
) -> bool {
    let everybody = 0..standings.len();
    let side = |member: usize| Standing {
        wins: standings[member].wins,
        kills: everybody
            .clone()
            .filter(|&other| !round.are_rivals(member, other))
            .map(|ally| standings[ally].kills)
            .sum(),
    };
    let mut rivals =
        everybody.clone().filter(|&other| round.are_rivals(number, other));
    everybody.contains(&number)
        && rivals.all(|rival| side(rival) < side(number))
}
