//! The trials of Pac-Man.

use laberinto_bots::{ArcadePacmanBot, Bot, PacmanBot};

use crate::trial::{Tally, Trial, late, play, win};

/// The goals, each with how often the bot should reach it.
pub(crate) const TRIALS: &[Trial] = &[
    Trial {
        goal: "Win",
        wanted: 90..=100,
        play: |seed| win(PacmanBot::default(), seed),
    },
    Trial {
        goal: "Win, 250 ms late",
        wanted: 20..=100,
        play: |seed| win(late(PacmanBot::default()), seed),
    },
    Trial {
        goal: "Arcade: reach level 3",
        wanted: 80..=100,
        play: |seed| reach(3, ArcadePacmanBot::default(), seed),
    },
    Trial {
        goal: "Arcade: reach level 3, 250 ms late",
        wanted: 20..=100,
        play: |seed| reach(3, late(ArcadePacmanBot::default()), seed),
    },
];

/// Has `bot` play to get to `level`.
fn reach(level: u32, bot: impl Bot, seed: u64) -> Tally {
    play(bot, seed, |status| (status.stage >= level).then_some(true))
}
