//! Plays simulated online matches while things go wrong, and checks them.
//!
//! `simulate MATCHES [FIRST_SEED]` plays one room for each seed, until it has
//! played that many matches. To repeat a failure, give it 1 and that seed.

// The tests use all of it, and this program uses a part.
#[allow(dead_code, unused_imports)]
#[path = "../tests/simulation/mod.rs"]
mod simulation;

use std::process::ExitCode;

use simulation::soak::{Tally, play_room};

/// Prints what has happened in all the matches.
fn main() -> ExitCode {
    let numbers: Result<Vec<u32>, _> =
        std::env::args().skip(1).map(|word| word.parse()).collect();
    let (matches, mut seed) = match numbers.as_deref() {
        Ok(&[matches]) => (matches, 0),
        Ok(&[matches, seed]) => (matches, seed.into()),
        _ => {
            eprintln!("usage: simulate MATCHES [FIRST_SEED]");
            return ExitCode::FAILURE;
        }
    };
    let mut tally = Tally::default();
    while tally.matches < matches {
        play_room(seed, &mut tally);
        seed += 1;
    }
    println!("{tally:#?}");
    ExitCode::SUCCESS
}
