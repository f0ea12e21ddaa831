//! Par times follow from the board, and the bots can keep to them.

use laberinto_bots::Strength;
use laberinto_play::Seat;
use laberinto_rules::level::Level;

use super::*;
use crate::catalogue::{Choice, Day, Source, Title};

/// The steps of the route over the dots of the Pac-Man level in `text`.
fn route(text: &str) -> u32 {
    let level = Level::read(text.as_bytes(), Standard::LEGEND).unwrap().level;
    route_length(Draft::from(&level).symbols, ".")
}

/// The medal and the ticks of the bot's game of `choice` with this `seed`.
fn bot_game(choice: &Choice, seed: u64) -> Option<(Medal, u32)> {
    let mut session =
        choice.mode.start(&choice.setup.clone().seeded(seed)).ok()?;
    session.set_seat(0, Seat::Bot(Strength::Strong));
    let lives = session.status().lives;
    while session.step(&[]) && session.status().lives >= lives {
        if let Some(medal) = choice.mode.medal_won(&session, false) {
            return Some((medal, session.status().tick));
        }
    }
    None
}

/// Each mode with a rule for par times, on each of its extra levels and on the
/// mazes of the first `days` of a year.
fn levels(days: u32) -> Vec<Choice> {
    let modes = Title::all().iter().flat_map(|title| title.choices());
    let on_levels = |usual: Choice| {
        let extras = usual.mode.extras.iter();
        let days = (1..=days).filter(|_| usual.mode.has_daily_maze());
        let days =
            days.filter_map(|day| Day::parse(&format!("2027-01-{day:02}")));
        let sources = extras.map(|extra| Source::Extra(extra.0, extra.1));
        let sources = sources.chain(days.map(Source::Daily));
        Vec::from_iter(sources.map(|source| usual.load(source).ok().unwrap().0))
    };
    modes
        .filter(|own| own.mode.par_rule().is_some())
        .flat_map(on_levels)
        .collect()
}

#[test]
fn a_route_goes_to_the_nearest_target_round_walls_and_through_tunnels() {
    assert_eq!(route("########\n#. P  .#\n########"), 2 + 5);
    assert_eq!(route("#####\n#P#.#\n#   #\n#####"), 4);
    assert_eq!(route("#####\n#P-.#\n#   #\n#####"), 4);
    assert_eq!(route("########\n_P    ._\n########"), 3);
}

#[test]
fn every_mode_with_a_score_has_par_times() {
    for mode in Title::all().iter().flat_map(|title| title.modes()) {
        let has_par = mode.journey.is_some() || mode.par_rule().is_some();
        assert_eq!(has_par, mode.has_scores(), "{}", mode.name());
    }
}

#[test]
fn the_bot_wins_gold_on_every_extra_level() {
    for choice in levels(0) {
        let mut games = (1..=20).filter_map(|seed| bot_game(&choice, seed));
        assert!(games.any(|game| game.0 == Medal::Gold), "{:?}", choice.source);
    }
}

/// Prints, for each level, its par time and the bot's times with no life lost.
#[test]
#[ignore = "it takes a minute, and prints a table"]
fn par_times_beside_the_bots() {
    let texts = laberinto_views::Texts::new(laberinto_views::Language::English);
    for choice in levels(14) {
        let games: Vec<_> =
            (1..=10).filter_map(|seed| bot_game(&choice, seed)).collect();
        let gold = games.iter().filter(|game| game.0 == Medal::Gold).count();
        let mut seconds: Vec<_> =
            games.iter().map(|game| game.1 / 60).collect();
        seconds.sort_unstable();
        let par = choice.mode.par(&choice.setup).unwrap() / 60;
        let name = choice
            .source
            .day()
            .map_or(choice.source.name(&texts), String::from);
        let mode = choice.mode_name();
        println!(
            "{} {} {name}: par {par}, gold {gold}, {seconds:?}",
            mode.game, mode.mode
        );
    }
}
