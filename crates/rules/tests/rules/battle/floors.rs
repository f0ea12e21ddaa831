//! Floors that act. A conveyor crosses a cell in 30 ticks.

use laberinto_rules::board::{CELL, Cell};
use laberinto_rules::bomberman::Event::{BombTurned, Warped};

use super::{Match, PUSH_RIGHT};

/// How far the first bomber goes to the right while `keys` are pressed, in
/// cells.
fn cells_moved(play: &mut Match, keys: &str) -> i32 {
    let before = play.bomber(0).body.position().0;
    play.keys(keys);
    (play.bomber(0).body.position().0 - before) / CELL
}

#[test]
fn a_conveyor_carries_a_bomber_at_two_cells_a_second() {
    let mut play = Match::corridor("", "#P>>>>>>>>>>>>>>> #P#");
    play.keys("right:10");
    assert_eq!(cells_moved(&mut play, "wait:60"), 2);
    assert_eq!(cells_moved(&mut play, "right:60"), 6);
    assert_eq!(cells_moved(&mut play, "left:60"), -2);
}

#[test]
fn it_takes_him_round_its_corners_and_sets_him_down_at_its_end() {
    let mut play = Match::on(
        "
        #######
        #P>>v##
        ## <<##
        #P#####",
    );
    play.keys("right:10 wait:300");
    assert_eq!(play.cells()[0], (2, 2));
}

#[test]
fn he_can_walk_straight_across_it() {
    let mut play = Match::on(
        "
        #######
        ## P ##
        #>>>>>#
        ##   ##
        #P#####",
    );
    play.keys("down:30");
    assert_eq!(play.cells()[0], (3, 3));
    assert!(play.bomber(0).body.is_centred());
}

#[test]
fn it_carries_a_resting_bomb_to_its_end() {
    let mut play = Match::corridor("", "# P>>    #P#");
    play.keys("right:10 space left:40 wait:19");
    assert_eq!(play.bombs(), [(5, 1)]);
    play.keys("wait:70");
    assert_eq!(play.blasts(), [(5, 1)]);
}

#[test]
fn bombs_on_a_blocked_conveyor_wait_in_a_queue() {
    let mut play = Match::corridor("bombs = 2", "# P>>>#P#");
    play.keys("right:10 space left:20 wait:10 right:16 space left:60");
    assert_eq!(play.bombs(), [(5, 1), (4, 1)]);
}

#[test]
fn a_kicked_bomb_slides_over_a_conveyor_whichever_way_that_runs() {
    let mut play = Match::corridor("kick = 1", "# P <^v> #P#");
    play.keys(&format!("{PUSH_RIGHT} wait:36"));
    assert_eq!(play.bombs(), [(8, 1)]);
}

#[test]
fn a_kicked_bomb_that_stops_on_a_conveyor_is_then_carried() {
    let mut play = Match::corridor("kick = 1", "# P  <<#P#");
    play.keys(&format!("{PUSH_RIGHT} wait:24"));
    assert_eq!(play.bombs(), [(6, 1)]);
    play.keys("wait:62");
    assert_eq!(play.bombs(), [(4, 1)]);
}

#[test]
fn on_ice_he_cannot_stop_until_it_ends_or_something_blocks_him() {
    for (row, column) in [("#P::::  #P#", 6), ("#P::::*P#", 5)] {
        let mut play = Match::corridor("", row);
        play.keys("right:10 wait:200");
        assert_eq!(play.cells()[0], (column, 1));
    }
}

#[test]
fn he_can_steer_on_ice_but_pushing_at_a_wall_does_not_stop_him() {
    let mut play = Match::corridor("", "#P:::::::::: #P#");
    play.keys("right:15");
    assert_eq!(cells_moved(&mut play, "up:60"), 4);
    assert_eq!(cells_moved(&mut play, "left wait:44"), -3);
}

#[test]
fn once_he_has_stopped_on_ice_he_stays_when_the_wall_falls() {
    let mut play = Match::corridor("shield = 1", "#P:*: #P#");
    play.keys("right:20 space wait:200");
    assert_eq!((play.cells()[0], &*play.rows()[1]), ((2, 1), "# : : # #"));
}

#[test]
fn anybody_can_kick_a_bomb_that_lies_on_ice() {
    let mut play = Match::corridor("", "#P:    #P#");
    play.keys("right:15 space left:15 right:2 wait:30");
    assert_eq!(play.bombs(), [(6, 1)]);
}

#[test]
fn a_conveyor_sends_a_bomb_sliding_across_ice() {
    let mut play = Match::corridor("", "# P>:    #P#");
    play.keys("right:10 space left:40 wait:20");
    assert_eq!(play.bombs(), [(8, 1)]);
}

#[test]
fn arrows_turn_a_sliding_bomb_and_no_bomber() {
    let drawing = "
        kick = 1
        #########
        # P  Y  #
        ##    ###
        ##A  (#P#
        #########";
    let mut play = Match::on(drawing);
    play.keys(&format!("{PUSH_RIGHT} wait:70"));
    assert_eq!(play.bombs(), [(2, 1)]);
    for (x, y) in [(5, 1), (5, 3), (2, 3)] {
        assert_eq!(play.count(BombTurned(Cell::new(x, y))), 1);
    }
    let mut play = Match::on(drawing);
    play.keys("right:75");
    assert_eq!(play.cells()[0], (7, 1));
}

#[test]
fn a_bomb_that_rests_on_an_arrow_stays_there() {
    let mut play = Match::corridor("", "#P)   #P#");
    play.keys("right:15 space wait:60");
    assert_eq!(play.bombs(), [(2, 1)]);
}

#[test]
fn a_warp_hole_leads_to_the_one_with_the_same_symbol_and_back() {
    let mut play = Match::corridor("", "#P@#&#@ #&P#");
    play.keys("right:8 wait:60");
    assert_eq!(play.cells()[0], (6, 1));
    let [from, to] = [2, 6].map(|x| Cell::new(x, 1));
    assert_eq!(play.count(Warped { from, to }), 1);
    play.keys("right:15 left:8");
    assert_eq!(play.cells()[0], (2, 1));
}

#[test]
fn a_bomb_on_the_other_hole_closes_it() {
    let mut play = Match::corridor("", "#PP@ #@ #");
    play.all(&["wait:9 right:30", "right:8 space"]);
    assert_eq!(play.cells(), [(3, 1), (6, 1)]);
}

#[test]
fn a_sliding_bomb_goes_through_a_warp_hole_and_slides_on() {
    let mut play = Match::corridor("kick = 1", "# P @ # @  #P#");
    play.keys(&format!("{PUSH_RIGHT} wait:40"));
    assert_eq!(play.bombs(), [(10, 1)]);
}

#[test]
fn a_blast_crosses_every_floor_changes_none_and_does_not_warp() {
    let mut play = Match::corridor("range = 6\nshield = 1", "#P:>Y@ #@P#");
    play.keys("space wait:120");
    let burning = play.field().flames().iter().map(|flame| flame.cell.x);
    assert_eq!(Vec::from_iter(burning), [1, 2, 3, 4, 5, 6]);
    play.keys("wait:30");
    assert_eq!(play.rows()[1], "# :>Y@ #@ #");
}
