//! What is asked of Pac-Man.

use laberinto_bots::PacmanBot;

use crate::trial::{Trial, late, win};

/// Its rows of the table.
pub(crate) const TRIALS: &[Trial] = &[
    Trial {
        goal: "Win",
        wanted: 90..=100,
        play: |seed| win(PacmanBot::default(), seed),
    },
    Trial {
        goal: "Win, 250 ms late",
        wanted: 20..=80,
        play: |seed| win(late(PacmanBot::default()), seed),
    },
];
