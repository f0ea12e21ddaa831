//! The trials of Tom & Jerry.

use laberinto_bots::TomJerryBot;

use crate::trial::{Trial, late, pass_first_stage, win};

/// The goals, each with how often the bot should reach it.
pub(crate) const TRIALS: &[Trial] = &[
    Trial {
        goal: "Win",
        wanted: 80..=100,
        play: |seed| win(TomJerryBot::default(), seed),
    },
    Trial {
        goal: "Pass level 1 with no death, 250 ms late",
        wanted: 90..=100,
        play: |seed| pass_first_stage(late(TomJerryBot::default()), seed),
    },
    Trial {
        goal: "Win, 250 ms late",
        wanted: 20..=100,
        play: |seed| win(late(TomJerryBot::default()), seed),
    },
];
