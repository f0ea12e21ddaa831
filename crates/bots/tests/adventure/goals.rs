//! The goals of a stage, apart from a boss.

use laberinto_rules::bomberman::adventure::{Event, Goal};

use crate::{clears_unhurt, level};

/// Three beacons that no single bomb can light, behind walls.
pub(crate) const BEACONS: &str = "bombs = 3
    range = 2
    #############
    #PP         #
    # # ####### #
    # # #!###!# #
    # # #*###G# #
    #           #
    # # ###+### #
    #   ###!### #
    #############";

/// Two chicks, one of them behind a hedge.
pub(crate) const CHICKS: &str = "range = 2
    #############
    #PP     G  E#
    # # # # # # #
    #X      #   #
    # # # # #####
    #          E#
    #############";

#[test]
fn it_kills_the_enemy_and_then_finds_the_door() {
    let events = clears_unhurt(&level(
        "#########
        #P   X 1#
        # # # # #
        #       #
        #########",
    ));
    assert!(events.contains(&Event::GoalMet(Goal::Door)));
}

#[test]
fn it_survives_enemies_that_come_back() {
    let events = clears_unhurt(&level(
        "survive = 40
        bombs = 2
        range = 2
        ###########
        #1       2#
        # # # # # #
        #    P    #
        # # # # # #
        #3        #
        ###########",
    ));
    assert!(events.contains(&Event::GoalMet(Goal::Survive)));
}

#[test]
fn it_leads_every_chick_to_the_door() {
    let events = clears_unhurt(&level(CHICKS));
    assert!(events.contains(&Event::GoalMet(Goal::Escort)));
}

#[test]
fn it_leads_a_chick_over_lava_without_scaring_it() {
    let events = clears_unhurt(&level(
        "###################
        #XP  {{  }}  {{  E#
        ###################",
    ));
    assert!(!events.iter().any(|it| matches!(it, Event::ChickScared(_))));
}

#[test]
fn it_uncovers_the_beacons_and_lights_them_with_one_chain() {
    let events = clears_unhurt(&level(BEACONS));
    assert!(events.contains(&Event::GoalMet(Goal::Beacons)));
}

#[test]
fn it_times_a_chain_to_the_lava_to_reach_beacons_behind_hard_walls() {
    let events = clears_unhurt(&level(
        "bombs = 2
        range = 2
        ###############
        ####P      ####
        #!#  {   {  #!#
        ####       ####
        ###############",
    ));
    assert!(events.contains(&Event::GoalMet(Goal::Beacons)));
}
