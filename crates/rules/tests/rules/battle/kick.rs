//! Kicked bombs, and what they meet. One crosses a cell in 6 ticks.

use laberinto_rules::board::Cell;
use laberinto_rules::bomberman::Event::{BombStopped, Kicked};

use super::{Event, Match, PUSH_LEFT, PUSH_RIGHT};

/// A corridor in which everybody can kick.
fn kicking(row: &str) -> Match {
    Match::corridor("kick = 1\nbombs = 2", row)
}

#[test]
fn without_the_tile_a_bomb_is_solid() {
    let mut play = Match::corridor("", "# P    #P#");
    play.keys(&format!("{PUSH_RIGHT} right:40"));
    assert_eq!((play.bombs(), play.cells()[0]), (vec![(2, 1)], (1, 1)));
}

#[test]
fn the_kick_tile_lets_its_taker_kick() {
    let mut play = Match::corridor("shield = 1", "# PK    #P#");
    play.keys("space wait:150 right:15 left:15");
    assert!(play.bomber(0).kit.kick && !play.bomber(1).kit.kick);
    play.keys(&format!("{PUSH_RIGHT} wait:40"));
    assert_eq!(play.bombs(), [(7, 1)]);
}

#[test]
fn a_kicked_bomb_slides_at_ten_cells_a_second() {
    let mut play = kicking("# P              #P#");
    play.keys("space left:15 right:1 wait:59");
    assert_eq!(play.bombs(), [(12, 1)]);
    assert!(play.field().bombs()[0].body().is_centred());
    assert_eq!(play.count(Kicked(Cell::new(2, 1))), 1);
}

#[test]
fn it_stops_before_any_wall_or_a_bomber() {
    for row in ["# P   #P#", "# P   *P#", "# P   +P#", "# P   P#"] {
        let mut play = kicking(row);
        play.keys(&format!("{PUSH_RIGHT} wait:40"));
        assert_eq!(play.bombs(), [(5, 1)], "{row}");
        assert_eq!(play.count(BombStopped(Cell::new(5, 1))), 1);
    }
}

#[test]
fn it_stops_before_a_tile_and_leaves_it_there() {
    let mut play = Match::corridor("kick = 1\nshield = 1", "# P   PB #");
    play.all(&["wait", "space wait:150 left:68"]);
    play.keys(&format!("{PUSH_RIGHT} wait:40"));
    assert_eq!(play.bombs(), [(6, 1)]);
    assert_eq!(play.field().pickups().len(), 1);
}

#[test]
fn it_stops_before_a_resting_bomb_and_does_not_move_that() {
    let mut play = kicking("# P    P  #");
    play.all(&[&format!("{PUSH_RIGHT} wait:40"), "space right:30"]);
    assert_eq!(play.bombs(), [(6, 1), (7, 1)]);
}

#[test]
fn a_bomb_with_no_room_behind_it_is_not_kicked() {
    let mut play = kicking("# P#P#");
    play.keys(&format!("{PUSH_RIGHT} right:10"));
    assert_eq!(play.count(Kicked(Cell::new(2, 1))), 0);
}

#[test]
fn its_fuse_burns_on_and_it_goes_off_where_it_then_is() {
    let mut play = kicking(&format!("# P{}#P#", " ".repeat(25)));
    play.keys(&format!("{PUSH_RIGHT} wait:102"));
    assert_eq!(play.blasts(), []);
    play.keys("wait");
    assert_eq!(play.blasts(), [(20, 1)]);
}

#[test]
fn it_stays_its_owners_whoever_kicks_it() {
    let mut play = kicking("#PP   P#P#");
    play.all(&["wait right:2 wait:125", "space left:15"]);
    assert_eq!(play.deaths(), [(2, Some(1))]);
}

#[test]
fn it_goes_through_a_tunnel() {
    let mut play = kicking("_  #P# P  _");
    play.all(&["wait", &format!("{PUSH_RIGHT} wait:50")]);
    assert_eq!(play.bombs(), [(2, 1)]);
}

#[test]
fn it_goes_off_in_the_first_flame_that_it_meets() {
    let mut play = kicking("# P     P   #");
    play.all(&[&format!("wait:95 {PUSH_RIGHT} wait:30"), "space right:45"]);
    assert_eq!(play.blasts(), [(8, 1), (7, 1)]);
}

#[test]
fn two_that_meet_head_on_stop_side_by_side() {
    let mut play = kicking("# P    P #");
    play.all(&[&format!("{PUSH_RIGHT} wait:40"), PUSH_LEFT]);
    assert_eq!(play.bombs(), [(4, 1), (5, 1)]);
    assert!(play.field().bombs().iter().all(|bomb| bomb.slide.is_none()));
}

#[test]
fn two_that_reach_one_cell_together_both_stop_short_of_it() {
    let mut play = kicking("# P     P #");
    play.all(&[&format!("{PUSH_RIGHT} wait:40"), PUSH_LEFT]);
    assert_eq!(play.bombs(), [(4, 1), (6, 1)]);
}

#[test]
fn a_bomb_kicked_two_ways_at_once_stays_where_it_is() {
    let mut play = Match::on(
        "
        kick = 1
        #######
        ###P###
        # P   #
        ### ###
        #######",
    );
    play.all(&["wait:31 down:9", "right:15 space left:15 right:9"]);
    assert_eq!(play.bombs(), [(3, 2)]);
    play.all(&["wait:30", "right"]);
    assert_eq!(play.bombs(), [(5, 2)]);
}

#[test]
fn a_closing_wall_stops_it_and_later_crushes_it() {
    let landing = |x| Event::WallLanded(Cell::new(x, 1));
    let mut play = Match::corridor("kick = 1\ntime = 10", "#     P P       #");
    play.wait_for(landing(14));
    play.all(&["wait", &format!("{PUSH_RIGHT} wait:30")]);
    assert_eq!(play.bombs(), [(12, 1)]);
    assert_eq!(play.count(BombStopped(Cell::new(12, 1))), 1);
    play.wait_for(landing(12));
    assert_eq!((play.bombs(), play.blasts()), (vec![], vec![]));
}

#[test]
fn a_closing_wall_crushes_it_in_the_middle_of_its_slide() {
    let mut play = Match::corridor("kick = 1\ntime = 10", "#     P P       #");
    let is_due = |(cell, ticks): (Cell, u32)| (cell.x, ticks) == (13, 44);
    play.wait_until(|play| play.round().falling().any(is_due));
    play.all(&["wait", &format!("{PUSH_RIGHT} wait:25")]);
    assert!(play.field().bombs()[0].slide.is_some());
    play.keys("wait");
    assert_eq!((play.bombs(), play.blasts()), (vec![], vec![]));
}
