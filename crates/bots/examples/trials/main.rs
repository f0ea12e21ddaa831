//! Measures how hard the games are, by how often the bots win them.
//!
//! `cargo run -p laberinto-bots --example trials [GAME] [SEEDS]` prints a
//! Markdown table. A game should be one that a prompt bot nearly always wins,
//! and that a bot with a person's reactions wins only some of the time. With
//! all the seeds played, a count outside its range makes the exit status 1.

mod bomberman;
mod pacman;
mod tomjerry;
mod trial;

use std::process::ExitCode;

use trial::Trial;

/// The ranges are counts out of this many seeds, from 0 up.
const ALL_SEEDS: u64 = 100;
/// Each game's name on the command line, and its rows of the table.
const GAMES: &[(&str, &[Trial])] = &[
    ("pacman", pacman::TRIALS),
    ("bomberman", bomberman::TRIALS),
    ("tomjerry", tomjerry::TRIALS),
];

/// Reads the arguments, which may come in either order.
fn main() -> ExitCode {
    let (mut games, mut seeds) = (GAMES, ALL_SEEDS);
    for word in std::env::args().skip(1) {
        if let Some(game) = GAMES.iter().find(|game| game.0 == word) {
            games = std::slice::from_ref(game);
        } else if let Ok(count @ 1..) = word.parse() {
            seeds = count;
        } else {
            let names: Vec<&str> = GAMES.iter().map(|game| game.0).collect();
            eprintln!("usage: trials [{}] [SEEDS]", names.join("|"));
            return ExitCode::from(2);
        }
    }
    if print_table(games, seeds) {
        ExitCode::SUCCESS
    } else {
        eprintln!("A count is outside its range.");
        ExitCode::FAILURE
    }
}

/// Runs the trials of `games`. Says whether none of them failed.
fn print_table(games: &[(&str, &[Trial])], seeds: u64) -> bool {
    println!("| Game | Goal | Reached | Wanted of {ALL_SEEDS} | Ticks/s |");
    println!("|---|---|--:|--:|--:|");
    let mut is_sound = true;
    for &(game, trials) in games {
        for trial in trials {
            let Trial { goal, wanted, .. } = trial;
            let tally = trial.run(seeds);
            let fails = seeds == ALL_SEEDS && !wanted.contains(&tally.reached);
            is_sound &= !fails;
            println!(
                "| {game} | {goal} | {} of {seeds}{} | {}-{} | {:.0} |",
                tally.reached,
                if fails { " (outside)" } else { "" },
                wanted.start(),
                wanted.end(),
                tally.ticks as f64 / tally.time.as_secs_f64(),
            );
        }
    }
    is_sound
}
