//! Teams.

use laberinto_rules::Outcome;
use laberinto_rules::bomberman::battle::{Event, MOST_ROUNDS};

use super::{Match, STAY, corridor};

fn teams(options: &str, row: &str) -> Match {
    Match::with(options, &corridor("", row))
}

#[test]
fn a_round_ends_when_one_team_is_left_and_all_its_members_win() {
    let mut play = teams("teams=1,2,2,2,1", "#P#P#P#P#P#");
    play.all(&[STAY, STAY]);
    assert_eq!(play.round().number(), 1);
    play.all(&["wait", "wait", "wait", "wait", STAY]);
    assert!(play.history.contains(&Event::RoundEnded { winner: Some(2) }));
    assert_eq!(play.table(), [(0, 0), (1, 0), (1, 0), (1, 0), (0, 0)]);
    let round = play.ended_round().unwrap();
    assert!(round.is_winner(1) && !round.is_winner(0));
    assert_eq!(round.survivor(), None);
}

#[test]
fn a_flame_kills_a_team_mate_but_that_is_no_kill() {
    let mut play = teams("teams=1,1,2,1,2", "#PPP#P#P#");
    play.all(&["wait", STAY]);
    assert_eq!(play.deaths(), [(0, Some(1)), (1, Some(1)), (2, Some(1))]);
    assert_eq!(play.table()[1], (0, 1));
}

#[test]
fn the_first_bomber_wins_the_match_with_his_team_even_if_he_is_dead() {
    let mut play = teams("teams=1,2,1 wins=1", "#P#P#P#");
    play.all(&[STAY, STAY]);
    assert_eq!((play.outcome(), play.winner()), (Outcome::Won, Some(0)));
    assert_eq!([0, 1, 2].map(|one| play.is_winner(one)), [true, false, true]);
}

#[test]
fn after_the_last_round_the_kills_of_whole_teams_decide() {
    // Every round is a draw, in which team 1 has two kills and team 2 one.
    let mut play = Match::with(
        "teams=2,1,2,1,2,1,2,1",
        "range = 9\n##############\n#PP#PP#PP#P#P#\n##############",
    );
    let mut play_round = |bombers: [usize; 5]| {
        let script =
            |number| if bombers.contains(&number) { STAY } else { "wait" };
        play.all(&Vec::from_iter((0..8).map(script)));
    };
    for _ in 0..MOST_ROUNDS {
        play_round([1, 3, 4, 6, 7]);
    }
    let kills = Vec::from_iter(play.table().iter().map(|row| row.1));
    assert_eq!(kills, [0, 15, 0, 15, 15, 0, 0, 0]);
    assert!(play.is_winner(5) && !play.is_winner(4));
}

#[test]
fn teams_that_would_leave_nobody_to_fight_are_dropped() {
    let play = teams("teams=1,1,2,2", "#P#P#");
    assert!(play.round().are_rivals(0, 1));
}
