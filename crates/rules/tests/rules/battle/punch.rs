//! Punched bombs. The first hop takes 22 ticks, and each bounce 10.

use laberinto_rules::Timer;
use laberinto_rules::board::Cell;
use laberinto_rules::bomberman::Event::{
    BombFizzled, Detonated, Punched, Stunned,
};

use super::{Match, PUSH_LEFT, PUSH_RIGHT};

/// A corridor in which the first bomber has just punched his bomb rightwards.
fn punched(row: &str) -> Match {
    let mut play = Match::corridor("punch = 1", row);
    play.keys(&format!("{PUSH_RIGHT} d"));
    play
}

#[test]
fn without_the_tile_the_button_throws_nothing() {
    let mut play = Match::corridor("", "# P    #P#");
    play.keys(&format!("{PUSH_RIGHT} d wait:30"));
    assert_eq!(play.bombs(), [(2, 1)]);
}

#[test]
fn the_punch_tile_lets_its_taker_punch() {
    let mut play = Match::corridor("shield = 1", "# PH    #P#");
    play.keys(&format!("space wait:150 right:15 left:15 {PUSH_RIGHT} d"));
    assert_eq!(play.count(Punched(Cell::new(2, 1))), 1);
}

#[test]
fn a_punch_throws_a_bomb_three_cells_over_walls() {
    let mut play = punched("# P#*   #P#");
    play.keys("wait:20");
    assert_eq!((play.bombs(), play.field().flights().len()), (vec![], 1));
    play.keys("wait");
    assert_eq!((play.bombs(), play.field().flights().len()), (vec![(5, 1)], 0));
}

#[test]
fn he_must_face_the_bomb() {
    let mut play = Match::corridor("punch = 1", "# P    #P#");
    play.keys("space d left:15 d wait:30");
    assert_eq!(play.bombs(), [(2, 1)]);
}

#[test]
fn it_bounces_on_to_the_first_free_cell() {
    let mut play = punched("# P  #*+  #P#");
    play.keys("wait:51");
    assert_eq!(play.bombs(), [(8, 1)]);
}

#[test]
fn it_goes_round_the_edge_of_the_board() {
    let mut play = Match::with("", "punch = 1\n#######\n#  # P#\n#P#####");
    play.keys(&format!("{PUSH_RIGHT} d"));
    play.keys("wait:21");
    assert_eq!(play.bombs(), [(1, 1)]);
}

#[test]
fn it_stuns_a_bomber_for_a_second_and_bounces_off_him() {
    let mut play = punched("# P# P  #");
    play.keys("wait:21");
    assert_eq!(play.bomber(1).stun, Timer::seconds(1));
    play.all(&["wait", "space left:58"]);
    assert_eq!((play.cells()[1], play.bombs()), ((5, 1), vec![(6, 1)]));
    assert!(play.bomber(1).body.is_centred());
    play.all(&["wait", "left:10"]);
    assert_eq!((play.cells()[1], play.count(Stunned(1))), ((4, 1), 1));
}

#[test]
fn facing_a_bomb_punch_wins_over_detonate() {
    let mut play = Match::corridor("punch = 1\ndetonator = 1", "# P     #P#");
    play.keys(&format!("{PUSH_RIGHT} d wait:30"));
    assert_eq!((play.bombs(), play.count(Detonated)), (vec![(5, 1)], 0));
    play.keys("d");
    assert_eq!(play.blasts(), [(5, 1)]);
}

#[test]
fn a_flying_bomb_still_counts_as_one_of_its_owners() {
    let mut play = punched("# P     #P#");
    play.keys("space");
    assert_eq!(play.bombs(), []);
}

#[test]
fn its_fuse_burns_in_the_air_but_it_goes_off_only_on_landing() {
    let mut play = Match::corridor("punch = 1", "# P     #P#");
    play.keys(&format!("{PUSH_RIGHT} wait:95 d wait:20"));
    assert_eq!(play.blasts(), []);
    play.keys("wait");
    assert_eq!(play.blasts(), [(5, 1)]);
}

#[test]
fn punched_at_a_full_row_it_comes_round_to_where_it_was() {
    let mut play = Match::with("", "punch = 1\n#######\n# P***#\n#P#####");
    play.keys(&format!("{PUSH_RIGHT} d wait:61"));
    assert_eq!((play.bombs(), play.count(Stunned(0))), (vec![(2, 1)], 1));
}

#[test]
fn with_no_free_cell_in_a_whole_lap_it_goes_out_and_he_has_it_back() {
    let mut play = Match::corridor("punch = 1", "#PP***#");
    play.all(&["right:2 d wait:2", "space"]);
    assert_eq!(play.count(Punched(Cell::new(2, 1))), 1);
    play.keys("wait:200");
    assert_eq!(play.count(BombFizzled(Cell::new(4, 1))), 1);
    assert_eq!((play.blasts(), play.field().flights()), (vec![], &[][..]));
    assert!(play.round().next_bomb(1).is_some());
}

#[test]
fn two_that_come_down_on_one_cell_together_both_bounce() {
    let mut play = Match::corridor("punch = 1", "# P     P #");
    let scripts =
        [PUSH_RIGHT, PUSH_LEFT].map(|push| format!("{push} d wait:31"));
    play.all(&[&scripts[0], &scripts[1]]);
    assert_eq!(play.bombs(), [(6, 1), (4, 1)]);
}

#[test]
fn a_bomb_punched_two_ways_at_once_stays_where_it_is() {
    let mut play = Match::corridor("punch = 1", "#   PPP   #");
    play.all(&["wait right d wait:30", "space", "wait left d"]);
    assert_eq!(play.bombs(), [(5, 1)]);
}

#[test]
fn it_goes_off_if_it_comes_down_in_a_flame() {
    let mut play = Match::corridor("punch = 1", "# P# P   #");
    play.all(&[&format!("wait:90 {PUSH_RIGHT} d wait:21"), "space right:45"]);
    assert_eq!(play.blasts(), [(5, 1), (5, 1)]);
}

#[test]
fn a_sliding_bomb_can_be_punched_and_lands_at_rest() {
    let mut play = Match::corridor("punch = 1\nkick = 1", "# P         #P#");
    play.keys("space left:15 right d wait:40");
    assert_eq!(play.bombs(), [(5, 1)]);
}
