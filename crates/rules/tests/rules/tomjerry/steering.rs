//! How the keys move Jerry.

use laberinto_rules::board::{CELL, Cell};

use super::{TomJerry, walled};
use crate::support::SECOND;

/// A corridor with one way out of it, downwards.
const JUNCTION: &str = "
    ########
    #P    .#
    ### ####
    ### ####
    ########";

#[test]
fn each_arrow_moves_him_until_a_wall_stops_him() {
    let mut play = TomJerry::on(
        "
        #####
        #P ##
        #  .#
        #####",
    );
    for (key, x, y) in [("right", 2, 1), ("left", 1, 1), ("down", 1, 2)] {
        play.keys(&format!("{key}:60"));
        assert_eq!(play.jerry().cell, Cell::new(x, y));
        assert!(play.jerry().is_centred());
    }
    play.keys("up:60");
    assert_eq!(play.jerry().cell, Cell::new(1, 1));
}

#[test]
fn he_moves_at_once_and_only_while_a_key_is_held() {
    let mut play = TomJerry::on(JUNCTION);
    play.keys("right");
    let stopped = play.jerry();
    assert!(stopped.travelled > 0);
    play.keys("wait:60");
    assert_eq!(play.jerry(), stopped);
}

#[test]
fn he_runs_about_seven_cells_a_second() {
    let mut play = TomJerry::on(&walled("#P          .#"));
    play.keys(&format!("right:{SECOND}"));
    let tenths = 10 * play.jerry().travelled as i32 / CELL;
    assert!((65..=75).contains(&tenths), "{tenths}");
}

#[test]
fn a_turn_held_early_is_taken_at_the_first_opening() {
    let mut play = TomJerry::on(JUNCTION);
    play.keys("right:2 right+down:60");
    assert_eq!(play.jerry().cell, Cell::new(3, 3));
}

#[test]
fn a_turn_pressed_off_centre_slides_him_into_the_lane_and_no_further() {
    // From just past the cell before the opening to just short of the next.
    for ticks in 9..=25 {
        let mut play = TomJerry::on(JUNCTION);
        play.keys(&format!("right:{ticks} down:60"));
        assert_eq!(play.jerry().cell, Cell::new(3, 3));
        assert!(play.jerry().is_centred());
    }
}

#[test]
fn an_opening_a_whole_cell_off_does_not_draw_him() {
    for ticks in [0, 8, 26] {
        let mut play = TomJerry::on(JUNCTION);
        for _ in 0..ticks {
            play.keys("right");
        }
        let place = play.jerry().position();
        play.keys("down:60");
        assert_eq!(play.jerry().position(), place, "after {ticks}");
    }
}

#[test]
fn one_slide_never_leads_to_another() {
    let mut play = TomJerry::on(
        "
        ######
        #P   #
        ##   #
        ###  #
        ####.#
        ######",
    );
    play.keys("right:2 down:120");
    assert_eq!(play.jerry().cell, Cell::new(2, 2));
    assert!(play.jerry().is_centred());
}

#[test]
fn a_slide_stops_when_the_key_is_let_go() {
    let mut play = TomJerry::on(JUNCTION);
    play.keys("right:9 down:2");
    let stopped = play.jerry();
    play.keys("wait:30");
    assert_eq!(play.jerry(), stopped);
}

#[test]
fn a_key_let_go_never_turns_him_later() {
    let mut play = TomJerry::on(JUNCTION);
    play.keys("down:5 right:35");
    assert_eq!(play.jerry().cell, Cell::new(5, 1));
}

#[test]
fn a_cat_flap_stops_him_and_lets_a_tom_through() {
    let mut play = TomJerry::on(&walled("#.P-G#"));
    play.keys("right:30");
    play.assert_shows(&walled("#.P- #"));
    play.wait_until(TomJerry::was_just_caught);
}

#[test]
fn a_tunnel_takes_him_to_the_far_side_on_either_axis() {
    for (key, x, y) in [("left", 4, 1), ("up", 1, 3)] {
        let mut play = TomJerry::on(
            "
            # ###
             P.#.
            #####
            #.###",
        );
        play.keys(&format!("{key}:40"));
        assert_eq!((play.jerry().cell, play.score()), (Cell::new(x, y), 1));
    }
}
