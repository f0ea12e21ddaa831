//! The floors.

use laberinto_rules::bomberman::adventure::Event;
use laberinto_rules::bomberman::{self, Wall};

use crate::{clears_unhurt, count, level};

#[test]
fn it_breaks_through_hedges_faster_than_they_grow_back() {
    let events = clears_unhurt(&level(
        "#################
        #P  G  G  G  G X#
        # # # ## ## ## ##
        #   #############
        #################",
    ));
    assert!(events.iter().any(|it| matches!(it, Event::HedgeGrew(_))));
}

#[test]
fn it_allows_for_quicksand_when_it_runs_from_a_bomb() {
    // From next to the door, the shelter is too far away through the sand.
    clears_unhurt(&level(
        "range = 6
        ##########
        #P QQQQQX#
        # ########
        ##########",
    ));
}

#[test]
fn it_takes_a_warp_hole_to_a_room_with_no_other_way_in() {
    let events = clears_unhurt(&level(
        "###########
        #P  @#@   #
        # # ### # #
        #   ###  X#
        ###########",
    ));
    assert!(
        count(&events, |it| matches!(it, bomberman::Event::Warped { .. })) > 0
    );
}

#[test]
fn it_keeps_out_of_a_warp_hole_that_it_could_not_come_back_from() {
    clears_unhurt(&level(
        "###############
        #P @ *  *  * X#
        # # # ## ## #@#
        #     #########
        ###############",
    ));
}

#[test]
fn it_stays_in_its_shelter_on_ice() {
    clears_unhurt(&level(
        "range = 3
        #########
        #P::::::#
        #:::::::#
        #::::::X#
        #########",
    ));
}

#[test]
fn it_walks_against_a_conveyor() {
    clears_unhurt(&level(
        "###########
        #P<<<<<  X#
        ####### ###
        ###########",
    ));
}

#[test]
fn it_lets_a_conveyor_carry_a_bomb_to_a_wall() {
    clears_unhurt(&level(
        "##########
        #P >>>>>X#
        # ########
        ##########",
    ));
}

#[test]
fn it_times_its_way_under_presses() {
    let events = clears_unhurt(&level(
        "###################
        #P [[]] []][ ]]  X#
        ############### ###
        ###################",
    ));
    assert!(events.iter().any(|it| matches!(it, Event::FloorStruck(_))));
}

#[test]
fn it_waits_for_lava_to_sink() {
    let events = clears_unhurt(&level(
        "#######################
        #P }}}}}}}} {{{{{{   X#
        ################### ###
        #######################",
    ));
    assert!(events.iter().any(|it| matches!(it, Event::FloorStruck(_))));
}

#[test]
fn it_breaks_a_hard_wall_with_a_bomb_on_a_vent() {
    let events = clears_unhurt(&level(
        "############
        #P  { #    #
        # # # # ## #
        #     #   X#
        ############",
    ));
    let is_hard =
        |it: &_| matches!(it, bomberman::Event::WallBroken(_, Wall::Hard));
    assert!(count(&events, is_hard) > 0);
}
