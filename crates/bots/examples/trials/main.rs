//! Measures how hard the games are, by how often the bots win them.
//!
//! `cargo run -p laberinto-bots --example trials [GAME] [SEEDS]` prints a
//! Markdown table. A bot should nearly always win, and should still win some
//! games with a person's reaction time. When all the seeds are played, a share
//! outside its range makes the exit status 1.
//!
//! `trials stages` prints another table, of the adventure's [`stages`].

mod adventure;
mod battle;
mod bomberman;
mod pacman;
mod party;
mod row;
mod series;
mod stages;
mod tomjerry;
mod trial;

use std::process::ExitCode;

use row::Row;

/// Makes a game's rows of the table from that many seeds, or from all seeds.
type Rows = fn(Option<u64>) -> Vec<Row>;

/// Each game's name on the command line, and its rows. The last [`SLOW`] are
/// played only when they are named.
const GAMES: &[(&str, Rows)] = &[
    ("pacman", |seeds| trial::rows(pacman::TRIALS, seeds)),
    ("bomberman", bomberman::sample),
    ("adventure", adventure::sample),
    ("battle", battle::rows),
    ("party", party::sample),
    ("tomjerry", |seeds| trial::rows(tomjerry::TRIALS, seeds)),
    ("story", |seeds| trial::rows(bomberman::STORY_TRIALS, seeds)),
    ("bomberman-full", bomberman::full_count),
    ("party-full", party::full_count),
    ("adventure-full", adventure::full_count),
];
/// How many of [`GAMES`] are too slow for CI.
const SLOW: usize = 4;

/// Reads the arguments, which may come in either order.
fn main() -> ExitCode {
    let words: Vec<String> = std::env::args().skip(1).collect();
    if words.first().is_some_and(|word| word == "stages") {
        let Some(request) = stages::Request::parse(&words[1..]) else {
            return usage();
        };
        request.print_table();
        return ExitCode::SUCCESS;
    }
    let (mut games, mut seeds) = (&GAMES[..GAMES.len() - SLOW], None);
    for word in words {
        if let Some(game) = GAMES.iter().find(|game| game.0 == word) {
            games = std::slice::from_ref(game);
        } else if let Ok(count @ 1..) = word.parse() {
            seeds = Some(count);
        } else {
            return usage();
        }
    }
    if print_table(games, seeds) {
        ExitCode::SUCCESS
    } else {
        eprintln!("A share is outside its range.");
        ExitCode::FAILURE
    }
}

/// Says which arguments are valid.
fn usage() -> ExitCode {
    let names: Vec<&str> = GAMES.iter().map(|game| game.0).collect();
    eprintln!("usage: trials [{}] [SEEDS]", names.join("|"));
    eprintln!("       {}", stages::USAGE);
    ExitCode::from(2)
}

/// Runs the trials of `games`. Returns whether they all passed.
fn print_table(games: &[(&str, Rows)], seeds: Option<u64>) -> bool {
    println!("| Game | Goal | Reached | Share | Wanted | Ticks/s |");
    println!("|---|---|--:|--:|--:|--:|");
    let mut all_passed = true;
    for &(game, rows) in games {
        for row in rows(seeds) {
            let fails = seeds.is_none() && !row.is_as_wanted();
            all_passed &= !fails;
            println!(
                "| {game} | {} | {} of {} | {:.1}%{} | {}-{}% | {:.0} |",
                row.goal,
                row.reached,
                row.tries,
                row.share(),
                if fails { " (outside)" } else { "" },
                row.wanted.start(),
                row.wanted.end(),
                row.speed,
            );
        }
    }
    all_passed
}
