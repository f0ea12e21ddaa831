//! Who wins a round, and who the match.

use laberinto_rules::bomberman::battle::{Event, MOST_ROUNDS};
use laberinto_rules::{Game, Outcome, Setup};

use super::{Match, STAY, corridor, setup};

/// Two bombers whose blasts cannot reach each other.
const APART: &str = "#P#P#";

/// Has everybody blow himself up until the match is over.
fn draw_to_the_end(play: &mut Match) {
    while play.outcome() == Outcome::Playing {
        play.all(&[STAY; 3]);
    }
    assert_eq!(play.round().number(), MOST_ROUNDS);
}

#[test]
fn the_last_one_alive_wins_at_once_though_his_own_bomb_is_about_to_go_off() {
    let mut play = Match::corridor("", APART);
    play.all(&[STAY, "wait space"]);
    assert_eq!(
        play.events().last(),
        Some(&Event::RoundEnded { winner: Some(1) })
    );
    assert_eq!(play.table(), [(0, 0), (1, 0)]);
    let ended = play.ended_round().unwrap();
    assert_eq!((ended.number(), ended.survivor()), (1, Some(1)));
    assert_eq!(ended.field().bombs().len(), 1);
}

#[test]
fn dying_in_the_same_tick_is_a_draw() {
    let mut play = Match::corridor("", APART);
    play.all(&[STAY, STAY]);
    assert_eq!(play.events().last(), Some(&Event::RoundEnded { winner: None }));
    assert_eq!(play.table(), [(0, 0); 2]);
}

#[test]
fn each_round_starts_with_the_board_the_kit_and_the_clock_as_new() {
    let mut play = Match::corridor("shield = 1", "#PR #P#");
    let first = play.round().clone();
    play.keys("space wait:150 right:15 wait:600");
    assert_eq!(play.bomber(0).kit.range, 2);
    play.keys(STAY);
    assert_eq!(play.round().number(), 2);
    assert_eq!(play.round().bombers(), first.bombers());
    assert_eq!(play.round().clock(), first.clock());
    assert_eq!(play.rows()[1], "# R # #");
    assert_eq!(play.field().flames(), []);
}

#[test]
fn the_round_goes_on_without_the_dead_while_two_are_alive() {
    let mut play = Match::corridor("", "#P #P#P#");
    play.keys(&format!("{STAY} wait:40 space+right:20"));
    assert_eq!((play.round().number(), play.round().survivor()), (1, None));
    assert_eq!((play.status().lives, play.cells()[0]), (0, (1, 1)));
    assert_eq!(play.field().bombs(), []);
    play.all(&["wait", STAY]);
    assert_eq!((play.round().number(), play.status().lives), (2, 1));
}

#[test]
fn three_rounds_win_the_match() {
    for (scripts, winner, outcome, score) in [
        (["wait", STAY], 0, Outcome::Won, 3),
        ([STAY, "wait"], 1, Outcome::Lost, 0),
    ] {
        let mut play = Match::corridor("", APART);
        for _ in 0..3 {
            assert_eq!(
                (play.outcome(), play.winner()),
                (Outcome::Playing, None)
            );
            play.all(&scripts);
        }
        assert_eq!((play.outcome(), play.score()), (outcome, score));
        assert_eq!((play.winner(), play.round().number()), (Some(winner), 3));
        let end = play.checksum();
        play.all(&scripts);
        assert_eq!(play.checksum(), end);
    }
}

#[test]
fn after_fifteen_rounds_wins_count_before_kills() {
    let mut play = Match::corridor("", "#PP#P#");
    play.all(&[STAY]);
    draw_to_the_end(&mut play);
    assert_eq!(play.table(), [(0, 1), (0, 0), (1, 0)]);
    assert_eq!((play.winner(), play.outcome()), (Some(2), Outcome::Lost));
}

#[test]
fn after_fifteen_rounds_kills_settle_equal_wins() {
    let mut play = Match::corridor("", "#PP#");
    play.all(&[STAY]);
    draw_to_the_end(&mut play);
    assert_eq!(play.table(), [(0, 1), (0, 0)]);
    assert_eq!((play.winner(), play.outcome()), (Some(0), Outcome::Won));
}

#[test]
fn equal_wins_and_kills_are_a_tie_which_is_no_win() {
    let mut play = Match::corridor("", APART);
    draw_to_the_end(&mut play);
    assert_eq!((play.winner(), play.outcome()), (None, Outcome::Lost));
}

#[test]
fn two_players_take_opposite_corners_and_no_fewer_or_more_than_fit_play() {
    let cells =
        |players| Match::start(&Setup::default().with_players(players)).cells();
    let corners = [(1, 1), (19, 1), (1, 11), (19, 11)];
    assert_eq!(Match::built_in(0).cells(), corners);
    assert_eq!(cells(usize::MAX), corners);
    assert_eq!(cells(3), corners[..3]);
    assert_eq!(cells(2), [(1, 1), (19, 11)]);
    assert_eq!(cells(0), cells(2));
    let three = setup(&corridor("", "#PPP#"));
    assert_eq!(Match::start(&three.clone().with_players(4)).cells().len(), 3);
    assert_eq!(Match::start(&three.with_players(2)).cells(), [(1, 1), (2, 1)]);
}
