//! The trials of Bomberman's story.

use laberinto_bots::{BombermanBot, Bot};

use crate::trial::{Tally, Trial, late, pass_first_stage, play, win};

/// The goals, each with how often the bot should reach it.
pub(crate) const TRIALS: &[Trial] = &[
    Trial {
        goal: "Pass stage 10",
        wanted: 60..=100,
        play: |seed| pass_first_world(BombermanBot::default(), seed),
    },
    Trial {
        goal: "Pass stage 1 with no death, 250 ms late",
        wanted: 90..=100,
        play: |seed| pass_first_stage(late(BombermanBot::default()), seed),
    },
    Trial {
        goal: "Pass stage 10, 250 ms late",
        wanted: 60..=100,
        play: |seed| pass_first_world(late(BombermanBot::default()), seed),
    },
];

/// The trial of the whole story, which takes much longer to play.
pub(crate) const STORY_TRIALS: &[Trial] = &[Trial {
    goal: "Win all 50 stages",
    wanted: 60..=100,
    play: |seed| win(BombermanBot::default(), seed),
}];

/// Has `bot` play until it comes to stage 11.
fn pass_first_world(bot: impl Bot, seed: u64) -> Tally {
    play(bot, seed, |status| (status.stage > 10).then_some(true))
}
