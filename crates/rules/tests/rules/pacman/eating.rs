//! Dots, the score, and how a game is won.

use laberinto_rules::board::Cell;
use laberinto_rules::pacman::{Event, Food, Standard};
use laberinto_rules::{Game, Outcome, Setup};
use serde_json::json;

use super::Pacman;

const PANTRY: &str = "
    ########
    #o P.. #
    ########";

#[test]
fn a_small_dot_scores_ten_and_is_gone() {
    let mut play = Pacman::on(PANTRY);
    play.keys("right:8");
    assert_eq!(play.score(), 10);
    let (cell, food) = (Cell::new(4, 1), Food::Dot);
    assert_eq!(play.history, [Event::Ate { cell, food }]);
    play.keys("right:16 left:24");
    assert_eq!(play.score(), 20);
    play.assert_shows(
        "
        ########
        #o P   #
        ########",
    );
}

#[test]
fn a_big_dot_scores_fifty() {
    let mut play = Pacman::on(PANTRY);
    play.keys("left:30");
    assert_eq!(play.score(), 50);
}

#[test]
fn the_game_is_won_by_eating_every_dot_big_and_small() {
    for (first, second) in [("left:30", "right:60"), ("right:30", "left:60")] {
        let mut play = Pacman::on(PANTRY);
        play.keys(first);
        assert_eq!(play.outcome(), Outcome::Playing);
        play.keys(second);
        assert_eq!((play.outcome(), play.score()), (Outcome::Won, 70));
        assert_eq!(play.history.last(), Some(&Event::Won));
    }
}

#[test]
fn there_is_only_one_stage() {
    assert_eq!(Pacman::built_in(0).status().stage, 1);
    let refusal = Standard::new(&Setup::default().at_stage(2)).unwrap_err();
    assert_eq!((refusal.asked, refusal.last), (2, 1));
}

#[test]
fn the_last_dot_wins_though_a_ghost_touches_him_in_that_tick() {
    let ending = |row: &str| {
        let mut play = Pacman::on(&format!("######\n{row}\n######"));
        play.keys("right:30");
        (play.outcome(), play.status().tick, play.score())
    };
    assert_eq!(ending("#.P.1#"), (Outcome::Lost, 5, 10));
    assert_eq!(ending("# P.1#"), (Outcome::Won, 5, 10));
}

#[test]
fn a_game_that_has_ended_stays_as_it_is() {
    for row in ["#P.  1#", "#P  1.#"] {
        let mut play = Pacman::on(&format!("#######\n{row}\n#######"));
        play.keys("right:60");
        let ended = play.report();
        play.keys("left:60");
        assert_eq!(play.report(), ended);
        assert_eq!(play.events(), []);
    }
}

#[test]
fn the_report_holds_the_whole_state() {
    let mut play = Pacman::seeded("########\n#P.o  2#\n########", 7);
    play.keys("right:8");
    let expected = json!({
        "game": "pacman", "mode": "standard", "seed": 7, "tick": 8,
        "outcome": "playing", "score": 10, "lives": 1, "stage": 1,
        "players": [{"x": 2, "y": 1}],
        "enemies": [{"kind": "pinky", "x": 5, "y": 1, "state": "normal"}],
        "board": ["########", "#  o   #", "########"],
        "checksum": play.checksum().to_string(),
    });
    assert_eq!(play.report(), expected);
}

#[test]
fn the_checksum_tells_games_apart_by_seed_and_by_keys() {
    let checksum = |seed, keys| {
        let mut play = Pacman::built_in(seed);
        play.keys(keys);
        play.checksum()
    };
    assert_eq!(checksum(1, "left:9"), checksum(1, "left:9"));
    assert_ne!(checksum(1, "left:9"), checksum(2, "left:9"));
    assert_ne!(checksum(1, "left:9"), checksum(1, "wait left:8"));
}
