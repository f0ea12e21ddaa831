//! Bombs with a detonator in place of a fuse.

use laberinto_rules::Game;

use super::Bomberman;

/// Remote bombs on columns 1, 4 and 7, and the player on the last.
fn three_down() -> Bomberman {
    let settings = "bombs = 4\ndetonator = 5\nwallpass = 1";
    let mut play = Bomberman::corridor(settings, "#P       #");
    play.keys("2+3+space+right:45 3+space+right:45 3+space");
    play
}

#[test]
fn a_remote_bomb_waits_for_its_key_and_then_goes_off_at_once() {
    let mut play = Bomberman::corridor("detonator = 1", "#P  #");
    play.keys("3 space right:30 wait:1000");
    play.assert_row("#o  #");
    play.keys("d");
    play.assert_row("#~~ #");
}

#[test]
fn each_press_fires_the_oldest_and_each_bomb_costs_one_detonator() {
    let mut play = three_down();
    for x in [1, 4, 7] {
        play.keys("d");
        assert_eq!((play.exploded(), play.store()[2]), (vec![(x, 1)], 2));
    }
}

#[test]
fn the_key_does_nothing_to_a_bomb_with_a_fuse() {
    let mut play = Bomberman::corridor("detonator = 1", "#P #");
    play.keys("space d");
    assert_eq!((play.events(), play.store()[2]), (&[][..], 1));
    play.assert_row("#o #");
}

#[test]
fn a_remote_bomb_counts_among_those_down() {
    let mut play = Bomberman::corridor("detonator = 2", "#P  #");
    play.keys("3+space right:30 space");
    play.assert_row("#o  #");
}

#[test]
fn a_flame_on_a_remote_bomb_fires_the_older_ones_first_and_no_newer() {
    let mut play = three_down();
    play.keys("left:30 space wait:120");
    let mut order = play.exploded();
    order.retain(|&bomb| bomb != (5, 1));
    assert_eq!(order, [(1, 1), (4, 1)]);
    play.assert_row("#~~~~~~o #");
}

#[test]
fn a_remote_bomb_that_sets_off_the_newest_takes_those_between_with_it() {
    let settings = "bombs = 3\ndetonator = 3";
    let mut play =
        Bomberman::corridor(&format!("{settings}\nwallpass = 1"), "#P    #");
    play.keys("2+3+space+right:60 3+space+left:45 3+space d");
    assert_eq!(play.exploded(), [(1, 1), (5, 1), (2, 1)]);
}

#[test]
fn a_remote_bomb_does_not_take_an_older_fuse_with_it() {
    let mut play = Bomberman::corridor("bombs = 2\ndetonator = 1", "#P   #");
    play.keys("2+space right:45 3+space d");
    play.assert_row("#o ~~#");
}
