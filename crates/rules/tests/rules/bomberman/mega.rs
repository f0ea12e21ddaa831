//! The bomb that breaks through walls.

use laberinto_rules::bomberman::Kind;

use super::{BLAST, BLAST_OVER, Bomberman};

/// A corridor just as a mega bomb goes off under the player.
fn blasted(settings: &str, row: &str) -> Bomberman {
    let mut play = Bomberman::corridor(&format!("mega = 1\n{settings}"), row);
    play.keys(&format!("1+4 {BLAST}"));
    play
}

#[test]
fn it_reaches_four_cells_whatever_the_range() {
    for range in ["range = 1", "range = 10"] {
        blasted(range, "#     P     #").assert_row("# ~~~~~~~~~ #");
    }
}

#[test]
fn it_breaks_up_to_three_walls_of_any_kind_on_each_arm() {
    let mut play = Bomberman::drawn(
        "
        mega = 1
        ###########
        #    #    #
        #    #    #
        #    #    #
        #    #    #
        #****P+ +*#
        #         #
        #    *    #
        #    +    #
        #    #    #
        ###########",
    );
    play.keys(&format!("4 {BLAST_OVER}"));
    play.assert_field(
        "
        ###########
        #    #    #
        #         #
        #         #
        #         #
        #*        #
        #         #
        #         #
        #         #
        #         #
        ###########",
    );
}

#[test]
fn it_kills_behind_two_walls_but_not_behind_three() {
    let play = blasted("", "#2***P##1#");
    assert_eq!((play.kinds(), play.score()), (vec![Kind::Onion], 100));
}

#[test]
fn the_outer_border_survives_even_beside_a_tunnel() {
    blasted("", "#P*#").assert_row("#~~#");
    blasted("", "..P").assert_row("~~~");
}

#[test]
fn it_uncovers_the_door_and_tiles_unharmed() {
    let mut play = blasted("", "#PXB*#");
    play.keys("wait:30");
    play.assert_row("# O! #");
    assert_eq!(play.kinds(), []);
}

#[test]
fn it_goes_on_past_a_tile_and_the_open_door_which_survives() {
    let mut play = blasted("mega = 2", "#PXB**#");
    play.keys(&format!("wait:30 4 {BLAST_OVER}"));
    play.assert_row("# O   #");
    assert_eq!(play.kinds().len(), 10 + 5);
}

#[test]
fn an_ordinary_bomb_in_its_chain_stays_ordinary() {
    let mut play = Bomberman::corridor("mega = 1\nbombs = 2", "#P    # #");
    play.keys("2+4+space right:60 space wait:59");
    assert_eq!(play.exploded().len(), 2);
    play.assert_row("#~~~~~# #");
}

#[test]
fn it_can_be_remote_too() {
    let mut play = Bomberman::corridor("mega = 1\ndetonator = 1", "#P## #");
    play.keys("2+3+4 space wait:300");
    play.assert_row("#o## #");
    play.keys("d");
    play.assert_row("#~~~~#");
}

#[test]
fn a_coin_comes_through_the_gap_in_a_hard_wall() {
    let mut play = blasted("", "#P#   4#");
    play.wait_until(|play| !play.round().freeze().is_running());
    play.keys("2");
    assert!(play.trail(100).contains(&(1, 1)));
}
