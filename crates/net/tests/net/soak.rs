//! Whole matches, in which all that can go wrong does.
//!
//! `SOAK=25 cargo test -p laberinto-net soak` plays 1,000 matches.

use crate::simulation::soak::{Tally, play_room};

/// How many matches are played, times the `SOAK` variable.
const MATCHES: u32 = 40;

/// The value of the `SOAK` variable.
pub(crate) fn times() -> u32 {
    std::env::var("SOAK").map_or(1, |times| times.parse().unwrap())
}

#[test]
fn every_client_ends_on_the_checksum_of_the_replay_and_the_server() {
    let mut tally = Tally::default();
    for seed in 0.. {
        play_room(seed, &mut tally);
        if tally.matches >= MATCHES * times() {
            break;
        }
    }
    assert!(tally.returns > 0 && tally.rebuilds > 0, "too easy: {tally:?}");
    assert!(tally.stopped < tally.matches, "no match reached its end");
}
