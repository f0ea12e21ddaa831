//! The trials of Bomberman's story.

use laberinto_bots::{BombermanBot, Bot};

use crate::row::Row;
use crate::trial::{self, Tally, Trial, late, pass_first_stage, play, win};

/// How many seeds of the trials of a whole world CI plays.
const SAMPLE_SEEDS: u64 = 25;

/// The trial of the first stage.
const STAGE_TRIALS: &[Trial] = &[Trial {
    goal: "Pass stage 1 with no death, 250 ms late",
    wanted: 90..=100,
    play: |seed| pass_first_stage(late(BombermanBot::default()), seed),
}];

/// The trials of the first world, which take much longer.
const WORLD_TRIALS: &[Trial] = &[
    Trial {
        goal: "Pass stage 10",
        wanted: 60..=100,
        play: |seed| pass_first_world(BombermanBot::default(), seed),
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

/// The rows that CI plays, unless a number of `seeds` is given.
pub(crate) fn sample(seeds: Option<u64>) -> Vec<Row> {
    rows(seeds, seeds.or(Some(SAMPLE_SEEDS)))
}

/// The same rows, from all the seeds.
pub(crate) fn full_count(seeds: Option<u64>) -> Vec<Row> {
    rows(seeds, seeds)
}

/// The rows of the first stage and of the first world, from so many seeds.
fn rows(stage_seeds: Option<u64>, world_seeds: Option<u64>) -> Vec<Row> {
    let mut rows = trial::rows(STAGE_TRIALS, stage_seeds);
    rows.extend(trial::rows(WORLD_TRIALS, world_seeds));
    rows
}

/// Has `bot` play until it comes to stage 11.
fn pass_first_world(bot: impl Bot, seed: u64) -> Tally {
    play(bot, seed, |status| (status.stage > 10).then_some(true))
}
