//! Bombs with several owners, and whose kill a death is.

use laberinto_rules::board::Cell;
use laberinto_rules::bomberman::{Event, Terrain, Wall};

use super::{Match, STAY};

#[test]
fn bombers_pass_through_each_other_but_not_through_each_others_bombs() {
    let mut play = Match::corridor("", "#P  P#");
    play.all(&["right:45", "left:45"]);
    assert_eq!(play.cells(), [(4, 1), (1, 1)]);
    play.all(&["left:15 space", "wait:16 right:60"]);
    assert_eq!(play.cells(), [(3, 1), (2, 1)]);
}

#[test]
fn each_bomber_has_his_own_count_of_bombs() {
    let mut play = Match::corridor("", "#P  P #");
    play.all(&["space right:15 space", "wait:5 space right:15 space"]);
    let bombs =
        play.field().bombs().iter().map(|bomb| (bomb.owner, bomb.cell.x));
    assert_eq!(bombs.collect::<Vec<_>>(), [(0, 1), (1, 4)]);
}

#[test]
fn two_who_lay_on_one_cell_in_one_tick_both_keep_their_bombs() {
    let mut play = Match::corridor("mega = 1", "#P P#");
    play.all(&["right:15 space", "left:15 space"]);
    assert_eq!(play.field().bombs(), []);
    play.all(&["wait", "space"]);
    let bomb = play.field().bombs()[0];
    assert_eq!((bomb.owner, bomb.charge.mega), (1, true));
}

#[test]
fn a_rival_in_a_bombers_flame_is_a_kill_and_he_himself_is_none() {
    let mut play = Match::corridor("", "#PP#P#P#");
    play.all(&["wait", STAY]);
    assert_eq!(play.deaths(), [(0, Some(1)), (1, Some(1))]);
    assert_eq!(play.table(), [(0, 0), (0, 1), (0, 0), (0, 0)]);
}

#[test]
fn in_a_chain_the_kill_goes_to_the_bomb_whose_arm_reaches_the_victim() {
    let mut play = Match::on(
        "
        #####
        #PPP#
        #  ##
        #  ##
        #####",
    );
    play.all(&["space down:30 wait:90", "wait:20 space down:30"]);
    assert_eq!(play.deaths(), [(2, Some(1))]);
}

#[test]
fn where_the_flames_of_two_meet_the_kill_is_nobodys() {
    let mut play = Match::corridor("", "#  PPP  #");
    play.all(&["space left:30 wait:90", "wait", "space right:30"]);
    assert_eq!(play.deaths(), [(1, None)]);
    assert_eq!(play.table(), [(0, 0); 3]);
}

#[test]
fn walking_into_a_flame_kills() {
    let mut play = Match::corridor("", "#  P P#");
    play.all(&["space left:30", "wait:125 left:10"]);
    assert_eq!(play.deaths(), [(1, Some(0))]);
}

#[test]
fn the_bombs_of_the_dead_go_off_and_kill_for_them_even_remote_ones() {
    let mut play = Match::corridor("detonator = 1\nbombs = 2", "#P    P#P#");
    play.all(&["right:60 space left:60 space wait:120"]);
    assert_eq!(play.deaths(), [(0, Some(0))]);
    play.keys("wait:119");
    assert_eq!(play.deaths().len(), 1);
    play.keys("wait");
    assert_eq!(play.deaths()[1], (1, Some(0)));
    assert_eq!(play.table()[0], (0, 1));
}

#[test]
fn a_bomber_sets_off_only_his_own_remote_bombs() {
    let mut play = Match::corridor("detonator = 1\nshield = 1", "#P#P#");
    play.all(&["space", "wait space wait:200 d"]);
    assert_eq!(play.count(Event::Detonated), 1);
    let owners = play.field().bombs().iter().map(|bomb| bomb.owner);
    assert_eq!(owners.collect::<Vec<_>>(), [0]);
}

#[test]
fn bombs_that_go_off_in_one_tick_are_one_explosion() {
    let mut play = Match::corridor("shield = 1", "#P+P#");
    play.all(&[STAY, STAY]);
    let steel = play.field().terrain()[Cell::new(2, 1)];
    assert_eq!(steel, Terrain::Wall(Wall::Steel(1)));
}

#[test]
fn bombers_and_blasts_go_through_tunnels() {
    let mut play = Match::corridor("", "_P#P#P_");
    play.all(&["left:15 space wait:120", "wait", "right:15"]);
    assert_eq!(play.deaths(), [(0, Some(0)), (2, Some(0))]);
    play.all(&["left:30"]);
    assert_eq!((play.count(Event::Tunnelled), play.cells()[0]), (1, (6, 1)));
}
