//! Walking, corners, and the player's own bomb.

use laberinto_rules::board::CELL;

use super::Bomberman;

const PILLARS: &str = "
    #######
    #P    #
    # # # #
    #     #
    # # # #
    #     #
    #######";

fn after(keys: &str) -> Bomberman {
    let mut play = Bomberman::drawn(PILLARS);
    play.keys(keys);
    play
}

#[test]
fn he_walks_four_cells_a_second_each_way() {
    let mut play = Bomberman::drawn(PILLARS);
    let legs =
        [("right", (5, 1)), ("down", (5, 5)), ("left", (1, 5)), ("up", (1, 1))];
    for (key, end) in legs {
        assert_eq!(play.speed(key, Bomberman::bomber), 4.0);
        assert_eq!(play.bomber_cell(), end);
    }
}

#[test]
fn he_moves_on_the_first_tick_and_only_while_a_key_is_held() {
    let mut play = after("right");
    assert_eq!(play.bomber().offset, (CELL / 15, 0));
    play.keys("wait:60");
    assert_eq!(play.bomber().offset, (CELL / 15, 0));
}

#[test]
fn he_turns_back_at_once() {
    assert_eq!(after("right:20 left").bomber().offset, (4 * CELL / 15, 0));
}

#[test]
fn every_kind_of_wall_stops_him_in_the_middle_of_the_cell_before_it() {
    for wall in ['#', '*', '+', 'X', 'S'] {
        let mut play = Bomberman::corridor("", &format!("#P {wall} #"));
        play.keys("right:60");
        assert_eq!(play.bomber().position(), (2 * CELL, CELL), "{wall}");
    }
}

#[test]
fn he_slides_round_a_corner_from_up_to_half_a_cell_before_or_past_it() {
    // The opening at column 3 is 30 ticks away.
    for ticks in 23..=37 {
        let play = after(&format!("right:{ticks} down:30"));
        assert_eq!(play.bomber().position(), (3 * CELL, 3 * CELL), "{ticks}");
    }
}

#[test]
fn he_slides_round_a_corner_whichever_way_he_turns() {
    let turns = [
        ("down:25 right:15", (2, 3)),
        ("right:60 down:35 left:15", (4, 3)),
        ("down:60 right:25 up:15", (3, 4)),
    ];
    for (keys, (x, y)) in turns {
        assert_eq!(after(keys).bomber().position(), (x * CELL, y * CELL));
    }
}

#[test]
fn he_does_not_slide_when_a_pillar_is_square_in_his_way() {
    for ticks in [8, 15, 22, 38] {
        let mut play = after(&format!("right:{ticks}"));
        let before = play.bomber().position();
        play.keys("down:30");
        assert_eq!(play.bomber().position(), before, "{ticks}");
    }
}

#[test]
fn a_slide_stops_when_the_key_is_let_go() {
    let mut play = after("right:24 down:2");
    let midway = play.bomber();
    assert!(midway.offset.0 < 0 && midway.offset.1 > 0);
    play.keys("wait:30");
    assert_eq!(play.bomber(), midway);
}

#[test]
fn he_can_leave_a_half_made_slide_by_any_open_way() {
    for (key, end) in [("left", (1, 1)), ("right", (5, 1)), ("down", (3, 5))] {
        let play = after(&format!("right:24 down:3 {key}:90"));
        assert_eq!(play.bomber_cell(), end);
        assert!(play.bomber().is_centred());
    }
}

#[test]
fn a_key_that_was_let_go_does_not_turn_him_later() {
    assert_eq!(after("right:15 down right:45").bomber_cell(), (5, 1));
}

#[test]
fn with_two_keys_held_he_takes_the_first_turning_that_the_newer_allows() {
    let play = after("right:10 right+down:28");
    assert_eq!(play.bomber().position(), (3 * CELL, 2 * CELL));
}

#[test]
fn with_two_keys_held_the_older_serves_where_the_newer_is_blocked() {
    assert_eq!(after("right+up:60").bomber_cell(), (5, 1));
}

#[test]
fn with_two_keys_held_he_never_halts_on_a_staircase() {
    for keys in ["right+down", "down+right"] {
        let mut play = Bomberman::drawn(
            "
            ######
            #P ###
            ##  ##
            ###  #
            ######",
        );
        for _ in 0..5 * 15 {
            let before = play.bomber().position();
            if before != (4 * CELL, 3 * CELL) {
                play.keys(keys);
                assert_ne!(play.bomber().position(), before, "{keys}");
            }
        }
        play.keys(&format!("{keys}:30"));
        assert_eq!(play.bomber().position(), (4 * CELL, 3 * CELL), "{keys}");
    }
}

#[test]
fn he_walks_off_his_bomb_any_way_from_anywhere_in_its_cell() {
    let ways =
        [("left", (1, 3)), ("right", (5, 3)), ("up", (3, 1)), ("down", (3, 5))];
    for ticks in 23..=37 {
        for (key, end) in ways {
            let play = after(&format!("down:30 right:{ticks} space {key}:45"));
            assert_eq!(play.bomb_cells(), [(3, 3)]);
            assert_eq!(play.bomber_cell(), end, "{ticks}");
        }
    }
}

#[test]
fn laying_a_bomb_does_not_break_his_stride() {
    let play = after("right:20 right+space:40");
    assert_eq!(play.bomber().position(), (5 * CELL, CELL));
}

#[test]
fn he_can_turn_back_over_his_bomb_until_he_has_left_its_cell() {
    assert_eq!(after("right:30 space right:7 left:45").bomber_cell(), (1, 1));
    assert_eq!(after("right:30 space right:8 left:45").bomber_cell(), (4, 1));
}

#[test]
fn a_bomb_just_behind_him_does_not_snag_a_turn() {
    let play = after("right:15 space right:8 left:5 down:30");
    assert_eq!(play.bomber().position(), (3 * CELL, 3 * CELL));
}
