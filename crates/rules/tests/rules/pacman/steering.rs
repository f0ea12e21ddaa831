//! How Pac-Man answers the keys.

use laberinto_rules::board::CELL;

use super::Pacman;

const CROSSROADS: &str = "
    #######
    ### ###
    ### ###
    #  P  #
    ### ###
    #.  ###
    #######";

/// He is in the middle of the junction after 32 ticks.
const SIDE_TURNING: &str = "
    ##########
    ##### ####
    ##### ##.#
    #P       #
    ##########";
const UP_THE_TURNING: (i32, i32) = (5, 1);
const STRAIGHT_ON: (i32, i32) = (8, 3);

/// Where he comes to rest after `keys`.
fn end_of(drawing: &str, keys: &str) -> (i32, i32) {
    let mut play = Pacman::on(drawing);
    play.keys(keys);
    play.keys("wait:120");
    assert!(play.hero().is_centred(), "after {keys}: {:?}", play.hero());
    play.hero_cell()
}

#[test]
fn he_stands_until_the_first_key() {
    assert_eq!(end_of(CROSSROADS, "wait space d 1"), (3, 3));
}

#[test]
fn an_arrow_sends_him_on_until_a_wall_stops_him() {
    assert_eq!(end_of(CROSSROADS, "up"), (3, 1));
    assert_eq!(end_of(CROSSROADS, "down"), (3, 5));
    assert_eq!(end_of(CROSSROADS, "left"), (1, 3));
    assert_eq!(end_of(CROSSROADS, "right"), (5, 3));
}

#[test]
fn pushing_at_a_wall_gets_him_nowhere() {
    assert_eq!(end_of(SIDE_TURNING, "up:60 left:60 down:60"), (1, 3));
}

#[test]
fn a_key_towards_a_wall_does_not_stop_him() {
    assert_eq!(end_of(SIDE_TURNING, "right down:90"), STRAIGHT_ON);
}

#[test]
fn he_covers_fifteen_cells_in_two_seconds() {
    let mut play = Pacman::on(
        "
        ####################
        #P                .#
        ####################",
    );
    play.keys("right:120");
    assert_eq!(play.hero().position(), (16 * CELL, CELL));
}

#[test]
fn he_reverses_at_once_wherever_he_is() {
    for ticks in 1..20 {
        let mut play = Pacman::on(SIDE_TURNING);
        play.keys(&format!("right:{ticks} left:{ticks}"));
        assert_eq!(play.hero().position(), (CELL, 3 * CELL), "{ticks}");
    }
}

#[test]
fn a_turn_tapped_up_to_a_cell_early_is_taken_at_the_junction() {
    for ticks in 24..=32 {
        let keys = format!("right:{ticks} up");
        assert_eq!(end_of(SIDE_TURNING, &keys), UP_THE_TURNING, "{keys}");
    }
}

#[test]
fn a_tapped_turn_is_taken_though_the_old_key_is_still_down() {
    for ticks in 24..=32 {
        let keys = format!("right:{ticks} right+up:2 right:60");
        assert_eq!(end_of(SIDE_TURNING, &keys), UP_THE_TURNING, "{keys}");
    }
}

#[test]
fn a_key_held_through_a_tapped_turn_takes_the_next_opening() {
    let room = "
        ########
        #.     #
        #      #
        #P     #
        ########";
    assert_eq!(end_of(room, "right:8 right+up right:60"), (6, 2));
}

#[test]
fn a_new_press_calls_off_a_turn_just_begun() {
    assert_eq!(end_of(SIDE_TURNING, "right:29 up right"), STRAIGHT_ON);
}

#[test]
fn a_turn_released_two_cells_early_is_forgotten() {
    for keys in ["right:15 up", "right up:15", "right:15 right+up right:60"] {
        assert_eq!(end_of(SIDE_TURNING, keys), STRAIGHT_ON, "{keys}");
    }
}

#[test]
fn a_turn_that_is_held_waits_for_the_junction() {
    assert_eq!(end_of(SIDE_TURNING, "right up:40"), UP_THE_TURNING);
}

#[test]
fn the_newer_of_two_held_keys_wins_where_both_ways_are_open() {
    assert_eq!(end_of(SIDE_TURNING, "right+up:60"), UP_THE_TURNING);
    assert_eq!(end_of(SIDE_TURNING, "up+right:50"), STRAIGHT_ON);
}

#[test]
fn the_slide_round_a_corner_is_over_in_half_a_cell() {
    for ticks in 29..=36 {
        let mut play = Pacman::on(SIDE_TURNING);
        play.keys(&format!("right:{ticks} up wait:3"));
        assert_eq!(play.hero().position().0, 5 * CELL, "{ticks}");
    }
}
