//! The bosses, in rooms that are not those of their stages.

use laberinto_rules::bomberman::adventure::{Event, Goal};

use crate::{clears_unhurt, level};

/// Checks that the bot beats boss number `boss` on `board`.
#[track_caller]
fn beats(boss: u32, board: &str) {
    let file = format!("boss = {boss}\nbombs = 2\nrange = 2\n{board}");
    assert!(clears_unhurt(&level(&file)).contains(&Event::GoalMet(Goal::Boss)));
}

#[test]
fn it_lures_the_boar_into_a_hedge() {
    beats(
        1,
        "###############
        #             #
        #         Z   #
        #             #
        #             #
        #G           G#
        #G           G#
        #             #
        #  P          #
        ###############",
    );
}

#[test]
fn it_blasts_the_tail_of_the_worm() {
    beats(
        2,
        "###############
        #             #
        #  @       &  #
        #             #
        #      Z      #
        #             #
        #  &       @  #
        #      P      #
        ###############",
    );
}

#[test]
fn it_kicks_bombs_over_the_ice_at_the_walrus() {
    beats(
        3,
        "###############
        #             #
        # :::::Z::::: #
        # ::::::::::: #
        # ::::::::::: #
        # ::::::::::: #
        # ::::::::::: #
        # ::::::::::: #
        #      P      #
        ###############",
    );
}

#[test]
fn it_lures_the_crab_onto_a_conveyor_before_it_topples_it() {
    beats(
        4,
        "###############
        #             #
        #   Z         #
        #             #
        #            ]#
        #      >>>>> ]#
        #            ]#
        #             #
        #  P          #
        ###############",
    );
}

#[test]
fn it_lets_lava_set_off_its_bombs_near_the_skull() {
    beats(
        5,
        "###############
        #             #
        #      Z      #
        #  {       }  #
        #             #
        #      {      #
        #             #
        #  }       {  #
        #      P      #
        ###############",
    );
}
