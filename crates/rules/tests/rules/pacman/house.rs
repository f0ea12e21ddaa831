//! The ghost house, and the way of an eaten ghost there and back.

use laberinto_rules::pacman::{Event, Phase};
use laberinto_rules::{Game, Outcome};

use super::Pacman;

/// Going right, Pac-Man eats Blinky in the dead end. Two ways lead round the
/// block to the door, and the right-hand one is the shorter.
const HOUSE: &str = "
    ############
    #.   Po  1 #
    # ##### ####
    # #   # ####
    # # ### ####
    # #-### ####
    #       ####
    ############";

const NO_HOUSE: &str = "
    ###########
    #.Po 1    #
    ###########";

/// A game at the tick in which the first ghost is eaten.
fn just_eaten(drawing: &str) -> Pacman {
    let mut play = Pacman::on(drawing);
    play.keys("right");
    play.wait_for(Event::GhostEaten { ghost: 0 });
    play
}

fn is_resting(play: &Pacman) -> bool {
    matches!(play.ghost(0).phase, Phase::Resting(_))
}

#[test]
fn the_door_is_a_wall_to_pac_man() {
    let mut play = Pacman::on("#######\n#.P-  #\n#######");
    play.keys("right:60");
    assert_eq!(play.hero_cell(), (2, 1));
}

#[test]
fn a_ghost_at_large_takes_no_short_cut_through_the_house() {
    let mut play = Pacman::on(
        "
        #########
        #1-   -P#
        # ##### #
        #      .#
        #########",
    );
    assert_eq!(play.trail(0, 10), "vv>>>>>>^^");
}

#[test]
fn ghosts_leave_one_by_one_the_nearest_to_the_door_first() {
    let mut play = Pacman::on(
        "
        ##############################
        #                          P.#
        #-############################
        #121#
        #####",
    );
    for ghost in 0..3 {
        let ticks =
            play.wait_until(|play| play.ghost(ghost).phase == Phase::Leaving);
        assert_eq!(ticks, 60);
        let phase = |other| play.ghost(other).phase;
        assert!((0..ghost).all(|other| phase(other) == Phase::Roaming));
        assert!((ghost + 1..3).all(|other| phase(other) == Phase::Waiting));
    }
}

#[test]
fn eyes_fly_home_by_the_shortest_path() {
    let mut play = just_eaten(HOUSE);
    assert_eq!(play.enemies("state"), ["eyes"]);
    assert_eq!(play.pace(0), 14.0);
    play.wait_until(|play| play.ghost_cell(0) == (8, 1));
    assert_eq!(play.trail(0, 12), "<vvvvv<<<<^^");
    play.wait_until(is_resting);
    assert_eq!(play.ghost_cell(0), (3, 4));
}

#[test]
fn eyes_stay_home_until_blue_is_over_and_come_out_dangerous() {
    let mut play = just_eaten(HOUSE);
    play.wait_until(is_resting);
    let blue = play.round().blue().left();
    assert!(blue > 120);
    assert_eq!(play.wait_for(Event::Revived { ghost: 0 }), blue);
    assert_eq!(play.ghost_cell(0), (3, 4));
    assert_eq!(play.enemies("state"), ["normal"]);
    play.wait_for(Event::Caught);
}

#[test]
fn eyes_outlast_the_blue_time_and_then_rest_for_two_seconds() {
    let far = " ".repeat(80);
    let walls = "#".repeat(80);
    let mut play = just_eaten(&format!(
        "
        ####{walls}#######
        # - {far}.Po 1 #
        ####{walls}#######"
    ));
    play.wait_until(|play| !play.is_blue());
    assert_eq!(play.ghost(0).phase, Phase::Returning);
    play.wait_until(is_resting);
    assert_eq!(play.ghost_cell(0), (1, 1));
    assert_eq!(play.wait_for(Event::Revived { ghost: 0 }), 120);
}

#[test]
fn eyes_pass_through_pac_man_and_other_ghosts() {
    let mut play = Pacman::on(
        "
        ######################
        # -.     3      Po 1 #
        ######################",
    );
    play.keys("right");
    play.wait_for(Event::GhostEaten { ghost: 1 });
    play.history.clear();
    play.wait_until(|play| play.ghost_cell(1) == (1, 1));
    assert_eq!(play.enemies("state"), ["blue", "eyes"]);
    assert_eq!(play.history, []);
}

#[test]
fn with_no_house_a_ghost_regenerates_where_it_started() {
    let mut play = just_eaten(NO_HOUSE);
    play.wait_for(Event::Revived { ghost: 0 });
    assert_eq!(play.ghost_cell(0), (5, 1));
    assert_eq!(play.status().tick, 305);
    play.wait_for(Event::Caught);
}

#[test]
fn with_no_house_eyes_wait_until_their_cell_is_clear() {
    let mut play = just_eaten(
        "
        #######
        #.Po 1#
        #######",
    );
    play.keys("wait:900");
    assert_eq!(play.hero_cell(), play.ghost_cell(0));
    assert_eq!(play.enemies("state"), ["eyes"]);
    play.keys("left:8");
    assert_eq!(play.enemies("state"), ["normal"]);
    assert_eq!(play.outcome(), Outcome::Playing);
}

#[test]
fn ghosts_that_share_one_room_all_come_out_again() {
    let far = " ".repeat(60);
    let walls = "#".repeat(60);
    let mut play = just_eaten(&format!(
        "
        ##########{walls}##
        #.Po 3 3 3{far} #
        #-########{walls}##
        # #
        ###"
    ));
    play.wait_until(|play| play.enemies("state") == ["eyes"; 3]);
    for ghost in 0..3 {
        play.wait_until(|play| play.ghost(ghost).phase == Phase::Roaming);
    }
    assert_eq!(play.enemies("state"), ["normal"; 3]);
}

#[test]
fn a_death_makes_eyes_whole_again() {
    let mut play = Pacman::on(
        "
        lives = 2
        ##############################
        #1 oP 2                     .#
        ##############################",
    );
    play.keys("left");
    play.wait_for(Event::Caught);
    assert!(play.ended_round().unwrap().ghosts()[0].is_eyes());
    assert_eq!(play.enemies("state"), ["normal"; 2]);
    assert!(!play.is_blue());
}

#[test]
fn a_ghost_waits_until_the_one_before_it_is_out() {
    let mut play = Pacman::on(
        "
        ########################
        #12               -  P.#
        ########################",
    );
    play.wait_until(|play| play.ghost(1).phase == Phase::Roaming);
    assert_eq!(play.ghost(0).phase, Phase::Waiting);
}

#[test]
fn eyes_do_not_regenerate_in_the_way_of_a_ghost_that_is_leaving() {
    let mut play = Pacman::on(
        "
        ##########################################
        #2                               -.Po 1  #
        ##########################################",
    );
    play.keys("right");
    play.wait_for(Event::Revived { ghost: 1 });
    assert_eq!(play.ghost(0).phase, Phase::Roaming);
}
