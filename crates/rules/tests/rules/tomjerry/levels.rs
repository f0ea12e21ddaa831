//! The score, the level that it sets, and the win.

use laberinto_rules::tomjerry::{Chase, Event};
use laberinto_rules::{Game, Outcome, Setup};

use super::{LARDER, SAFE, TomJerry, setup};
use crate::support::SECOND;

/// A corridor of this many `cheeses`, and a basket that is walled off.
fn corridor(cheeses: usize) -> String {
    format!("#G#P{}#", ".".repeat(cheeses))
}

#[test]
fn a_game_starts_on_level_one_with_three_lives_no_score_and_two_toms() {
    assert_eq!(TomJerry::built_in(0).figures(), (0, 1, 3, 2));
    assert_eq!(TomJerry::on(&corridor(1)).figures(), (0, 1, 3, 2));
}

#[test]
fn each_cheese_scores_one_and_only_once_even_if_drawn_as_a_big_dot() {
    let mut play = TomJerry::on("#.P.o.#");
    play.keys("right:60 left:20 right:60");
    play.assert_shows("#.   P#");
    assert_eq!(play.score(), 3);
}

#[test]
fn the_level_and_the_toms_change_on_the_hundredth_cheese_exactly() {
    let mut play = TomJerry::at_level(1, SAFE, 0);
    for (score, level, toms) in [
        (99, 1, 2),
        (100, 2, 4),
        (199, 2, 4),
        (200, 3, 4),
        (299, 3, 4),
        (300, 4, 6),
    ] {
        play.eat_to(score);
        assert_eq!(play.figures(), (score, level, 3, toms));
    }
}

#[test]
fn a_level_begins_once_however_long_the_score_rests_on_its_threshold() {
    let mut play = TomJerry::at_level(1, SAFE, 0);
    for (score, level, toms) in [(100, 2, 4), (200, 3, 4), (300, 4, 6)] {
        play.eat_to(score);
        assert!(play.events().contains(&Event::LevelReached(level)));
        play.keys(&format!("wait:{}", 3 * SECOND));
        assert_eq!(play.figures(), (score, level, 3, toms));
    }
    play.history.retain(|event| matches!(event, Event::LevelReached(_)));
    assert_eq!(play.history, [2, 3, 4].map(Event::LevelReached));
}

#[test]
fn a_new_level_leaves_jerry_and_the_cheese_where_they_are() {
    let mut play = TomJerry::on(&corridor(102));
    play.eat_to(100);
    play.assert_shows(&format!("# #{}P..#", " ".repeat(100)));
}

#[test]
fn there_is_no_fifth_level() {
    let mut play = TomJerry::on(&corridor(505));
    play.eat_to(504);
    assert_eq!(play.figures(), (504, 4, 3, 6));
}

#[test]
fn the_last_cheese_wins_however_many_there_are() {
    for cheeses in [1, 99, 100, 101, 200, 300, 400, 501] {
        let mut play = TomJerry::on(&corridor(cheeses));
        play.eat_to(cheeses as u32);
        assert_eq!(play.outcome(), Outcome::Won, "with {cheeses}");
        assert_eq!(play.events().last(), Some(&Event::Won));
    }
}

#[test]
fn a_won_game_stays_as_it_is() {
    let mut play = TomJerry::on("#G P.#");
    play.eat_to(1);
    let checksum = play.checksum();
    play.keys("left:600");
    assert_eq!((play.checksum(), play.events()), (checksum, &[][..]));
}

#[test]
fn a_later_stage_starts_with_its_share_of_the_nearest_cheese_eaten() {
    for (level, score, toms) in [(2, 100, 4), (3, 200, 4), (4, 300, 6)] {
        let play = TomJerry::at_level(level, SAFE, 0);
        assert_eq!(play.figures(), (score, level, 3, toms));
        let left = ".".repeat(LARDER - score as usize);
        assert_eq!(play.rows()[1].trim_matches(['#', ' ']), left);
        assert!(play.rows()[1].starts_with("#."));
    }
}

#[test]
fn a_stage_is_refused_unless_a_cheese_would_be_left_to_eat() {
    let refusal = |setup: Setup, stage| {
        Chase::new(&setup.at_stage(stage)).err().map(|error| error.last)
    };
    assert_eq!(refusal(Setup::default(), 0), Some(4));
    assert_eq!(refusal(Setup::default(), 5), Some(4));
    assert_eq!(refusal(setup(&corridor(100)), 2), Some(1));
    assert_eq!(refusal(setup(&corridor(101)), 2), None);
}
