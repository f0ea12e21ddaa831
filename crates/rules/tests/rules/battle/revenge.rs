//! Revenge. A rider crosses two cells in 15 ticks.

use laberinto_rules::board::Cell;
use laberinto_rules::bomberman::battle::Event;
use laberinto_rules::{Game, Timer};

use super::{Match, STAY};

const YARD: &str = "
    bombs = 2
    #########
    #  P    #
    #       #
    #    P  #
    #       #
    #       #
    #       #
    #######P#
    #########";

/// The first bomber has blown himself up, and can just begin to ride.
fn riding(options: &str) -> Match {
    let mut play = Match::with(&format!("revenge=on {options}"), YARD);
    play.keys(&format!("{STAY} wait:72"));
    play
}

fn cart(play: &Match) -> Option<(i32, i32)> {
    play.round().rider(0).map(|rider| (rider.body.cell.x, rider.body.cell.y))
}

#[test]
fn without_the_option_the_dead_do_nothing() {
    let mut play = Match::with("", YARD);
    play.keys(&format!("{STAY} wait:100 space wait:30"));
    assert_eq!((cart(&play), play.bombs()), (None, vec![]));
}

#[test]
fn the_dead_appear_on_the_nearest_edge_and_wait_a_moment() {
    let mut play = Match::with("revenge=on", YARD);
    play.keys(&format!("{STAY} space right:71"));
    assert_eq!((cart(&play), play.bombs()), (Some((3, 0)), vec![]));
    play.keys("right:15");
    assert_eq!(cart(&play), Some((5, 0)));
}

#[test]
fn a_rider_goes_all_the_way_round_the_edge_and_never_off_it() {
    let mut play = riding("");
    for (keys, cell) in [
        ("down:30", (3, 0)),
        ("right:99", (8, 0)),
        ("down:99", (8, 8)),
        ("left:99", (0, 8)),
        ("up:30 right:30", (0, 4)),
    ] {
        play.keys(keys);
        assert_eq!(cart(&play), Some(cell), "{keys}");
    }
}

#[test]
fn bomb_throws_three_cells_inwards_and_detonate_six() {
    for (keys, cell) in
        [("space", (3, 3)), ("d", (3, 6)), ("left:30 down:15 space", (3, 2))]
    {
        let mut play = riding("");
        play.keys(&format!("{keys} wait:45"));
        assert_eq!(play.bombs(), [cell]);
        assert!(play.history.contains(&Event::Threw { bomber: 0 }));
    }
}

#[test]
fn he_throws_one_bomb_at_a_time_and_none_from_a_corner() {
    let mut play = riding("");
    play.keys("left:8 space d wait:60 d wait:45");
    assert_eq!(play.bombs(), [(2, 3)]);
    play.keys("left:30 space wait:45");
    assert_eq!(play.bombs(), []);
    play.keys("down:15 space wait:45");
    assert_eq!(play.bombs(), [(3, 2)]);
}

#[test]
fn one_who_kills_comes_back_where_his_victim_fell_with_a_shield() {
    let mut play = riding("");
    play.keys("space");
    play.wait_for(Event::Returned { bomber: 0 });
    let bomber = play.bomber(0);
    assert_eq!((bomber.is_alive, bomber.body.cell), (true, Cell::new(5, 3)));
    assert_eq!((bomber.shield, bomber.kit.bombs), (Timer::seconds(2), 2));
    assert_eq!((cart(&play), play.table()[0]), (None, (0, 1)));
    assert!(play.round().rider(1).is_some());
    play.keys("wait:60");
    assert_eq!((play.status().lives, play.round().number()), (1, 1));
}

#[test]
fn killing_a_team_mate_does_not_bring_him_back() {
    let mut play = Match::with(
        "revenge=on teams=1,1,2,1",
        &YARD.replace("#######P#", "#P#####P#"),
    );
    play.keys(&format!("{STAY} wait:72 space wait:130"));
    assert_eq!(play.deaths(), [(0, Some(0)), (1, Some(0))]);
    assert!(!play.bomber(0).is_alive);
}

#[test]
fn a_bomb_that_kills_its_owner_and_a_rival_together_does_not_either() {
    let mut play = Match::with("revenge=on", "########\n#PP#P#P#\n########");
    play.keys(&format!("{STAY} wait:100"));
    assert_eq!(play.round().riders().count(), 2);
}

#[test]
fn riders_do_not_keep_a_round_going() {
    let mut play = riding("");
    play.all(&["wait", STAY]);
    assert_eq!((play.round().number(), play.table()[2]), (2, (1, 0)));
    assert_eq!(play.round().riders().count(), 0);
}

#[test]
fn riders_leave_when_the_walls_begin_to_close() {
    let mut play = riding("time=30");
    play.wait_until(|play| play.round().until_closing().left() == 1);
    assert!(cart(&play).is_some());
    play.keys("wait space wait:30");
    assert_eq!((cart(&play), play.bombs()), (None, vec![]));
}
