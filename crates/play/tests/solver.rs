//! The bot's attempts at a level.
#![cfg(test)]

use laberinto_play::{Ending, Mode, Seat, Solver};
use laberinto_rules::level::Level;
use laberinto_rules::{Outcome, Setup};

const ARENA: &str = "range = 3\n\
    #######\n#P B P#\n# #*# #\n#R*S*R#\n# #*# #\n#P B P#\n#######";

fn solver(game: &str, mode: &str, file: &str, games: u32) -> Solver {
    let mode = Mode::named(game, mode).unwrap();
    let level = Level::read(file.as_bytes(), mode.legend()).unwrap().level;
    Solver::new(mode, &Setup::default().seeded(7).on(level), games).unwrap()
}

fn finished(mut solver: Solver) -> Solver {
    let mut progress = 0.0;
    while solver.step() {
        assert!((progress..1.0).contains(&solver.progress()));
        progress = solver.progress();
    }
    assert!(solver.progress() >= 1.0 && !solver.step());
    solver
}

#[test]
fn an_easy_level_of_each_mode_is_won_and_its_replay_ends_in_the_win() {
    let yard = "#######\n#P    #\n# # # #\n#    X#\n#######";
    for mode in Mode::all() {
        let file = match mode.name() {
            "battle" => ARENA,
            _ if mode.game() == "bomberman" => yard,
            _ => "#P..o.#",
        };
        let solver = solver(mode.game(), mode.name(), file, 3);
        let solver = finished(solver.recorded());
        let fastest = solver.summary().fastest.unwrap();
        let seeds = solver.attempts().iter().map(|attempt| attempt.seed);
        assert_eq!(Vec::from_iter(seeds), [7, 8, 9]);

        let loader = Mode::load(solver.replay().unwrap()).unwrap();
        let mut session = loader.finish().unwrap();
        while session.step(&[]) {}
        let status = session.status();
        assert_eq!(status.tick, fastest.ticks);
        assert!(status.outcome != Outcome::Playing || status.stage == 2);
    }
}

#[test]
fn a_game_is_the_one_that_the_bot_plays_alone_on_that_seed() {
    let file = "#######\n#P....#\n#.#.#.#\n#....4#\n#######";
    let solver = finished(solver("pacman", "standard", file, 2));
    let mode = Mode::named("pacman", "standard").unwrap();
    let mut alone = mode.start(solver.session().setup()).unwrap();
    alone.set_seat(0, Seat::Bot(laberinto_bots::Strength::Strong));
    while alone.step(&[]) {}
    assert_eq!(alone.checksum(), solver.session().checksum());
}

#[test]
fn a_lost_game_is_counted_and_not_recorded() {
    let solver =
        finished(solver("pacman", "standard", "#P 1 .#", 2).recorded());
    let summary = solver.summary();
    assert_eq!((summary.played, summary.won, summary.given_up), (2, 0, 0));
    assert!(solver.replay().is_none() && summary.median_ticks.is_none());
}

#[test]
fn a_game_that_would_never_end_is_given_up() {
    let file = "time = 99999\n#####\n#P#X#\n#####";
    let solver = finished(solver("bomberman", "standard", file, 1));
    let attempt = &solver.attempts()[0];
    assert_eq!(attempt.ending, Ending::GivenUp);
    assert_eq!(attempt.ticks, solver.tick_limit());
}

#[test]
fn the_rounds_of_a_battle_differ_and_their_wins_are_shared_out() {
    let summary = finished(solver("bomberman", "battle", ARENA, 8)).summary();
    assert_eq!(summary.wins_by_start.len(), 4);
    assert_eq!(summary.wins_by_start.iter().sum::<u32>(), summary.won);
    let winners = summary.wins_by_start.iter().filter(|&&wins| wins > 0);
    assert!(winners.count() > 1, "{summary:?}");
}

#[test]
fn tom_and_jerry_is_won_with_the_last_cheese_and_not_at_the_second_level() {
    let file = format!("#P{}#", ".".repeat(200));
    let solver = finished(solver("tomjerry", "standard", &file, 1));
    let status = solver.session().status();
    assert!(status.stage > 1);
    assert_eq!(status.outcome, Outcome::Won);
}
