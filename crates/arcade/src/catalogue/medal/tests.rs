//! The bots can win the gold medal.

use laberinto_bots::Strength;
use laberinto_play::Seat;

use super::*;
use crate::catalogue::{Choice, Day, Source, Title};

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

/// It also prints each par time, and the bot's times with no life lost.
#[test]
#[ignore = "it takes a minute, and prints a table"]
fn the_bot_wins_gold_on_the_mazes_of_two_weeks() {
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
        assert!(gold > 0);
    }
}
