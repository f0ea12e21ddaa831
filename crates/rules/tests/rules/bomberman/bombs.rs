//! Laying bombs, their fuses, and chains.

use laberinto_rules::board::Cell;
use laberinto_rules::bomberman::Event;

use super::{BLAST, BLAST_OVER, Bomberman};

#[test]
fn a_bomb_goes_off_120_ticks_after_it_is_laid() {
    let mut play = Bomberman::corridor("", "# P #");
    play.keys("2+space");
    assert_eq!(play.count(Event::BombLaid(Cell::new(2, 1))), 1);
    play.keys("wait:119");
    play.assert_row("# o #");
    play.keys("wait");
    play.assert_row("#~~~#");
    assert_eq!(play.exploded(), [(2, 1)]);
}

#[test]
fn at_the_start_he_has_one_bomb_down_at_a_time() {
    let mut play = Bomberman::corridor("", "#P    #");
    play.keys("space right:30 space");
    play.assert_row("#o    #");
}

#[test]
fn he_has_as_many_down_as_his_kit_allows() {
    let mut play = Bomberman::corridor("bombs = 3", "#P    #");
    play.keys(&"space+right:15 ".repeat(5));
    play.assert_row("#ooo  #");
}

#[test]
fn a_cell_holds_one_bomb_and_a_second_press_costs_nothing() {
    let mut play = Bomberman::corridor("bombs = 2", "#P  #");
    play.keys("space space space right:15 space");
    assert_eq!(play.bomb_cells(), [(1, 1), (2, 1)]);
}

#[test]
fn a_bomb_that_has_gone_off_can_be_laid_again() {
    let mut play = Bomberman::corridor("", "#P    #");
    play.keys("space right:120 space");
    play.assert_row("#~~  o#");
}

#[test]
fn no_bomb_is_laid_on_the_open_door() {
    let mut play = Bomberman::corridor("", "#PX#1#");
    play.keys(&format!("{BLAST_OVER} right:15 space"));
    assert_eq!(play.bomber_cell(), (2, 1));
    play.assert_row("# O# #");
}

#[test]
fn a_blast_sets_off_a_chain_in_the_same_tick() {
    let mut play = Bomberman::corridor("bombs = 4\nrange = 2", "#P          #");
    play.keys("2+space+right:30 space+right:30 space+right:45 space wait:15");
    assert_eq!(play.exploded(), [(1, 1), (3, 1), (5, 1)]);
    play.assert_row("#~~~~~~~o   #");
}

#[test]
fn every_bomb_of_a_chain_is_given_back() {
    let mut play = Bomberman::corridor("bombs = 3", "#P     #");
    play.keys(&format!("2 {} wait:120", "space+right:15 ".repeat(3)));
    play.assert_row("#      #");
    play.keys(&"space+left:15 ".repeat(4));
    play.assert_row("# ooo  #");
}

#[test]
fn a_wall_keeps_a_blast_from_the_bomb_behind_it() {
    let settings = "bombs = 2\nrange = 3\nwallpass = 1";
    let mut play = Bomberman::corridor(settings, "#P* #");
    play.keys("2+space right:30 space wait:89");
    play.assert_row("#~~o#");
}

#[test]
fn a_bomb_laid_in_a_flame_goes_off_at_once() {
    let mut play = Bomberman::corridor("", "#P   #");
    play.keys(&format!("{BLAST} right:15 space"));
    play.assert_row("#~~~ #");
}

#[test]
fn a_bomb_keeps_the_range_that_it_was_laid_with() {
    let mut play = Bomberman::corridor("", "#   PR#");
    play.keys(&format!("{BLAST_OVER} space right:120"));
    assert_eq!(play.kit().range, 2);
    play.assert_row("#  ~~~#");
}
